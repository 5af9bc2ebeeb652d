import { memoise, sum } from "../../core/collections.js";
import { faceOf, type Scheme } from "../model/cube.js";
import { orbitsOf } from "../model/orbits.js";
import { COVERAGE, type Costs, noCosts } from "./costs.js";
import { countFaces, type Lie, totalCosts } from "./lies.js";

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
