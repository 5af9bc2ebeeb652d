/** Scrambles that say nothing about the state they lead to. */

import { range } from "../../core/collections.js";
import { solutionsOfLength } from "../../twisty/search/search.js";
import { allCases } from "../cases/case.js";
import { axisOf, FACE_TURNS, formatMoves, invert, type Move } from "../model/move.js";
import { movePieces, type Pieces, piecesAfter } from "../model/pieces.js";
import { pocketSpace } from "../solvers/pocket.js";
import { twoPhase } from "../solvers/two-phase.js";
import { pick, type Random } from "./random-state.js";

/** One more than any position needs, so that no scramble is a shortest solution backwards. */
const POCKET_LENGTH = 12;
const THREE_LENGTH = 21;
const MOST_RANDOM_AT_AN_END = 3;

/** One of many scrambles for a 2x2x2 or 3x3x3, all of one length. */
export function disguised(pieces: Pieces, size: number, random: Random): Move[] {
  const pocketSolutions = size === 2 ? solutionsOfLength(pocketSpace("htm"), pieces, POCKET_LENGTH, Infinity) : [];
  for (;;) {
    const solution = size === 2 ? pick(pocketSolutions, random) : detour(pieces, random);
    if (solution && !isTelling(solution, size)) return invert(solution);
  }
}

/** Random moves at both ends, and a search for what goes between them. Undefined where that has another length. */
function detour(pieces: Pieces, random: Random): Move[] | undefined {
  const [first, last] = range(2).map(() => randomTurns(1 + random(MOST_RANDOM_AT_AN_END), random));
  const between = twoPhase([piecesAfter(last), pieces, piecesAfter(first)].reduce(movePieces), {
    goodEnough: () => true,
    notFirst: axisOf(first[first.length - 1].face),
    notLast: axisOf(last[0].face),
  });
  const solution = [...first, ...between, ...last];
  return solution.length === THREE_LENGTH ? solution : undefined;
}

function randomTurns(length: number, random: Random): Move[] {
  const moves: Move[] = [];
  while (moves.length < length) {
    const move = pick(FACE_TURNS, random);
    if (moves.every(({ face }) => axisOf(face) !== axisOf(move.face))) moves.push(move);
  }
  return moves;
}

/** A turn of the top at either end would only pad a shorter solution, and an algorithm may be known by sight. */
function isTelling(solution: readonly Move[], size: number): boolean {
  const written = `${formatMoves(solution)} `;
  return (
    [solution[0], solution[solution.length - 1]].some(({ face }) => face === "U") ||
    allCases().some(
      (known) =>
        known.size === size && known.algorithms.some(({ moves }) => written.includes(`${formatMoves(moves)} `)),
    )
  );
}
