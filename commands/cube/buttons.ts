import type { Move } from "../../src/cube/model/move.js";
import { twizzleLink } from "../../src/cube/notation/links.js";
import { type CubeText, cubeText } from "../../src/cube/text/index.js";
import { type Button, linkButton, menuRows, type Part } from "../controls/components.js";
import type { Display } from "../display.js";
import { type Resizable, sizeMenu } from "./controls.js";

/** More moves than this cannot fit in a link, so none is built for them. */
const MOST_LINKED = 250;

/** The scramble with its solution or, where that is a spoiler or does not fit, the scramble alone. */
export function twizzleButton(size: number, setup: readonly Move[], moves: readonly Move[], display: Display): Button {
  const wanted = (display.spoiler ? [[]] : [moves, []]).filter(({ length }) => setup.length + length > 0);
  if (wanted.length === 0) return undefined;
  const links = wanted
    .filter(({ length }) => setup.length + length <= MOST_LINKED)
    .map((played) => twizzleLink(size, setup, played));
  return linkButton(cubeText(display.language).buttons.twizzle, ...links);
}

export function sizeMenuRows(state: Resizable, current: number, sizes: readonly number[], text: CubeText): Part[] {
  const options = sizes.map((size) => ({
    label: text.sizeChoice(size),
    value: String(size),
    default: size === current,
  }));
  return menuRows(sizeMenu.idFor(state), text.sizeMenu, options);
}
