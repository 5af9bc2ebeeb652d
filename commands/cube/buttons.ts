import type { APISelectMenuOption } from "discord-api-types/v10";
import type { Move } from "../../src/cube/model/move.js";
import { hasLayout, linesOf } from "../../src/cube/notation/lines.js";
import { twizzleLink, twizzleLinkTo, type WrittenLine } from "../../src/cube/notation/links.js";
import type { Attempt } from "../../src/cube/operations/checked.js";
import { type CubeText, cubeText } from "../../src/locales/index.js";
import { type Button, isLeftOut, linkButton, menuRows, type Part } from "../shared/controls/components.js";
import type { Display } from "../shared/display.js";
import { type Resizable, sizeMenu } from "./ids/results.js";

/** More moves than this cannot fit in a link, so none is built for them. */
const MOST_LINKED = 250;

/** A link to each of a set of scrambles or, where one does not fit, to none. */
export function scrambleLinkButtons(size: number, setups: readonly (readonly Move[])[], text: CubeText): Button[] {
  const { twizzle } = text.buttons;
  const links = setups.map((setup, index) =>
    linkButton(setups.length > 1 ? `${twizzle} ${index + 1}` : twizzle, twizzleLink(size, setup, [])),
  );
  return links.some(isLeftOut) ? [{ leftOut: twizzle }] : links;
}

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

/** The same with its user's own lines. Their comments are the first to go where the link is too long. */
export function writtenTwizzleButtons(
  { size, scramble, solution, typed }: Pick<Attempt, "size" | "scramble" | "solution" | "typed">,
  display: Display,
): Button[] {
  const flat = twizzleButtons(size, scramble, solution, display);
  if (display.spoiler || !hasLayout(typed) || solution.length === 0 || flat.some(isLeftOut)) return flat;
  const { buttons, breakdown } = cubeText(display.language);
  const linkTo = (lines: readonly WrittenLine[]): Button =>
    linkButton(buttons.twizzle, twizzleLinkTo(size, scramble, lines));
  const lines = linesOf(typed, solution, size);
  const whole = linkTo(lines);
  if (!isLeftOut(whole)) return [whole];
  const bare = linkTo(lines.filter(({ moves }) => moves.length > 0).map(({ moves }) => ({ moves })));
  return [...(isLeftOut(bare) ? flat : [bare]), { leftOut: breakdown.twizzleComments }];
}

export function sizeMenuRows(state: Resizable, current: number, sizes: readonly number[], text: CubeText): Part[] {
  return menuRows(sizeMenu.idFor(state), text.sizeMenu, sizeOptions(sizes, current, text));
}

export function sizeOptions(
  sizes: readonly number[],
  current: number | undefined,
  text: CubeText,
): APISelectMenuOption[] {
  return sizes.map((size) => ({ label: text.sizeChoice(size), value: String(size), default: size === current }));
}
