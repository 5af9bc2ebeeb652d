/** Finds where on the cube each photo's faces are, by trying each of the 24 ways that it may have been held. */

import { memoise, sum } from "../../core/collections.js";
import { faceOf, type Scheme } from "../model/cube.js";
import { orbitsOf } from "../model/orbits.js";
import { type Regrip, regripped, regripsOf } from "../model/regrips.js";
import { COVERAGE, type Costs, likeliest, noCosts } from "./costs.js";

/** The colour costs of some faces that were seen together, in an unknown grip. Other faces cost nothing. */
export interface Observation {
  readonly faces: readonly number[];
  readonly costs: Costs;
}

/** One way to place an observation on the cube. */
export interface Placement {
  readonly regrip: Regrip;
  /** A bit for each face that it covers. It is 0 where the observation is left out. */
  readonly covers: number;
  readonly costs: Costs;
}

/** For each observation, the placements to try. */
type Choices = readonly (readonly Placement[])[];

/** Placements that look alike, such as the four turns of a solved face, are merged by taking their lowest costs. */
export function placementsOf({ faces, costs }: Observation, size: number): Placement[] {
  const area = size * size;
  const look = new Uint8Array(6 * area);
  for (const face of faces)
    for (let facelet = face * area; facelet < (face + 1) * area; facelet++)
      look[facelet] = 1 + likeliest(costs, facelet);

  const byLook = new Map<string, Placement>();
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

/** The costs from the latest observation that covers a face, if any does. */
export function latestCostsOn(face: number, placements: readonly Placement[]): Costs | undefined {
  return placements.findLast(({ covers }) => covers & (1 << face))?.costs;
}

export function countFaces(covers: number): number {
  return covers === 0 ? 0 : 1 + countFaces(covers & (covers - 1));
}

/** An even cube has no fixed centres, so its first observation is fixed, or each cube would be found 24 times. */
export function withFirstFixed(choices: Choices, size: number): Choices {
  const first = choices.findIndex(([{ covers }]) => covers);
  return choices.map((placements, index) => (size % 2 === 0 && index === first ? placements.slice(0, 1) : placements));
}

export function leftOut(size: number): Placement {
  return { regrip: regripsOf(size)[0], covers: 0, costs: noCosts(size) };
}

/** Adds up the placements' costs. It overwrites `total`, to spare the search an allocation. */
export function totalCosts(placements: readonly Placement[], total: Costs): Costs {
  const perFace = total.length / 6;
  total.fill(0);
  for (const { covers, costs } of placements)
    for (let face = 0; face < 6; face++)
      if (covers & (1 << face)) for (let at = face * perFace; at < (face + 1) * perFace; at++) total[at] += costs[at];
  return total;
}

/** What one search assumes, such as a colour scheme, and how unlikely that is. */
export interface Premise {
  readonly size: number;
  readonly scheme: Scheme;
  readonly choices: Choices;
  readonly cost: number;
}

/** Placements for several observations of one cube. */
export interface Layout {
  /** One for each observation. */
  readonly placements: readonly Placement[];
  readonly covers: number;
  /** The cost of the premise, and of covering this many faces. */
  readonly prior: number;
  /** A lower bound on the cost of any cube with these placements. It lets a piece be used twice. */
  readonly bound: number;
}

interface Beam {
  /** Those within the ceiling, best first. */
  readonly layouts: readonly Layout[];
  /** The lowest bound among those that the beam had no room for. */
  readonly dropped: number;
  /** How many were extended, as a measure of the work. */
  readonly followed: number;
}

/** A beam search, which places one observation after another and keeps the `width` best layouts each time. */
export function layoutsWithin({ size, scheme, choices, cost }: Premise, ceiling: number, width: number): Beam {
  const slots = slotsOf(size, scheme);
  const slotsOn = memoise((covers: number) => slots.filter(({ touches }) => touches & covers));
  const faceCounts = choices.map(([{ covers }]) => countFaces(covers));
  const usual = COVERAGE[Math.min(6, sum(faceCounts))];
  const [costs, implied] = [noCosts(size), noCosts(size)];
  let layouts: Layout[] = [{ placements: [], covers: 0, prior: cost, bound: cost }];
  let [dropped, followed] = [Infinity, 0];
  choices.forEach((placements, index) => {
    const toCome = sum(faceCounts.slice(index + 1));
    const priors = COVERAGE.map((_, faces) => cost + Math.min(...COVERAGE.slice(faces, faces + toCome + 1)) - usual);

    followed += layouts.length;
    layouts = layouts.flatMap((layout) => {
      const least = imply(implied, totalCosts(layout.placements, costs), slotsOn(layout.covers));
      const next: Layout[] = [];
      for (const placement of placements) {
        const covers = layout.covers | placement.covers;
        const prior = priors[countFaces(covers)];
        const bound =
          prior + least + conflict(implied, placement.costs, slotsOn(placement.covers), ceiling - prior - least);
        if (bound <= ceiling) next.push({ placements: [...layout.placements, placement], covers, prior, bound });
      }
      return next;
    });
    layouts.sort((a, b) => a.bound - b.bound);
    dropped = Math.min(dropped, layouts.splice(width)[0]?.bound ?? Infinity);
  });
  return { layouts, dropped, followed };
}

interface Slot {
  /** A bit for each of its faces. */
  readonly touches: number;
  readonly facelets: readonly number[];
  /** The colours of one pose after another. */
  readonly colours: Uint8Array;
}

function slotsOf(size: number, scheme: Scheme): Slot[] {
  return orbitsOf(size).flatMap(({ slots, poses }) => {
    const colours = Uint8Array.from(poses.flatMap(({ faces }) => faces.map((face) => scheme[face])));
    return slots.map((facelets) => ({ touches: sum(facelets.map((at) => 1 << faceOf(at, size))), facelets, colours }));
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

/** A lower bound on what a placement adds, from each slot's worst sticker. It stops counting once past the limit. */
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
