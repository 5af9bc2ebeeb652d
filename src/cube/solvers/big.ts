/** Solves a cube of size 4 to 7: by a short cut where it is nearly solved, and else by reducing it to a 3x3x3. */

import { maxBy } from "../../core/collections.js";
import { type OnProgress, unwatched } from "../../core/job.js";
import { reducedOf } from "../cases/progress.js";
import { applyMoves, type Cube, isSolved } from "../model/cube.js";
import type { Move } from "../model/move.js";
import { type Pieces, solvablePieces } from "../model/pieces.js";
import { beatsReduction } from "./backwards.js";
import { unwind } from "./reduction/neighbours.js";
import { parityStages } from "./reduction/parities.js";
import { reduce } from "./reduction/reduce.js";
import { movesOf, type Stage } from "./solver.js";
import { proveOrShorten, solveThree, twoPhase } from "./three.js";

/** A short cut of up to this many turns is taken without trying a full reduction. A parity's algorithm has 22. */
const SHORT_ENOUGH = 25;
/** An unwound solution with more turns than this may have taken a detour, so other short cuts are tried too. */
const HARD_TO_BEAT = 12;
/** For the 3x3x3 at the end of a reduction. Four times as long would save half a move. */
const LAST_STAGE_MS = 60;

/** Takes a real cube. It returns `known`, a solution that is at hand, where the search can't hope to beat that. */
export function solveBig(cube: Cube, known?: readonly Move[], onProgress: OnProgress = unwatched): Stage[] {
  if (isSolved(cube)) return [];
  const shortCuts = shortCutsFor(cube);
  if (shortCuts.length === 0 && known && beatsReduction(cube, known)) return [{ name: "solved", moves: known }];
  const isEnough = shortCuts.some((stages) => lengthOf(stages) <= SHORT_ENOUGH);
  const ways = isEnough ? shortCuts : [...shortCuts, byReduction(cube, onProgress)];
  return maxBy(ways, (stages) => -lengthOf(stages)).filter(({ moves }) => moves.length > 0);
}

export function byReduction(cube: Cube, onProgress: OnProgress = unwatched): Stage[] {
  const stages = reduce(cube, onProgress);
  const pieces = threeIn(cube, movesOf({ stages })) as Pieces;
  const found = twoPhase(pieces, { goodEnough: (_, elapsed) => elapsed > LAST_STAGE_MS });
  return [...stages, { name: "3x3x3", moves: proveOrShorten(pieces, found).moves }];
}

function shortCutsFor(cube: Cube): Stage[][] {
  const finished = (stages: readonly Stage[]): Stage[] => [
    ...stages,
    { name: "3x3x3", moves: solveThree(threeIn(cube, movesOf({ stages })) as Pieces).moves },
  ];
  const parities = parityStages(cube);
  const byAlgorithms = parities ? [finished(parities)] : [];
  // Outer turns alone, or a parity algorithm and one more turn, are easier to follow than anything shorter.
  if (parities?.length === 0 || byAlgorithms.some((stages) => lengthOf(stages.slice(-1)) <= 1)) return byAlgorithms;

  const solving = unwind(cube, "solved").map((moves): Stage[] => [{ name: "solved", moves }]);
  if (solving.some((stages) => lengthOf(stages) <= HARD_TO_BEAT)) return [...byAlgorithms, ...solving];
  const reducing = unwind(cube, "reduced").find((moves) => moves.length > 0 && threeIn(cube, moves));
  return [...byAlgorithms, ...solving, ...(reducing ? [finished([{ name: "reduction", moves: reducing }])] : [])];
}

/** The real 3x3x3 that some moves make of a big cube, if they do. */
function threeIn(cube: Cube, moves: readonly Move[]): Pieces | undefined {
  const reduced = reducedOf(applyMoves(cube, moves));
  return reduced && solvablePieces(reduced);
}

function lengthOf(stages: readonly Stage[]): number {
  return movesOf({ stages }).length;
}
