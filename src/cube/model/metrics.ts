import { layersOf, type Move } from "./move.js";

/** A sequence's length in the half-turn, quarter-turn, slice-turn and execution metrics. */
export interface MoveCounts {
  htm: number;
  qtm: number;
  stm: number;
  etm: number;
}

export function countMoves(moves: readonly Move[], size: number): MoveCounts {
  const counts = { htm: 0, qtm: 0, stm: 0, etm: moves.length };
  for (const move of moves) {
    const { from, to } = layersOf(move, size);
    // An outer block slides along one cut, a slice along two, and a rotation along none.
    const cuts = move.turns === 0 ? 0 : Number(from > 1) + Number(to < size);
    counts.htm += cuts;
    counts.qtm += move.turns === 2 ? 2 * cuts : cuts;
    counts.stm += Math.min(cuts, 1);
  }
  return counts;
}
