/** The first step and the last layer of CFOP and CLL. The pairs between them are in pairs.ts. */

import { maxBy, sum } from "../../core/collections.js";
import { lowerBound, shortestSolutions } from "../../twisty/search.js";
import type { CaseSet } from "../cases/case.js";
import { areHome, CROSS_EDGES, heldPieces } from "../cases/layers.js";
import { recognise } from "../cases/recognise.js";
import { type Cube, isSolved } from "../model/cube.js";
import type { Face } from "../model/terms.js";
import { spaceFor } from "../search/goals.js";
import { grips, type LessonStage, type LessonStageName, movesIn, type Phase, step, topTurns } from "./lesson.js";

/** How much more than `R` or `U` a turn of each face costs the hands. */
const AWKWARDNESS: Record<Face, number> = { U: 0, R: 0, D: 0, L: 1, F: 2, B: 6 };
const TRIED_IN_A_GRIP = 4;

/** The fewest turns that the bottom's cross, or a 2x2x2's layer, needs. */
export function firstStepLength(held: Cube): number {
  return lowerBound(spaceFor(held.size === 2 ? "layer" : "cross"), heldPieces(held));
}

/** A shortest cross, in the grip that suits the hands best. */
export const cross: Phase = (position) => {
  if (areHome(heldPieces(position.cube), CROSS_EDGES)) return undefined;
  const crosses = grips(position).flatMap(({ steps, pieces }) =>
    shortestSolutions(spaceFor("cross"), pieces, TRIED_IN_A_GRIP).map(
      (moves): LessonStage => ({ name: "cross", steps: [...steps, ...step("moves", ...moves.map((move) => [move]))] }),
    ),
  );
  return maxBy(crosses, ({ steps }) => -sum(movesIn(steps).map(({ face }) => AWKWARDNESS[face])));
};

/** A shortest layer, built round the corner at the bottom back left, with `R`, `U` and `F`. */
export const layer: Phase = ({ cube }) => {
  const [moves] = shortestSolutions(spaceFor("layer"), heldPieces(cube), 1);
  return moves.length > 0 ? { name: "layer", steps: step("moves", ...moves.map((move) => [move])) } : undefined;
};

/** The set of cases that each stage solves. Two-look needs no sets of its own for its second looks. */
export const LOOKS: Partial<Record<LessonStageName, CaseSet>> = {
  "top-cross": "oll-edges",
  oll: "oll",
  "top-corners": "pll-corners",
  pll: "pll",
  cll: "cll",
};

/** The stage that solves its case. The last one of a method also matches the top to the other layers. */
export function look(name: LessonStageName): Phase {
  const isLast = name === "pll" || name === "cll";
  return (position) => {
    const shown = recognise(position.cube, LOOKS[name] as CaseSet);
    if (!shown) {
      const match = isLast && topTurns(position, "match").find((turned) => isSolved(turned.position.cube));
      return match && match.steps.length > 0 ? { name, steps: match.steps } : undefined;
    }
    const [{ before, algorithm, after }] = shown.fits;
    const steps = [
      ...step("set-up", before),
      ...step("moves", ...algorithm.triggers),
      ...step("match", isLast ? after : []),
    ];
    return { name, steps };
  };
}
