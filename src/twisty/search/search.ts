import { memoise, range } from "../../core/collections.js";
import { axisOf, type Move } from "../../cube/model/move.js";
import type { Pieces } from "../../cube/model/pieces.js";
import { FACES } from "../../cube/model/terms.js";
import type { Space } from "./space.js";

/** No solution is shorter than this; with a single table, it is the exact distance. */
export function lowerBound({ tables }: Space, pieces: Pieces): number {
  return tables.reduce(
    (bound, { first, second, distances }) =>
      Math.max(bound, distances[first.read(pieces) * second.count + second.read(pieces)]),
    0,
  );
}

/** The moves worth trying after each move, and last at the start: no face twice, and opposite faces in one order. */
const successorsIn = memoise(({ moves }: Space): number[][] => {
  const follows = (next: Move, last: Move): boolean =>
    axisOf(next.face) !== axisOf(last.face) || FACES.indexOf(next.face) > FACES.indexOf(last.face);
  const all = range(moves.length);
  return [...moves.map((last) => all.filter((next) => follows(moves[next], last))), all];
});

/** Up to `limit` solutions of exactly this length, by depth-first search cut off by the tables. */
export function solutionsOfLength(space: Space, pieces: Pieces, length: number, limit: number): Move[][] {
  const { moves, costs, tables } = space;
  const successors = successorsIn(space);
  const stride = 2 * tables.length;
  // The coordinates at each depth of the search, one depth after another.
  const values = new Array<number>(stride * (length + 1)).fill(0);
  tables.forEach(({ first, second }, index) => {
    values[2 * index] = first.read(pieces);
    values[2 * index + 1] = second.read(pieces);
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

  // As `lowerBound`, but from the coordinates already read.
  const isInReach = tables.every(
    ({ second, distances }, index) => distances[values[2 * index] * second.count + values[2 * index + 1]] <= length,
  );
  if (isInReach) descend(moves.length, length);
  return solutions;
}
