import { memoise, sum } from "../../core/collections.js";
import { faceOf, type Scheme } from "../model/cube.js";
import { orbitsOf } from "../model/orbits.js";
import { type Regrip, regripped, regripsOf } from "../model/regrips.js";
import { COVERAGE, type Costs, likeliest, noCosts } from "./costs.js";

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

/** Ways that look alike, as the four turns of a solved face do, become one that allows whatever any of them does. */
export function liesOf({ faces, costs }: Glimpse, size: number): Lie[] {
  const area = size * size;
  const look = new Uint8Array(6 * area);
  for (const face of faces)
    for (let facelet = face * area; facelet < (face + 1) * area; facelet++)
      look[facelet] = 1 + likeliest(costs, facelet);

  const byLook = new Map<string, Lie>();
  for (const regrip of regripsOf(size)) {
    const key = Buffer.from(regripped(look, regrip)).toString("latin1");
    const alike = byLook.get(key);
    const laid = alike?.costs ?? noCosts(size);
    for (const face of faces)
      for (let at = 6 * face * area; at < 6 * (face + 1) * area; at++) {
        const to = 6 * regrip[Math.floor(at / 6)] + (at % 6);
        laid[to] = alike ? Math.min(laid[to], costs[at]) : costs[at];
      }
    const covers = sum(faces.map((face) => 1 << faceOf(regrip[face * area], size)));
    byLook.set(key, alike ?? { regrip, covers, costs: laid });
  }
  return [...byLook.values()];
}

export function isCovered(facelet: number, covers: number, size: number): boolean {
  return (covers & (1 << faceOf(facelet, size))) !== 0;
}

/** What the latest glimpse that shows a face says, if any does. */
export function latestCostsOn(face: number, lies: readonly Lie[]): Costs | undefined {
  return lies.findLast(({ covers }) => covers & (1 << face))?.costs;
}

export function countFaces(covers: number): number {
  return covers === 0 ? 0 : 1 + countFaces(covers & (covers - 1));
}

/** Fixed centres hold an odd cube still. On an even one, the first glimpse must. */
export function heldStill(choices: readonly (readonly Lie[])[], size: number): readonly (readonly Lie[])[] {
  const first = choices.findIndex(([{ covers }]) => covers);
  return choices.map((lies, index) => (size % 2 === 0 && index === first ? lies.slice(0, 1) : lies));
}

export function leftOut(size: number): Lie {
  return { regrip: regripsOf(size)[0], covers: 0, costs: noCosts(size) };
}

/** What all the glimpses say together, written over `total`. */
export function totalCosts(lies: readonly Lie[], total: Costs): Costs {
  const perFace = total.length / 6;
  total.fill(0);
  for (const { covers, costs } of lies)
    for (let face = 0; face < 6; face++)
      if (covers & (1 << face)) for (let at = face * perFace; at < (face + 1) * perFace; at++) total[at] += costs[at];
  return total;
}

/** What a search takes for granted, and what that costs. */
export interface Premise {
  readonly size: number;
  readonly scheme: Scheme;
  /** For each glimpse, the ways that it may lie. */
  readonly choices: readonly (readonly Lie[])[];
  readonly cost: number;
}

export interface Placing {
  /** One for each glimpse. */
  readonly lies: readonly Lie[];
  readonly covers: number;
  /** The cost of the premise and of the coverage. */
  readonly prior: number;
  /** No cube that is placed so costs less, even if any piece could be used twice. */
  readonly bound: number;
}

/** The placings within a ceiling, best first; the least bound of those that the beam had no room for; and its work. */
interface Beam {
  readonly placings: readonly Placing[];
  readonly dropped: number;
  readonly followed: number;
}

/** A beam search, which lays one glimpse after another against those before it. */
export function placingsWithin({ size, scheme, choices, cost }: Premise, ceiling: number, width: number): Beam {
  const slots = slotsOf(size, scheme);
  const slotsOn = memoise((covers: number) => slots.filter(({ touches }) => touches & covers));
  const faceCounts = choices.map(([{ covers }]) => countFaces(covers));
  const usual = COVERAGE[Math.min(6, sum(faceCounts))];
  const [costs, implied] = [noCosts(size), noCosts(size)];
  let placings: Placing[] = [{ lies: [], covers: 0, prior: cost, bound: cost }];
  let [dropped, followed] = [Infinity, 0];
  choices.forEach((lies, index) => {
    const toCome = sum(faceCounts.slice(index + 1));
    const priors = COVERAGE.map((_, faces) => cost + Math.min(...COVERAGE.slice(faces, faces + toCome + 1)) - usual);

    followed += placings.length;
    placings = placings.flatMap((placing) => {
      const least = imply(implied, totalCosts(placing.lies, costs), slotsOn(placing.covers));
      const next: Placing[] = [];
      for (const lie of lies) {
        const covers = placing.covers | lie.covers;
        const prior = priors[countFaces(covers)];
        const bound = prior + least + conflict(implied, lie.costs, slotsOn(lie.covers), ceiling - prior - least);
        if (bound <= ceiling) next.push({ lies: [...placing.lies, lie], covers, prior, bound });
      }
      return next;
    });
    placings.sort((a, b) => a.bound - b.bound);
    dropped = Math.min(dropped, placings.splice(width)[0]?.bound ?? Infinity);
  });
  return { placings, dropped, followed };
}

interface Slot {
  /** A bit for each of its faces. */
  readonly touches: number;
  readonly facelets: readonly number[];
  /** The colours of one pose after another. */
  readonly colours: Uint8Array;
}

const touchesOf = memoise((size: number) =>
  orbitsOf(size).map(({ slots }) => slots.map((slot) => sum(slot.map((facelet) => 1 << faceOf(facelet, size))))),
);

function slotsOf(size: number, scheme: Scheme): Slot[] {
  return orbitsOf(size).flatMap(({ slots, poses }, orbit) => {
    const colours = Uint8Array.from(poses.flatMap(({ faces }) => faces.map((face) => scheme[face])));
    return slots.map((facelets, slot) => ({ touches: touchesOf(size)[orbit][slot], facelets, colours }));
  });
}

/** Gives the cost of each slot's cheapest piece, and fills in what more each colour on each facelet would cost. */
function imply(implied: Costs, costs: Costs, slots: readonly Slot[]): number {
  let total = 0;
  implied.fill(0);
  for (const { facelets, colours } of slots) {
    for (const facelet of facelets)
      for (let cell = 6 * facelet; cell < 6 * facelet + 6; cell++) implied[cell] = Infinity;
    let least = Infinity;
    for (let pose = 0; pose < colours.length; pose += facelets.length) {
      let cost = 0;
      for (let at = 0; at < facelets.length; at++) cost += costs[6 * facelets[at] + colours[pose + at]];
      if (cost < least) least = cost;
      for (let at = 0; at < facelets.length; at++) {
        const cell = 6 * facelets[at] + colours[pose + at];
        if (cost < implied[cell]) implied[cell] = cost;
      }
    }
    for (const facelet of facelets) for (let cell = 6 * facelet; cell < 6 * facelet + 6; cell++) implied[cell] -= least;
    total += least;
  }
  return total;
}

/** The least that a lie adds, judging each slot by its worst sticker. It stops counting once past the limit. */
function conflict(implied: Costs, costs: Costs, slots: readonly Slot[], limit: number): number {
  let total = 0;
  for (let slot = 0; slot < slots.length && total <= limit; slot++) {
    const { facelets } = slots[slot];
    let worst = 0;
    for (let at = 0; at < facelets.length; at++) {
      let least = Infinity;
      for (let cell = 6 * facelets[at], end = cell + 6; cell < end; cell++)
        if (implied[cell] + costs[cell] < least) least = implied[cell] + costs[cell];
      if (least > worst) worst = least;
    }
    total += worst;
  }
  return total;
}
