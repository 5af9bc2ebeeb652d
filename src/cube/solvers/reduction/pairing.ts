/** Coordinates for pairing some of a 5x5x5's middle edges with their high wings, or with their low ones. */

import { memoise, range } from "../../../core/collections.js";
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

/**
 * A value is the set of places that hold the chosen middle edges, and the places of their wings in that order.
 * `choices` has the chosen edges for each choice of the goal.
 */
function pairing(places: readonly number[], choices: readonly number[][], steps: readonly Step[]): Coordinate {
  const [{ length: chosen }] = choices;
  const all = allPerms(places.length, chosen);
  const perms = all.length / chosen;
  const stride = steps.length;
  const [unmoved, inOrder] = [range(places.length), range(chosen)];
  const numbering = new SetNumbering(places.length, chosen);
  const firstWith = (set: readonly number[]): number =>
    perms * numbering.numberOf(set.reduce((bits, place) => bits | (1 << place), 0));

  const [wings, mates] = (["wings", "mates"] as const).map((pieces) =>
    steps.map((step) => wingTargets(5, step)[pieces]).map((to) => places.map((place) => places.indexOf(to[place]))),
  );
  const moved = setsIn(numbering).flatMap((set) => mates.map((targets) => set.map((place) => targets[place])));
  const orders: number[][] = [];
  const rowOf = memoise((order: number[]) => (orders.push(order) - 1) * perms, String);
  // By set and step: the first value with the new set, and the row of `reordered` that follows its new order.
  const turnedSets = Int32Array.from(moved, firstWith);
  const reorderings = Int32Array.from(moved, (set) => rowOf(inOrder.toSorted((a, b) => set[a] - set[b])));
  const turnedPerms = new Uint16Array(perms * stride);
  const reordered = new Uint16Array(perms * orders.length);
  for (let perm = 0; perm < perms; perm++) {
    for (let step = 0; step < stride; step++)
      turnedPerms[perm * stride + step] = numberOf(all, perm * chosen, inOrder, wings[step]);
    for (let row = 0; row < orders.length; row++)
      reordered[row * perms + perm] = numberOf(all, perm * chosen, orders[row], unmoved);
  }

  return {
    count: numbering.count * perms,
    read(cube) {
      const partners = partnersOf(cube);
      const perm = Uint8Array.from(places, (place) => places.indexOf(partners[place]));
      return choices.map((edges) => {
        const set = unmoved.filter((index) => edges.includes(places[index] % EDGES));
        return firstWith(set) + numberOf(perm, 0, set, unmoved);
      });
    },
    turn(value, step) {
      const at = Math.floor(value / perms) * stride + step;
      return turnedSets[at] + reordered[reorderings[at] + turnedPerms[(value % perms) * stride + step]];
    },
    turnEach(value, results) {
      const setRow = Math.floor(value / perms) * stride;
      const permRow = (value % perms) * stride;
      for (let step = 0; step < results.length; step++)
        results[step] = turnedSets[setRow + step] + reordered[reorderings[setRow + step] + turnedPerms[permRow + step]];
    },
  };
}

function setsIn(numbering: SetNumbering): number[][] {
  return range(numbering.count).map((number) => range(EDGES).filter((place) => (numbering.setOf(number) >> place) & 1));
}

/**
 * Two coordinates for pairing any `chosen` of some edges: for the high wings, then for the low. The first edges are
 * those of the goal. The two are numbered as each other's mirror image, so that they can share a table.
 */
export function pairings(edges: readonly number[], chosen: number, steps: readonly Step[]): Coordinate[] {
  const choices = setsIn(new SetNumbering(edges.length, chosen)).map((set) => set.map((at) => edges[at]));
  const mirrored = edgesUnder(([x, y, z]) => [-x, y, z]);
  return [edges, edges.map((edge) => EDGES + mirrored[edge])].map((places) => pairing(places, choices, steps));
}
