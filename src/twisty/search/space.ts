import { solvedCube } from "../../cube/model/cube.js";
import type { Move } from "../../cube/model/move.js";
import { movePieces, type Pieces, piecesAfter, piecesOf } from "../../cube/model/pieces.js";

/** One aspect of the pieces, as a number. What a move makes of that number must depend on the number alone. */
export type View = (pieces: Pieces) => number;

/** A view's values, numbered from 0 for solved, and what each move makes of each. */
interface Coordinate {
  readonly count: number;
  /** At `value * moves + move`. */
  readonly next: Uint16Array;
  readonly read: (pieces: Pieces) => number;
}

/** How many moves it takes to solve two coordinates at once, for every pair of their values. */
export interface Table {
  readonly first: Coordinate;
  readonly second: Coordinate;
  readonly distances: Uint8Array;
}

/** A goal is reached when every table says 0; until then, each table is a lower bound on the moves to go. */
export interface Space {
  readonly moves: readonly Move[];
  readonly costs: readonly number[];
  readonly tables: readonly Table[];
}

interface SpaceDefinition {
  readonly size: number;
  readonly moves: readonly Move[];
  readonly tables: readonly (readonly [View, View])[];
  /** Whether a half turn counts as two moves. */
  readonly quarterTurns?: boolean;
}

/** `known` holds the distances of any tables that another thread has already searched. */
export function buildSpace(
  { size, moves, tables, quarterTurns }: SpaceDefinition,
  known: readonly Uint8Array[] = [],
): Space {
  const effects = moves.map((move) => piecesAfter([move], size));
  const costs = moves.map((move) => (quarterTurns && move.turns === 2 ? 2 : 1));
  const solved = piecesOf(solvedCube(size));
  return {
    moves,
    costs,
    tables: tables.map((views, index) => {
      const [first, second] = views.map((view) => explore(view, solved, effects));
      return { first, second, distances: known[index] ?? distancesOf(first, second, costs) };
    }),
  };
}

/** As many as the numbers in `Coordinate.next` can tell apart. */
const MOST_VALUES = 2 ** 16;

/** Finds every value of a view by turning the solved cube. */
function explore(view: View, solved: Pieces, effects: readonly Pieces[]): Coordinate {
  const values = new Map([[view(solved), 0]]);
  const examples = [solved];
  const next: number[] = [];
  for (const example of examples) {
    for (const effect of effects) {
      const moved = movePieces(example, effect);
      const key = view(moved);
      if (!values.has(key)) values.set(key, examples.push(moved) - 1);
      if (values.size > MOST_VALUES) throw new RangeError(`A view has more than ${MOST_VALUES} values`);
      next.push(values.get(key) as number);
    }
  }
  const read = (pieces: Pieces): number => {
    const value = values.get(view(pieces));
    if (value === undefined) throw new RangeError("These pieces can't be reached with the space's moves");
    return value;
  };
  return { count: examples.length, next: Uint16Array.from(next), read };
}

const UNREACHED = 255;

/** Breadth-first search from solved, in place. */
function distancesOf(first: Coordinate, second: Coordinate, costs: readonly number[]): Uint8Array {
  const distances = new Uint8Array(first.count * second.count).fill(UNREACHED);
  const steps = costs.flatMap((cost, move) => (cost === 1 ? [move] : []));
  const [width, moveCount, secondNext] = [second.count, costs.length, second.next];
  const rows = new Int32Array(steps.length);
  distances[0] = 0;
  for (let depth = 0, frontier = 1, left = distances.length - 1; frontier > 0 && left > 0; depth++) {
    // Late on, it is quicker to ask each unreached position whether it has a neighbour on the frontier.
    const backwards = left < 2 * frontier;
    const [from, to] = backwards ? [UNREACHED, depth] : [depth, UNREACHED];
    frontier = 0;
    for (let a = 0; a < first.count; a++) {
      for (let step = 0; step < steps.length; step++) rows[step] = first.next[a * moveCount + steps[step]] * width;
      for (let b = 0, index = a * width; b < width; b++, index++) {
        if (distances[index] !== from) continue;
        for (let step = 0; step < steps.length; step++) {
          const neighbour = rows[step] + secondNext[b * moveCount + steps[step]];
          if (distances[neighbour] !== to) continue;
          distances[backwards ? index : neighbour] = depth + 1;
          frontier++;
          if (backwards) break;
        }
      }
    }
    left -= frontier;
  }
  return distances;
}
