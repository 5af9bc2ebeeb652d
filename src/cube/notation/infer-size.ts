import { maxBy } from "../../core/collections.js";
import { isFace } from "../model/move.js";
import { LARGEST_SIZE } from "../model/terms.js";
import type { WrittenMove } from "./tokens.js";

/** The fewest moves taken for a scramble of each size. Official ones of sizes 4 to 7 have about 45, 60, 80 and 100. */
const SHORTEST_SCRAMBLE = { ofFour: 40, ofFive: 56, ofSeven: 90 };

/** The size that the moves themselves show, or undefined where they would be at home on a 3x3x3. */
export function inferSize(moves: readonly WrittenMove[]): number | undefined {
  const deep = moves.filter((move) => move.to > 2);
  const isScramble =
    moves.length >= SHORTEST_SCRAMBLE.ofFour &&
    moves.some((move) => move.to > 1) &&
    moves.every((move) => move.from === 1 && isFace(move.letter));

  // A blindfolded scramble adds up to two deep turns, to orient.
  if (isScramble && moves.slice(0, -2).every((move) => move.to <= 2)) {
    const byLength = moves.length < SHORTEST_SCRAMBLE.ofFive ? 4 : 5;
    return Math.min(Math.max(byLength, ...deep.map((move) => 2 * move.to - 1)), LARGEST_SIZE);
  }
  return deep.length > 0 && moves.length >= SHORTEST_SCRAMBLE.ofSeven ? LARGEST_SIZE : sizeByDepth(moves);
}

/** The size that the deepest turn shows, if any is deeper than a wide one. */
export function sizeByDepth(moves: readonly WrittenMove[]): number | undefined {
  const deepest = deepestOf(moves);
  return deepest && Math.min(usualSizeFor(deepest), LARGEST_SIZE);
}

/** The turn that calls for the largest cube, if any is deeper than a wide one. */
export function deepestOf(moves: readonly WrittenMove[]): WrittenMove | undefined {
  const deep = moves.filter((move) => move.to > 2);
  return deep.length > 0 ? maxBy(deep, usualSizeFor) : undefined;
}

/** People name a layer from its nearer face, so `3Rw` is first needed on the 6x6x6 and `3R` on the 5x5x5. */
function usualSizeFor({ from, to }: WrittenMove): number {
  if (from === 1) return 2 * to;
  return from === to ? 2 * to - 1 : from + to - 1;
}
