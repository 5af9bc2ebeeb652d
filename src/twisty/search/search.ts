/** Iterative-deepening search, cut off by a space's pruning tables. */

import { lowerBound, type Space } from "./space.js";

/** Up to `limit` shortest solutions. The space's moves must be able to solve the state. */
export function shortestSolutions<State, Move>(space: Space<State, Move>, state: State, limit: number): Move[][] {
  for (let length = lowerBound(space, state); ; length++) {
    const solutions = solutionsOfLength(space, state, length, limit);
    if (solutions.length > 0) return solutions;
  }
}

/** Up to `limit` solutions of exactly this length, in the order of the space's moves. */
export function solutionsOfLength<State, Move>(
  space: Space<State, Move>,
  state: State,
  length: number,
  limit: number,
): Move[][] {
  const { moves, costs, successors, tables } = space;
  const stride = 2 * tables.length;
  // The coordinates at each depth of the search, one depth after another.
  const values = new Array<number>(stride * (length + 1)).fill(0);
  tables.forEach(({ first, second }, index) => {
    values[2 * index] = first.read(state);
    values[2 * index + 1] = second.read(state);
  });
  const path: Move[] = [];
  const solutions: Move[][] = [];

  const staysInReach = (base: number, move: number, movesLeft: number): boolean => {
    for (let index = 0, at = base; index < tables.length; index++, at += 2) {
      const { first, second, distances } = tables[index];
      const a = first.next[values[at] * moves.length + move];
      const b = second.next[values[at + 1] * moves.length + move];
      if (distances[a * second.count + b] > movesLeft) return false;
      values[at + stride] = a;
      values[at + stride + 1] = b;
    }
    return true;
  };

  const descend = (last: number, movesLeft: number): void => {
    if (movesLeft === 0) {
      solutions.push(path.slice());
      return;
    }
    for (const move of successors[last]) {
      if (!staysInReach(path.length * stride, move, movesLeft - costs[move])) continue;
      path.push(moves[move]);
      descend(move, movesLeft - costs[move]);
      path.pop();
      if (solutions.length === limit) return;
    }
  };

  if (lowerBound(space, state) <= length) descend(moves.length, length);
  return solutions;
}
