/** The next pair of a 3x3x3: the cross and every pair that is in are kept, and one more goes in. */

import { areHome, heldPieces } from "../cases/layers.js";
import { hasReached, type Progress, progressByColour, progressOf } from "../cases/progress.js";
import { applyMoves, type Cube } from "../model/cube.js";
import { slotNamed } from "../model/pieces.js";
import type { Colour } from "../model/terms.js";
import { FIRST_STEPS } from "../search/goals.js";
import { PAIR_SLOTS, type PairSlot, piecesOfPair, spaceWithPairs } from "../search/pairs.js";
import { shortestFrom, showingOnly } from "./first-steps.js";
import { flatSolution, movesOf, type Solution } from "./solver.js";

const CROSS = FIRST_STEPS.cross.pieces;

/** Up to `limit` shortest ways. With no cross they build that too, and with all four pairs in they only line it up. */
export function findPairs(cube: Cube, colour: Colour | undefined, limit: number): Solution[] {
  const bases = basesOf(cube, colour);
  const [{ rotation, lineUp }] = bases;
  if (hasReached(bases[0], "f2l")) return [{ ...flatSolution("pair", lineUp), rotation, colour: bases[0].colour }];
  const starts = bases.flatMap((base) => {
    const kept = pairsIn(base.held);
    const pieces = heldPieces(applyMoves(cube, base.rotation));
    return PAIR_SLOTS.filter((next) => !kept.includes(next)).map((next) => ({
      ...base,
      pieces,
      space: spaceWithPairs(PAIR_SLOTS.filter((slot) => slot === next || kept.includes(slot))),
    }));
  });
  return shortestFrom(starts, "pair", limit);
}

/** The colours to build on: the one asked for, else the furthest, or all six while there is no cross. */
function basesOf(cube: Cube, colour: Colour | undefined): Progress[] {
  if (colour) return progressByColour(cube).filter((progress) => progress.colour === colour);
  const furthest = progressOf(cube);
  return hasReached(furthest, "cross") ? [furthest] : progressByColour(cube);
}

function holds(held: Cube, names: readonly string[]): boolean {
  return areHome(heldPieces(held), names.map(slotNamed));
}

/** A pair counts only while the cross is solved too. */
function pairsIn(held: Cube): PairSlot[] {
  return PAIR_SLOTS.filter((slot) => holds(held, [...CROSS, ...piecesOfPair(slot)]));
}

interface PairChange {
  readonly hadCross: boolean;
  readonly before: readonly PairSlot[];
  readonly after: readonly PairSlot[];
  readonly added: readonly PairSlot[];
}

/** What a solution does to the pairs of its colour, read from the stickers. */
export function pairChange(cube: Cube, solution: Solution): PairChange {
  const [base] = basesOf(cube, solution.colour);
  const before = pairsIn(base.held);
  const after = pairsIn(applyMoves(cube, [...solution.rotation, ...movesOf(solution)]));
  return { hadCross: hasReached(base, "cross"), before, after, added: after.filter((slot) => !before.includes(slot)) };
}

export function addsPair(cube: Cube, solution: Solution): boolean {
  const { before, after, added } = pairChange(cube, solution);
  return before.every((slot) => after.includes(slot)) && (added.length > 0 || after.length === PAIR_SLOTS.length);
}

/** The cube after the rotation, with only the cross and the pairs that end up beside it. */
export function maskedForPair(cube: Cube, solution: Solution): Cube {
  const pieces = [...CROSS, ...pairChange(cube, solution).after.flatMap(piecesOfPair)];
  return showingOnly(applyMoves(cube, solution.rotation), { pieces });
}
