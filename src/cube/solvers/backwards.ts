import { asOuterBlocks } from "../model/blocks.js";
import { type Cube, isSolved } from "../model/cube.js";
import { isNear } from "../model/disorder.js";
import { invert, type Move, simplify } from "../model/move.js";

/** Far longer than any solution that a search gives, and short enough to rewrite at once. */
const LONGEST_REVERSED = 2000;
/** The reduction all but never solves a well-mixed cube in fewer turns than these. */
const FEWEST_WHEN_MIXED: Record<number, number> = { 4: 38, 5: 66, 6: 110, 7: 160 };

/** The inverse of a scramble, in outer block turns. Undefined unless the scramble began on a solved cube. */
export function backwards(start: Cube, scramble: readonly Move[]): Move[] | undefined {
  if (scramble.length > LONGEST_REVERSED || !isSolved(start)) return undefined;
  const reversed = asOuterBlocks(invert(scramble), start.size);
  const simplified = simplify(reversed);
  // Simplifying also reorders moves, so unless it saves some, the user's own order is easier to recognise.
  return simplified.length < reversed.length ? simplified : reversed;
}

/** Whether a big cube is solved, or no search would beat the `known` solution, as with a competition scramble. */
export function needsNoSearch(cube: Cube, known?: readonly Move[]): boolean {
  return isSolved(cube) || (known !== undefined && beatsReduction(cube, known) && !isNear(cube, "solved"));
}

export function beatsReduction(cube: Cube, known: readonly Move[]): boolean {
  return known.length < FEWEST_WHEN_MIXED[cube.size] && !isNear(cube, "reduced");
}
