import type { Cube } from "../../src/cube/model/cube.js";
import type { Move } from "../../src/cube/model/move.js";
import type { Palette } from "../../src/cube/model/terms.js";
import { twizzleLink } from "../../src/cube/notation/links.js";
import { type CubeText, cubeText } from "../../src/cube/text/index.js";
import type { Row } from "../../src/discord/answer.js";
import { type Button, linkButton, menuRows } from "../controls/components.js";
import { stepThroughButton } from "../controls/stepping.js";
import type { Display } from "../display.js";
import { cubeStepper, type Resizable, sizeMenu } from "./controls.js";

/** More moves than this cannot fit in a link, so none is built for them. */
const MOST_LINKED = 250;

export function stepCubeButton(start: Cube, moves: readonly Move[], palette: Palette, text: CubeText): Button {
  return stepThroughButton(moves.length, (place) => cubeStepper.idFor({ start, moves, palette, place }), text.language);
}

/** The scramble with its solution or, where that is a spoiler or does not fit, the scramble alone. */
export function twizzleButton(size: number, setup: readonly Move[], moves: readonly Move[], display: Display): Button {
  const shown = display.spoiler ? [[]] : [moves, []];
  const links = shown
    .filter(({ length }) => setup.length + length > 0 && setup.length + length <= MOST_LINKED)
    .map((played) => twizzleLink(size, setup, played));
  return linkButton(cubeText(display.language).buttons.twizzle, ...links);
}

export function sizeMenuRows(state: Resizable, current: number, sizes: readonly number[], text: CubeText): Row[] {
  const options = sizes.map((size) => ({
    label: text.sizeChoice(size),
    value: String(size),
    default: size === current,
  }));
  return menuRows(sizeMenu.idFor(state), text.sizeMenu, options);
}
