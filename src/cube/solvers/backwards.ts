import { asOuterBlocks } from "../model/blocks.js";
import { type Cube, isSolved } from "../model/cube.js";
import { invert, type Move, simplify } from "../model/move.js";

/** Far longer than any solution that a search gives, and short enough to rewrite at once. */
const LONGEST_REVERSED = 2000;

/** A scramble backwards in outer block turns, where that solves the cube that it made. */
export function backwards(start: Cube, scramble: readonly Move[]): Move[] | undefined {
  if (scramble.length > LONGEST_REVERSED || !isSolved(start)) return undefined;
  const reversed = asOuterBlocks(invert(scramble), start.size);
  const simplified = simplify(reversed);
  // Simplifying also reorders, which would only make it harder to recognise.
  return simplified.length < reversed.length ? simplified : reversed;
}
