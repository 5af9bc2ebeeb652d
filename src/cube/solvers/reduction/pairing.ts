/** Coordinates for pairing some of a 5x5x5's middle edges with their high wings, or with their low ones. */

import { memoise, range } from "../../../core/collections.js";
import type { Cube } from "../../model/cube.js";
import type { Coordinate } from "./coordinates.js";
import { SetNumbering, sizeOfSet } from "./sets.js";
import type { Step } from "./steps.js";
import { EDGES, edgesUnder, partnersOf, wingTargets } from "./wings.js";

/** Every ordered choice of `chosen` places out of `among`, one after another in lexicographic order. */
function allPerms(among: number, chosen: number): Uint8Array {
  const perms: number[] = [];
  const placed: number[] = [];
  const placeRest = (): void => {
    if (placed.length === chosen) perms.push(...placed);
    for (let place = 0; place < among && placed.length < chosen; place++) {
      if (placed.includes(place)) continue;
      placed.push(place);
      placeRest();
      placed.pop();
    }
  };
  placeRest();
  return Uint8Array.from(perms);
}

/** The rank of the permutation at `from`, once its pieces are listed in another order and have moved to new places. */
function numberOf(perms: Uint8Array, from: number, order: readonly number[], targets: readonly number[]): number {
  let number = 0;
  let taken = 0;
  for (let piece = 0; piece < order.length; piece++) {
    const place = targets[perms[from + order[piece]]];
    number = number * (targets.length - piece) + place - sizeOfSet(taken & ((1 << place) - 1));
    taken |= 1 << place;
  }
  return number;
}

/** A value is the set of places that hold the chosen middle edges, and the places of their wings in that order. */
class Pairing implements Coordinate {
  readonly count: number;
  readonly steps: number;
  private readonly numbering: SetNumbering;
  private readonly perms: number;
  /** By set and step: the first value with the new set, and the row of `reordered` that follows its new order. */
  private readonly turnedSets: Int32Array;
  private readonly reorderings: Int32Array;
  private readonly turnedPerms: Uint16Array;
  private readonly reordered: Uint16Array;

  constructor(
    private readonly places: readonly number[],
    chosen: number,
    steps: readonly Step[],
    /** For each choice of the goal, the edges whose middle pieces are followed. */
    private readonly choices: readonly (readonly number[])[],
  ) {
    const all = allPerms(places.length, chosen);
    const [unmoved, inOrder] = [range(places.length), range(chosen)];
    this.numbering = new SetNumbering(places.length, chosen);
    this.perms = all.length / chosen;
    this.count = this.numbering.count * this.perms;
    this.steps = steps.length;

    const [wings, mates] = (["wings", "mates"] as const).map((pieces) =>
      steps.map((step) => wingTargets(5, step)[pieces]).map((to) => places.map((place) => places.indexOf(to[place]))),
    );
    const moved = range(this.numbering.count)
      .map((number) => membersOf(this.numbering.setOf(number)))
      .flatMap((set) => mates.map((targets) => set.map((place) => targets[place])));
    const orders: number[][] = [];
    const rowOf = memoise((order: number[]) => (orders.push(order) - 1) * this.perms, String);
    this.turnedSets = Int32Array.from(moved, (set) => this.firstWith(set));
    this.reorderings = Int32Array.from(moved, (set) => rowOf(inOrder.toSorted((a, b) => set[a] - set[b])));
    this.turnedPerms = new Uint16Array(this.perms * steps.length);
    this.reordered = new Uint16Array(this.perms * orders.length);
    for (let perm = 0; perm < this.perms; perm++) {
      for (let step = 0; step < steps.length; step++)
        this.turnedPerms[perm * steps.length + step] = numberOf(all, perm * chosen, inOrder, wings[step]);
      for (let row = 0; row < orders.length; row++)
        this.reordered[row * this.perms + perm] = numberOf(all, perm * chosen, orders[row], unmoved);
    }
  }

  read(cube: Cube): number[] {
    const { places } = this;
    const partners = partnersOf(cube);
    const perm = Uint8Array.from(places, (place) => places.indexOf(partners[place]));
    const unmoved = range(places.length);
    return this.choices.map((edges) => {
      const set = unmoved.filter((index) => edges.includes(places[index] % EDGES));
      return this.firstWith(set) + numberOf(perm, 0, set, unmoved);
    });
  }

  turn(value: number, step: number): number {
    const { perms, steps } = this;
    const at = Math.floor(value / perms) * steps + step;
    const perm = this.turnedPerms[(value % perms) * steps + step];
    return this.turnedSets[at] + this.reordered[this.reorderings[at] + perm];
  }

  turnEach(value: number, results: Int32Array): void {
    const { perms, steps, turnedSets, reorderings, turnedPerms, reordered } = this;
    const setRow = Math.floor(value / perms) * steps;
    const permRow = (value % perms) * steps;
    for (let step = 0; step < steps; step++) {
      const perm = turnedPerms[permRow + step];
      results[step] = turnedSets[setRow + step] + reordered[reorderings[setRow + step] + perm];
    }
  }

  private firstWith(set: readonly number[]): number {
    return this.perms * this.numbering.numberOf(set.reduce((bits, place) => bits | (1 << place), 0));
  }
}

function membersOf(set: number): number[] {
  return range(EDGES).filter((place) => (set >> place) & 1);
}

/**
 * Two coordinates for pairing any `chosen` of some edges: for the high wings, then for the low. The first edges are
 * those of the goal. The two are numbered as each other's mirror image, so that they can share a table.
 */
export function pairings(edges: readonly number[], chosen: number, steps: readonly Step[]): Coordinate[] {
  const numbering = new SetNumbering(edges.length, chosen);
  const choices = range(numbering.count).map((number) => membersOf(numbering.setOf(number)).map((at) => edges[at]));
  const mirrored = edgesUnder(([x, y, z]) => [-x, y, z]);
  return [edges, edges.map((edge) => EDGES + mirrored[edge])].map(
    (places) => new Pairing(places, chosen, steps, choices),
  );
}
