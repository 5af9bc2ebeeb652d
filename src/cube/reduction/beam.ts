/** A beam search: of all the states that so many turns reach, only the cheapest are followed up. */

import { range, sum } from "../../core/collections.js";
import { applyMoves } from "../model/cube.js";
import type { Move } from "../model/move.js";
import { Panel, type Reading } from "./heuristic.js";
import type { Effort, Phase, Route } from "./phase.js";
import { Shortlist } from "./shortlist.js";
import { turnsAddedBy } from "./steps.js";

/** Many candidates turn out to have been seen before. */
const CANDIDATES_FOR_A_PLACE = 2;
const FINGERPRINTS_FOR_A_PLACE = 6;
/** A search that has come no closer for this many turns has lost its way. */
const PATIENCE = 16;
const WIDENINGS = [1.5, 2, 3, 4, 6];

/** The ways that were found from any of some routes to a phase's goal, the shortest first. There may be none. */
export function search(phase: Phase, effort: Effort, starts: readonly Route[]): Route[] {
  return new Beam(phase, effort, starts).run();
}

/** The same, for a goal that can be reached. A beam that loses its way is run again, wider and so by another way. */
export function persevere(phase: Phase, effort: Effort, starts: readonly Route[]): Route[] {
  const wider = WIDENINGS.map((times) => ({ ...effort, width: Math.ceil(times * effort.width), margin: undefined }));
  for (const each of [effort, ...wider]) {
    const endings = search(phase, each, starts);
    if (endings.length > 0) return endings;
  }
  throw new Error("A phase found no way to its goal");
}

/**
 * A node is a state that was followed up. A candidate for one is `node * steps + step` or, at the start,
 * `~(choice * starts + start)`.
 */
class Beam {
  /** Only the latest nodes can still have candidates waiting, so their states go round in a ring. */
  private readonly panel: Panel;
  private readonly ringSize: number;
  /** After each step, and after each start: the turns that each step adds. */
  private readonly added: { readonly afterStep: Int8Array[]; readonly afterStart: Int8Array[] };
  private readonly profiles: Int32Array;
  private readonly readings: Reading[];
  /** The candidates of the next few lengths, and those of the present one in order. */
  private readonly shortlists: Shortlist[];
  private readonly candidates: Int32Array;
  /** The candidate that each node was. */
  private readonly origins: number[] = [];
  /** A newer fingerprint takes an older one's place, which only costs a repeat. */
  private readonly seen: Int32Array;

  constructor(
    private readonly phase: Phase,
    private readonly effort: Effort,
    private readonly starts: readonly Route[],
  ) {
    const { steps, gauges } = phase;
    const longestStep = Math.max(...steps.map(({ length }) => length));
    this.ringSize = effort.width * (1 + longestStep);
    const highestCost = phase.costs.reduce((highest, cost) => Math.max(highest, cost));
    this.candidates = new Int32Array(CANDIDATES_FOR_A_PLACE * effort.width);
    this.shortlists = range(longestStep).map(() => new Shortlist(this.candidates.length, highestCost));
    this.panel = new Panel(gauges, this.ringSize);
    const addedAfter = turnsAddedBy(steps);
    this.added = {
      afterStep: steps.map((step) => addedAfter(step.at(-1))),
      // A start's last turn has ended a stage, and stays as it is.
      afterStart: starts.map(({ legs }) =>
        addedAfter(legs.flat().at(-1)).map((turns, step) => (turns === steps[step].length ? turns : 0)),
      ),
    };
    this.profiles = new Int32Array(steps.length);
    this.readings = starts.map(({ cube }) => this.panel.read(cube));
    this.seen = new Int32Array(2 ** Math.ceil(Math.log2(FINGERPRINTS_FOR_A_PLACE * effort.width)));
  }

  run(): Route[] {
    const { effort, candidates, starts } = this;
    const endings: Route[] = [];
    let [lowest, lowestAt] = [Infinity, Math.min(...starts.map(({ length }) => length))];
    for (let length = lowestAt; length <= Math.min(lowestAt + PATIENCE, effort.longest ?? Infinity); length++) {
      this.offerStarts(length);
      const counts = this.shortlistFor(length).drainInto(candidates);
      const arrived = Math.min(counts[0], candidates.length);
      for (const candidate of candidates.slice(0, Math.min(arrived, effort.endings - endings.length)))
        endings.push(this.routeOf(candidate, length));
      if (endings.length === effort.endings || length - effort.slack >= endings[0]?.length) break;
      const cheapest = counts.findIndex((count, cost) => cost > 0 && count > 0);
      if (cheapest > 0 && cheapest < lowest) [lowest, lowestAt] = [cheapest, length];
      const worthwhile = sum(counts.slice(0, cheapest + (effort.margin ?? Infinity)));
      this.followUp(candidates.subarray(arrived, worthwhile), length);
    }
    return endings;
  }

  private offerStarts(length: number): void {
    const { panel, phase, starts } = this;
    const shortlist = this.shortlistFor(length);
    this.readings.forEach((reading, start) => {
      if (starts[start].length !== length) return;
      for (let choice = 0; choice < reading.choices; choice++) {
        const slot = this.origins.length % this.ringSize;
        panel.write(reading, choice, slot);
        const cost = phase.costs[panel.profileOf(slot)];
        if (cost < shortlist.limit) shortlist.add(~(choice * starts.length + start), cost);
      }
    });
  }

  private shortlistFor(length: number): Shortlist {
    return this.shortlists[length % this.shortlists.length];
  }

  private followUp(candidates: Int32Array, length: number): void {
    const { origins } = this;
    const full = origins.length + this.effort.width;
    const ahead = this.shortlists.map((_, more) => this.shortlistFor(length + 1 + more));
    for (let at = 0; at < candidates.length && origins.length < full; at++) {
      const slot = origins.length % this.ringSize;
      this.write(candidates[at], slot);
      if (this.isNew(slot)) this.offerSteps(origins.push(candidates[at]) - 1, ahead);
    }
  }

  private offerSteps(node: number, ahead: readonly Shortlist[]): void {
    const { profiles } = this;
    const { costs } = this.phase;
    const origin = this.origins[node];
    const { afterStep, afterStart } = this.added;
    const added = origin < 0 ? afterStart[~origin % afterStart.length] : afterStep[origin % profiles.length];
    this.panel.lookAhead(node % this.ringSize, profiles);
    for (let step = 0; step < profiles.length; step++) {
      if (added[step] <= 0) continue;
      const shortlist = ahead[added[step] - 1];
      const cost = costs[profiles[step]];
      if (cost < shortlist.limit) shortlist.add(node * profiles.length + step, cost);
    }
  }

  private write(candidate: number, slot: number): void {
    const { panel, readings } = this;
    const steps = this.profiles.length;
    if (candidate >= 0) panel.turn(Math.floor(candidate / steps) % this.ringSize, candidate % steps, slot);
    else panel.write(readings[~candidate % readings.length], Math.floor(~candidate / readings.length), slot);
  }

  private isNew(slot: number): boolean {
    const print = this.panel.fingerprintOf(slot);
    const place = print & (this.seen.length - 1);
    if (this.seen[place] === print) return false;
    this.seen[place] = print;
    return true;
  }

  private routeOf(candidate: number, length: number): Route {
    const { steps } = this.phase;
    const leg: Move[] = [];
    let origin = candidate;
    for (; origin >= 0; origin = this.origins[Math.floor(origin / steps.length)])
      leg.unshift(...steps[origin % steps.length]);
    const { cube, legs } = this.starts[~origin % this.starts.length];
    return { cube: applyMoves(cube, leg), legs: [...legs, leg], length };
  }
}
