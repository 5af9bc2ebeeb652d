/**
 * Parts of a cube's state that are small enough to number, and tables of each number's distance from a goal.
 * Here a sticker is the face that it belongs to.
 */

import { sum } from "../../../core/collections.js";
import { applyMoves, type Cube, faceOf, solvedCube } from "../../model/cube.js";
import { FACES } from "../../model/terms.js";
import type { CountedHeuristic, Goal } from "./heuristic.js";
import { SetNumbering, setOf, setTurner, sizeOfSet } from "./sets.js";
import { placesLike, type Step } from "./steps.js";

export interface Coordinate {
  /** How many values it has. */
  readonly count: number;
  /** A cube's value, for each choice of the goal. The first choice is the one that a solved cube has reached. */
  read(cube: Cube): ArrayLike<number>;
  turn(value: number, step: number): number;
  /** Fills `results` with the value after each step. */
  turnEach(value: number, results: Int32Array): void;
}

/** Which of some places hold one kind of piece. The number of those pieces never changes. */
export function placeSet(
  size: number,
  places: readonly number[],
  steps: readonly Step[],
  setsOn: (cube: Cube) => number[],
): Coordinate {
  const numbering = new SetNumbering(places.length, sizeOfSet(setsOn(solvedCube(size))[0]));
  const turnSet = setTurner(size, places, steps);
  return {
    count: numbering.count,
    read: (cube) => setsOn(cube).map((set) => numbering.numberOf(set)),
    turn: (value, step) => numbering.numberOf(turnSet(numbering.setOf(value), step)),
    turnEach(value, results) {
      const set = numbering.setOf(value);
      for (let step = 0; step < results.length; step++) results[step] = numbering.numberOf(turnSet(set, step));
    },
  };
}

/**
 * Where the centres of the faces `of` are, among the faces `among`. The steps must keep them on those. It tracks one
 * kind of centre: those in the second row of a face, in this column.
 */
export function centreSet(size: number, column: number, of: string, among: string, steps: readonly Step[]): Coordinate {
  const places = placesLike(size, 1, column).filter((facelet) => among.includes(FACES[faceOf(facelet, size)]));
  return placeSet(size, places, steps, ({ stickers }) => [setOf(places, (at) => of.includes(FACES[stickers[at]]))]);
}

/** Enough of a coordinate to be a part of a `joint` one. */
export type Part = Pick<Coordinate, "count" | "read" | "turn">;

/** Something that is 0 on a solved cube, and that each step either always changes or never does. */
export function parity(size: number, of: (cube: Cube) => number, steps: readonly Step[]): Part {
  const changes = steps.map((step) => of(applyMoves(solvedCube(size), step)));
  return { count: 2, read: (cube) => [of(cube)], turn: (value, step) => value ^ changes[step] };
}

/** A smaller coordinate, with only the values that the steps reach from some cubes. */
export function reachable(whole: Part, steps: readonly Step[], cubes: readonly Cube[]): Part {
  const found = new Set(cubes.map((cube) => whole.read(cube)[0]));
  for (const value of found) for (const step of steps.keys()) found.add(whole.turn(value, step));
  const values = [...found];
  return {
    count: values.length,
    read: (cube) => [values.indexOf(whole.read(cube)[0])],
    turn: (value, step) => values.indexOf(whole.turn(values[value], step)),
  };
}

/** Several small coordinates as the digits of one. Only the first may have choices. */
export function joint(parts: readonly Part[], { length: steps }: readonly Step[]): Coordinate {
  const counts = parts.map((part) => part.count);
  let count = 1;
  // For each part: what every step makes of every value, times the part's place value.
  const tables = parts.map((part) => {
    const turned = new Int32Array(part.count * steps);
    for (let value = 0; value < part.count; value++)
      for (let step = 0; step < steps; step++) turned[value * steps + step] = count * part.turn(value, step);
    count *= part.count;
    return turned;
  });
  return {
    count,
    read(cube) {
      const [first, ...others] = parts;
      const rest = others.reduceRight((value, part) => value * part.count + part.read(cube)[0], 0);
      return Array.from(first.read(cube), (value) => rest * first.count + value);
    },
    turn(value, step) {
      let result = 0;
      for (let part = 0, rest = value; part < counts.length; rest = (rest / counts[part++]) | 0)
        result += tables[part][(rest % counts[part]) * steps + step];
      return result;
    },
    turnEach(value, results) {
      for (let step = 0; step < results.length; step++) results[step] = 0;
      for (let part = 0, rest = value; part < counts.length; rest = (rest / counts[part++]) | 0) {
        const turned = tables[part];
        const row = (rest % counts[part]) * steps;
        for (let step = 0; step < results.length; step++) results[step] += turned[row + step];
      }
    },
  };
}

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
