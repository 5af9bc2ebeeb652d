import type { Palette } from "../../src/common/terms.js";
import type { Cube } from "../../src/cube/cube.js";
import type { Move } from "../../src/cube/move.js";
import { twizzleLink } from "../../src/cube/notation/links.js";
import type { Row } from "../../src/discord/answer.js";
import type { Text } from "../../src/text/languages.js";
import { type Button, linkButton, menuRows } from "../controls/components.js";
import { stepThroughButton } from "../controls/stepping.js";
import type { Display } from "../define.js";
import { cubeStepper, type Resizable, sizeMenu } from "./controls.js";

/** More moves than this cannot fit in a link, so none is built for them. */
const MOST_LINKED = 250;

export function stepCubeButton(start: Cube, moves: readonly Move[], palette: Palette, text: Text): Button {
  return stepThroughButton(moves.length, (place) => cubeStepper.idFor({ start, moves, palette, place }), text);
}

/** The scramble with its solution or, where that is a spoiler or does not fit, the scramble alone. */
export function twizzleButton(size: number, setup: readonly Move[], moves: readonly Move[], display: Display): Button {
  const shown = display.spoiler ? [[]] : [moves, []];
  const links = shown
    .filter(({ length }) => setup.length + length > 0 && setup.length + length <= MOST_LINKED)
    .map((played) => twizzleLink(size, setup, played));
  return linkButton(display.text.buttons.twizzle, ...links);
}

export function sizeMenuRows(state: Resizable, current: number, sizes: readonly number[], text: Text): Row[] {
  const options = sizes.map((size) => ({
    label: text.cube.sizeChoice(size),
    value: String(size),
    default: size === current,
  }));
  return menuRows(sizeMenu.idFor(state), text.cube.sizeMenu, options);
}
