/** Distances from the goal, for every value of a coordinate. */

import { sum } from "../../../core/collections.js";
import type { Cube } from "../../model/cube.js";
import type { Coordinate } from "./coordinates.js";
import type { CountedHeuristic, Goal } from "./heuristic.js";

const UNREACHED = 255;
/** A table stops at its first depth with more values than this: deeper ones take long, and say little. */
const LARGEST_ROUND = 200_000;

interface Table {
  readonly distances: Uint8Array;
  /** How many values have each distance, and then how many were not reached. */
  readonly distribution: readonly number[];
}

function tableFor(coordinate: Coordinate, { cubes, laterSteps }: Goal): Table {
  // A Buffer finds a byte much faster than a plain array does.
  const distances = Buffer.alloc(coordinate.count, UNREACHED);
  const goals = new Set(cubes.map((cube) => coordinate.read(cube)[0]));
  for (const value of goals) {
    distances[value] = 0;
    for (const step of laterSteps) goals.add(coordinate.turn(value, step));
  }
  const distribution: number[] = [];
  for (let found = goals.size; found > 0; ) {
    const distance = distribution.push(found) - 1;
    found = found > LARGEST_ROUND ? 0 : spread(coordinate, distances, distance);
  }
  return { distances, distribution: [...distribution, coordinate.count - sum(distribution)] };
}

/** Marks the new neighbours of the values at a distance, and counts them. */
function spread(coordinate: Coordinate, distances: Uint8Array, distance: number): number {
  const neighbours = new Int32Array(coordinate.steps);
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

/** Its level is the fewest steps that put its coordinate right. */
class TableHeuristic implements CountedHeuristic {
  readonly span = 1;
  readonly levels: number;
  readonly distribution: readonly number[];
  private readonly distances: Uint8Array;
  private readonly neighbours: Int32Array;

  constructor(
    private readonly coordinate: Coordinate,
    { distances, distribution }: Table,
  ) {
    this.levels = distribution.length;
    this.distribution = distribution;
    this.distances = distances;
    this.neighbours = new Int32Array(coordinate.steps);
  }

  read(cube: Cube): ArrayLike<number> {
    return this.coordinate.read(cube);
  }

  levelOf(states: Int32Array, at: number): number {
    return Math.min(this.distances[states[at]], this.levels - 1);
  }

  turn(states: Int32Array, from: number, step: number, to: number): void {
    states[to] = this.coordinate.turn(states[from], step);
  }

  lookAhead(states: Int32Array, at: number, profiles: Int32Array): void {
    const { distances, levels, neighbours } = this;
    this.coordinate.turnEach(states[at], neighbours);
    for (let step = 0; step < profiles.length; step++)
      profiles[step] = profiles[step] * levels + Math.min(distances[neighbours[step]], levels - 1);
  }
}

/** Heuristics for a coordinate and any mirror images of it, which can share its table. */
export function tableHeuristics(goal: Goal, ...images: readonly Coordinate[]): CountedHeuristic[] {
  const table = tableFor(images[0], goal);
  return images.map((coordinate) => new TableHeuristic(coordinate, table));
}
