/** Parts of a cube's state that are small enough to number. Here a sticker is the face that it belongs to. */

import { applyMoves, type Cube, faceOf, solvedCube } from "../../model/cube.js";
import { FACES } from "../../model/terms.js";
import { SetNumbering, SetTurner, setOf, sizeOfSet } from "./sets.js";
import type { Step } from "./steps.js";
import { placesLike } from "./steps.js";

export interface Coordinate {
  /** How many values it has. */
  readonly count: number;
  /** How many steps it can take. */
  readonly steps: number;
  /** A cube's value, for each choice of the goal. The first choice is the one that a solved cube has reached. */
  read(cube: Cube): ArrayLike<number>;
  turn(value: number, step: number): number;
  /** Fills `results` with the value after each step. */
  turnEach(value: number, results: Int32Array): void;
}

/** Which of some places hold one kind of piece. The number of those pieces never changes. */
export class PlaceSet implements Coordinate {
  readonly count: number;
  readonly steps: number;
  private readonly numbering: SetNumbering;
  private readonly turner: SetTurner;

  constructor(
    size: number,
    places: readonly number[],
    steps: readonly Step[],
    private readonly setsOn: (cube: Cube) => number[],
  ) {
    this.numbering = new SetNumbering(places.length, sizeOfSet(setsOn(solvedCube(size))[0]));
    this.turner = new SetTurner(size, places, steps);
    this.count = this.numbering.count;
    this.steps = steps.length;
  }

  read(cube: Cube): number[] {
    return this.setsOn(cube).map((set) => this.numbering.numberOf(set));
  }

  turn(value: number, step: number): number {
    return this.numbering.numberOf(this.turner.turn(this.numbering.setOf(value), step));
  }

  turnEach(value: number, results: Int32Array): void {
    const { numbering, turner } = this;
    const set = numbering.setOf(value);
    for (let step = 0; step < results.length; step++) results[step] = numbering.numberOf(turner.turn(set, step));
  }
}

/** One kind of centre: those in the second row of a face, in this column. */
interface CentreKind {
  readonly size: number;
  readonly column: number;
}

/** Where the centres of the faces `of` are, among the faces `among`. The steps must keep them on those. */
export function centreSet({ size, column }: CentreKind, of: string, among: string, steps: readonly Step[]): PlaceSet {
  const places = placesLike(size, 1, column).filter((facelet) => among.includes(FACES[faceOf(facelet, size)]));
  return new PlaceSet(size, places, steps, ({ stickers }) => [setOf(places, (at) => of.includes(FACES[stickers[at]]))]);
}

/** Enough of a coordinate to be a part of a `Joint`. */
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
export class Joint implements Coordinate {
  readonly count: number;
  private readonly counts: number[];
  /** For each part: what every step makes of every value, times the part's place value. */
  private readonly turned: Int32Array[];
  readonly steps: number;

  constructor(
    private readonly parts: readonly Part[],
    { length: steps }: readonly Step[],
  ) {
    let count = 1;
    this.turned = parts.map((part) => {
      const turned = new Int32Array(part.count * steps);
      for (let value = 0; value < part.count; value++)
        for (let step = 0; step < steps; step++) turned[value * steps + step] = count * part.turn(value, step);
      count *= part.count;
      return turned;
    });
    this.count = count;
    this.counts = parts.map((part) => part.count);
    this.steps = steps;
  }

  read(cube: Cube): number[] {
    const [first, ...others] = this.parts;
    const rest = others.reduceRight((value, part) => value * part.count + part.read(cube)[0], 0);
    return Array.from(first.read(cube), (value) => rest * first.count + value);
  }

  turn(value: number, step: number): number {
    const { counts, turned, steps } = this;
    let result = 0;
    for (let part = 0, rest = value; part < counts.length; rest = (rest / counts[part++]) | 0)
      result += turned[part][(rest % counts[part]) * steps + step];
    return result;
  }

  turnEach(value: number, results: Int32Array): void {
    const { counts, steps } = this;
    for (let step = 0; step < steps; step++) results[step] = 0;
    for (let part = 0, rest = value; part < counts.length; rest = (rest / counts[part++]) | 0) {
      const turned = this.turned[part];
      const row = (rest % counts[part]) * steps;
      for (let step = 0; step < steps; step++) results[step] += turned[row + step];
    }
  }
}
