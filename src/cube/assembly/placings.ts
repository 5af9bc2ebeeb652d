import { distinctBy, memoise, sum } from "../../core/collections.js";
import { orbitsOf } from "../model/orbits.js";
import { type Regrip, regripped, regripsOf } from "../model/regrips.js";
import { type Costs, coloursWithin, MARGIN, MISFIT, WASTED_FACE } from "./costs.js";
import type { KnownScheme } from "./schemes.js";

/** Some faces that were seen together, in a grip of their own. The other faces cost nothing. */
export interface Glimpse {
  readonly faces: readonly number[];
  readonly costs: Costs;
}

/** One way for a glimpse to lie on the cube. */
export interface Lie {
  readonly regrip: Regrip;
  /** A bit for each face that it covers: none, where it is left out. */
  readonly covers: number;
  readonly costs: Costs;
}

export interface Placing {
  readonly scheme: KnownScheme;
  /** One for each glimpse. */
  readonly lies: readonly Lie[];
  readonly covers: number;
  /** The cost of the scheme and of wasted faces. */
  readonly prior: number;
  /** The prior, and the cheapest piece for each slot on its own. No cube that is placed so costs less. */
  readonly bound: number;
}

/** The ways that a glimpse can lie, but for those that look like an earlier one, as when a face is all one colour. */
export function liesOf({ faces, costs }: Glimpse, size: number, regrips = regripsOf(size)): Lie[] {
  const area = size * size;
  const isSeen = (facelet: number): boolean => faces.includes(Math.floor(facelet / area));
  const look = coloursWithin(costs, MARGIN).map((colours, facelet) => (isSeen(facelet) ? colours : 0));
  const keyOf = (regrip: Regrip): string => Buffer.from(regripped(look, regrip)).toString("latin1");
  return distinctBy(regrips, keyOf).map((regrip) => {
    const laid = new Float32Array(costs.length);
    let covers = 0;
    for (const face of faces) {
      covers |= 1 << Math.floor(regrip[face * area] / area);
      for (let facelet = face * area; facelet < (face + 1) * area; facelet++)
        for (let colour = 0; colour < 6; colour++) laid[6 * regrip[facelet] + colour] = costs[6 * facelet + colour];
    }
    return { regrip, covers, costs: laid };
  });
}

export function leftOut(size: number): Lie {
  return { regrip: regripsOf(size)[0], covers: 0, costs: new Float32Array(36 * size * size) };
}

/** What all the glimpses say together. */
export function costsOf(lies: readonly Lie[], size: number): Costs {
  const perFace = 6 * size * size;
  const total = new Float32Array(6 * perFace);
  for (const { covers, costs } of lies)
    for (let face = 0; face < 6; face++)
      if (covers & (1 << face)) for (let at = face * perFace; at < (face + 1) * perFace; at++) total[at] += costs[at];
  return total;
}

export interface Search {
  readonly size: number;
  readonly schemes: readonly KnownScheme[];
  /** For each glimpse, the ways that it may lie. */
  readonly choices: readonly (readonly Lie[])[];
  /** How many placings are kept after each glimpse. */
  readonly width: number;
}

/** A beam search for the placings whose bound is within a ceiling, best first, and the least bound that it dropped. */
export function placingsWithin(search: Search, ceiling: number): { placings: Placing[]; dropped: number } {
  const { size, schemes, choices, width } = search;
  const faceCounts = choices.map(([{ covers }]) => countFaces(covers));
  let placings = schemes.map(
    (scheme): Placing => ({ scheme, lies: [], covers: 0, prior: scheme.cost, bound: scheme.cost }),
  );
  let dropped = Infinity;
  choices.forEach((lies, index) => {
    const toCome = sum(faceCounts.slice(index + 1));
    const wasted = (covers: number): number => Math.min(6, sum(faceCounts)) - Math.min(6, countFaces(covers) + toCome);
    placings = placings
      .flatMap((placing) => (placing.bound > ceiling ? [] : extended(placing, lies, size, wasted, ceiling)))
      .sort((a, b) => a.bound - b.bound);
    dropped = Math.min(dropped, placings.splice(width)[0]?.bound ?? Infinity);
  });
  return { placings, dropped };
}

function extended(
  placing: Placing,
  lies: readonly Lie[],
  size: number,
  wasted: (covers: number) => number,
  ceiling: number,
): Placing[] {
  const { scheme } = placing;
  const slots = slotsFor(size)(scheme);
  const before = costsOf(placing.lies, size);
  const nothing = new Float32Array(before.length);
  const leastBefore = slots.map((slot) => (slot.touches & placing.covers ? leastCost(slot, before, nothing) : 0));
  const children: Placing[] = [];
  const misfits = placing.lies.filter(({ covers }) => !covers).length;
  // Fixed centres hold an odd cube still. On an even one, the first glimpse does.
  const isFirst = size % 2 === 0 && !placing.covers;
  for (const lie of lies) {
    if (isFirst && lie.regrip !== lies[0].regrip) continue;
    const covers = placing.covers | lie.covers;
    const prior = scheme.cost + WASTED_FACE * wasted(covers) + MISFIT * (misfits + (lie.covers ? 0 : 1));
    let bound = placing.bound - placing.prior + prior;
    for (let at = 0; at < slots.length && bound <= ceiling; at++)
      if (slots[at].touches & lie.covers) bound += leastCost(slots[at], before, lie.costs) - leastBefore[at];
    if (bound <= ceiling) children.push({ scheme, lies: [...placing.lies, lie], covers, prior, bound });
  }
  return children;
}

interface Slot {
  /** A bit for each of its faces. */
  readonly touches: number;
  readonly facelets: readonly number[];
  /** The colours of one pose after another. */
  readonly colours: Uint8Array;
}

const slotsFor = memoise((size: number) =>
  memoise((scheme: KnownScheme): Slot[] =>
    orbitsOf(size).flatMap(({ slots, poses }) => {
      const colours = Uint8Array.from(poses.flatMap(({ faces }) => faces.map((face) => scheme.colours[face])));
      const touchedBy = (facelets: readonly number[]): number =>
        sum(facelets.map((facelet) => 1 << Math.floor(facelet / size ** 2)));
      return slots.map((facelets) => ({ touches: touchedBy(facelets), facelets, colours }));
    }),
  ),
);

function leastCost({ facelets, colours }: Slot, first: Costs, second: Costs): number {
  let least = Infinity;
  for (let pose = 0; pose < colours.length && least > 0; pose += facelets.length) {
    let cost = 0;
    for (let sticker = 0; sticker < facelets.length && cost < least; sticker++) {
      const at = 6 * facelets[sticker] + colours[pose + sticker];
      cost += first[at] + second[at];
    }
    if (cost < least) least = cost;
  }
  return least;
}

function countFaces(covers: number): number {
  return covers === 0 ? 0 : 1 + countFaces(covers & (covers - 1));
}
