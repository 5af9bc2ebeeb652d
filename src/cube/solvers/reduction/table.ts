/** Distances from the goal, for every value of a coordinate. */

import { sum } from "../../../core/collections.js";
import type { Coordinate } from "./coordinates.js";
import type { CountedHeuristic, Goal } from "./heuristic.js";

const UNREACHED = 255;
/** A table stops at its first depth with more values than this: deeper ones take long, and say little. */
const LARGEST_ROUND = 200_000;

/** Heuristics whose level is the fewest steps that put a coordinate right. Its mirror images share its table. */
export function tableHeuristics({ steps, cubes, laterSteps }: Goal, ...images: Coordinate[]): CountedHeuristic[] {
  const [first] = images;
  const neighbours = new Int32Array(steps.length);
  // A Buffer finds a byte much faster than a plain array does.
  const distances = Buffer.alloc(first.count, UNREACHED);
  const goals = new Set(cubes.map((cube) => first.read(cube)[0]));
  for (const value of goals) {
    distances[value] = 0;
    for (const step of laterSteps) goals.add(first.turn(value, step));
  }
  const rounds: number[] = [];
  for (let found = goals.size; found > 0; ) {
    const distance = rounds.push(found) - 1;
    found = found > LARGEST_ROUND ? 0 : spread(first, distances, distance, neighbours);
  }

  // The last level is for the values that were not reached.
  const levels = rounds.length + 1;
  return images.map((coordinate) => ({
    span: 1,
    levels,
    distribution: [...rounds, first.count - sum(rounds)],
    read: coordinate.read,
    levelOf: (states, at) => Math.min(distances[states[at]], levels - 1),
    turn(states, from, step, to) {
      states[to] = coordinate.turn(states[from], step);
    },
    lookAhead(states, at, profiles) {
      coordinate.turnEach(states[at], neighbours);
      for (let step = 0; step < profiles.length; step++)
        profiles[step] = profiles[step] * levels + Math.min(distances[neighbours[step]], levels - 1);
    },
  }));
}

/** Marks the new neighbours of the values at a distance, and counts them. `neighbours` has room for each step's. */
function spread(coordinate: Coordinate, distances: Uint8Array, distance: number, neighbours: Int32Array): number {
  let found = 0;
  for (let value = distances.indexOf(distance); value >= 0; value = distances.indexOf(distance, value + 1)) {
    coordinate.turnEach(value, neighbours);
    for (let step = 0; step < neighbours.length; step++) {
      if (distances[neighbours[step]] !== UNREACHED) continue;
      distances[neighbours[step]] = distance + 1;
      found++;
    }
  }
  return found;
}
