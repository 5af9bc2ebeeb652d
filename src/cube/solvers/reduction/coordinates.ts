/** Parts of a cube's state that are small enough to number. Here a sticker is the face that it belongs to. */

import { applyMoves, type Cube, faceOf, solvedCube } from "../../model/cube.js";
import { FACES } from "../../model/terms.js";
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
