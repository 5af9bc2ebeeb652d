/** How far some of a 5x5x5's middle edges are from their wings of one sort, wherever they are. */

import { memoise, range } from "../../core/collections.js";
import type { Cube } from "../model/cube.js";
import type { Coordinate } from "./coordinates.js";
import { SetNumbering, sizeOfSet } from "./sets.js";
import type { Step } from "./steps.js";
import { EDGES, edgesUnder, partnersOf, wingTargets } from "./wings.js";

/** Every way to put so many pieces in some places, one after another in the order of their numbers. */
function allSeatings(among: number, chosen: number): Uint8Array {
  const seatings: number[] = [];
  const seated: number[] = [];
  const seatRest = (): void => {
    if (seated.length === chosen) seatings.push(...seated);
    for (let place = 0; place < among && seated.length < chosen; place++) {
      if (seated.includes(place)) continue;
      seated.push(place);
      seatRest();
      seated.pop();
    }
  };
  seatRest();
  return Uint8Array.from(seatings);
}

/** The number of the seating at `from`, once its pieces are listed in another order and have moved to new places. */
function numberOf(seatings: Uint8Array, from: number, order: readonly number[], targets: readonly number[]): number {
  let number = 0;
  let taken = 0;
  for (let piece = 0; piece < order.length; piece++) {
    const place = targets[seatings[from + order[piece]]];
    number = number * (targets.length - piece) + place - sizeOfSet(taken & ((1 << place) - 1));
    taken |= 1 << place;
  }
  return number;
}

/** A value is the set of places that hold the chosen middle edges, and the seating of their wings in that order. */
class Pairing implements Coordinate {
  readonly count: number;
  readonly steps: number;
  private readonly numbering: SetNumbering;
  private readonly seatings: number;
  /** By set and step: the first value with the new set, and the row of `reordered` that follows its new order. */
  private readonly turnedSets: Int32Array;
  private readonly reorderings: Int32Array;
  private readonly turnedSeatings: Uint16Array;
  private readonly reordered: Uint16Array;

  constructor(
    private readonly places: readonly number[],
    chosen: number,
    steps: readonly Step[],
    /** For each choice of the goal, the edges whose middle pieces are followed. */
    private readonly choices: readonly (readonly number[])[],
  ) {
    const all = allSeatings(places.length, chosen);
    const [unmoved, inOrder] = [range(places.length), range(chosen)];
    this.numbering = new SetNumbering(places.length, chosen);
    this.seatings = all.length / chosen;
    this.count = this.numbering.count * this.seatings;
    this.steps = steps.length;

    const [wings, mates] = (["wings", "mates"] as const).map((pieces) =>
      steps.map((step) => wingTargets(5, step)[pieces]).map((to) => places.map((place) => places.indexOf(to[place]))),
    );
    const moved = range(this.numbering.count)
      .map((number) => membersOf(this.numbering.setOf(number)))
      .flatMap((set) => mates.map((targets) => set.map((place) => targets[place])));
    const orders: number[][] = [];
    const rowOf = memoise((order: number[]) => (orders.push(order) - 1) * this.seatings, String);
    this.turnedSets = Int32Array.from(moved, (set) => this.firstWith(set));
    this.reorderings = Int32Array.from(moved, (set) => rowOf(inOrder.toSorted((a, b) => set[a] - set[b])));
    this.turnedSeatings = new Uint16Array(this.seatings * steps.length);
    this.reordered = new Uint16Array(this.seatings * orders.length);
    for (let seating = 0; seating < this.seatings; seating++) {
      for (let step = 0; step < steps.length; step++)
        this.turnedSeatings[seating * steps.length + step] = numberOf(all, seating * chosen, inOrder, wings[step]);
      for (let row = 0; row < orders.length; row++)
        this.reordered[row * this.seatings + seating] = numberOf(all, seating * chosen, orders[row], unmoved);
    }
  }

  read(cube: Cube): number[] {
    const { places } = this;
    const partners = partnersOf(cube);
    const seating = Uint8Array.from(places, (place) => places.indexOf(partners[place]));
    const unmoved = range(places.length);
    return this.choices.map((edges) => {
      const set = unmoved.filter((index) => edges.includes(places[index] % EDGES));
      return this.firstWith(set) + numberOf(seating, 0, set, unmoved);
    });
  }

  turn(value: number, step: number): number {
    const { seatings, steps } = this;
    const at = Math.floor(value / seatings) * steps + step;
    const seating = this.turnedSeatings[(value % seatings) * steps + step];
    return this.turnedSets[at] + this.reordered[this.reorderings[at] + seating];
  }

  turnEach(value: number, results: Int32Array): void {
    const { seatings, steps, turnedSets, reorderings, turnedSeatings, reordered } = this;
    const setRow = Math.floor(value / seatings) * steps;
    const seatingRow = (value % seatings) * steps;
    for (let step = 0; step < steps; step++) {
      const seating = turnedSeatings[seatingRow + step];
      results[step] = turnedSets[setRow + step] + reordered[reorderings[setRow + step] + seating];
    }
  }

  private firstWith(set: readonly number[]): number {
    return this.seatings * this.numbering.numberOf(set.reduce((bits, place) => bits | (1 << place), 0));
  }
}

function membersOf(set: number): number[] {
  return range(EDGES).filter((place) => (set >> place) & 1);
}

/**
 * The pairing of any so many among some edges, with the first ones as the goal's: for the high wings, then for the low.
 * The two are numbered as each other's mirror image.
 */
export function pairings(edges: readonly number[], chosen: number, steps: readonly Step[]): Coordinate[] {
  const numbering = new SetNumbering(edges.length, chosen);
  const choices = range(numbering.count).map((number) => membersOf(numbering.setOf(number)).map((at) => edges[at]));
  const mirrored = edgesUnder(([x, y, z]) => [-x, y, z]);
  return [edges, edges.map((edge) => EDGES + mirrored[edge])].map(
    (places) => new Pairing(places, chosen, steps, choices),
  );
}
