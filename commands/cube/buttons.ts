import type { Move } from "../../src/cube/model/move.js";
import { twizzleLink } from "../../src/cube/notation/links.js";
import { type CubeText, cubeText } from "../../src/cube/text/index.js";
import { type Button, isLeftOut, linkButton, menuRows, type Part } from "../controls/components.js";
import type { Display } from "../display.js";
import { type Resizable, sizeMenu } from "./controls.js";

/** More moves than this cannot fit in a link, so none is built for them. */
const MOST_LINKED = 250;

/** A link to the scramble with its solution or, where that is a spoiler or does not fit, to the scramble alone. */
export function twizzleButtons(
  size: number,
  setup: readonly Move[],
  moves: readonly Move[],
  display: Display,
): Button[] {
  const { twizzle, twizzleSolution } = cubeText(display.language).buttons;
  const linkTo = (played: readonly Move[]): Button =>
    linkButton(twizzle, setup.length + played.length <= MOST_LINKED ? twizzleLink(size, setup, played) : undefined);
  const played = display.spoiler ? [] : moves;
  if (setup.length + played.length === 0) return [];
  const whole = linkTo(played);
  const partial = isLeftOut(whole) && setup.length > 0 ? linkTo([]) : undefined;
  return partial && !isLeftOut(partial) ? [partial, { leftOut: twizzleSolution }] : [whole];
}

export function sizeMenuRows(state: Resizable, current: number, sizes: readonly number[], text: CubeText): Part[] {
  const options = sizes.map((size) => ({
    label: text.sizeChoice(size),
    value: String(size),
    default: size === current,
  }));
  return menuRows(sizeMenu.idFor(state), text.sizeMenu, options);
}
