/** A beam search: of all the states that a number of turns reaches, only the cheapest are expanded. */

import { range, sum } from "../../../core/collections.js";
import { applyMoves } from "../../model/cube.js";
import type { Move } from "../../model/move.js";
import { type Encoding, StateBuffer } from "./heuristic.js";
import type { Effort, Phase, Route } from "./phase.js";
import { Shortlist } from "./shortlist.js";
import { turnsAddedBy } from "./steps.js";

/** Room for each place in the beam. There are spare candidates because many turn out to have been seen before. */
const CANDIDATES_FOR_A_PLACE = 2;
const FINGERPRINTS_FOR_A_PLACE = 6;
/** A search gives up once it has come no closer for this many turns. */
const PATIENCE = 16;
const WIDENINGS = [1.5, 2, 3, 4, 6];

/** Extends some routes to a phase's goal, and returns those found, the shortest first. There may be none. */
export function search(phase: Phase, effort: Effort, starts: readonly Route[]): Route[] {
  return new Beam(phase, effort, starts).run();
}

/** For a goal that is known to be reachable. A search that gives up is run again with a wider beam. */
export function searchUntilFound(phase: Phase, effort: Effort, starts: readonly Route[]): Route[] {
  const wider = WIDENINGS.map((times) => ({ ...effort, width: Math.ceil(times * effort.width), margin: undefined }));
  for (const each of [effort, ...wider]) {
    const endings = search(phase, each, starts);
    if (endings.length > 0) return endings;
  }
  throw new Error("A phase found no way to its goal");
}

/**
 * A node is a state that was expanded. A candidate for one is encoded as `node * steps + step` or, at the start, as
 * `~(choice * starts + start)`.
 */
class Beam {
  /** Only the latest nodes can still have candidates waiting, so their states are kept in a ring buffer. */
  private readonly buffer: StateBuffer;
  private readonly ringSize: number;
  /** After each step, and after each start: the turns that each step adds. */
  private readonly afterStep: Int8Array[];
  private readonly afterStart: Int8Array[];
  private readonly profiles: Int32Array;
  private readonly encodings: Encoding[];
  /** The candidates of the next few lengths, and those of the present one in order. */
  private readonly shortlists: Shortlist[];
  private readonly candidates: Int32Array;
  /** For each node, the candidate that it came from, which leads back to the start. */
  private readonly origins: number[] = [];
  /** A hash table of fingerprints. A collision overwrites the older one, which only risks expanding a state twice. */
  private readonly seen: Int32Array;

  constructor(
    private readonly phase: Phase,
    private readonly effort: Effort,
    private readonly starts: readonly Route[],
  ) {
    const { steps, heuristics } = phase;
    const longestStep = Math.max(...steps.map(({ length }) => length));
    this.ringSize = effort.width * (1 + longestStep);
    const highestCost = phase.costs.reduce((highest, cost) => Math.max(highest, cost));
    this.candidates = new Int32Array(CANDIDATES_FOR_A_PLACE * effort.width);
    this.shortlists = range(longestStep).map(() => new Shortlist(this.candidates.length, highestCost));
    this.buffer = new StateBuffer(heuristics, this.ringSize);
    const addedAfter = turnsAddedBy(steps);
    this.afterStep = steps.map((step) => addedAfter(step.at(-1)));
    // A start's last turn belongs to the previous stage, so no step may merge with it.
    this.afterStart = starts.map(({ legs }) =>
      addedAfter(legs.flat().at(-1)).map((turns, step) => (turns === steps[step].length ? turns : 0)),
    );
    this.profiles = new Int32Array(steps.length);
    this.encodings = starts.map(({ cube }) => this.buffer.read(cube));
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
      this.expand(candidates.subarray(arrived, worthwhile), length);
    }
    return endings;
  }

  private offerStarts(length: number): void {
    const { buffer, phase, starts } = this;
    const shortlist = this.shortlistFor(length);
    this.encodings.forEach((encoding, start) => {
      if (starts[start].length !== length) return;
      for (let choice = 0; choice < encoding.choices; choice++) {
        const slot = this.origins.length % this.ringSize;
        buffer.write(encoding, choice, slot);
        const cost = phase.costs[buffer.profileOf(slot)];
        if (cost < shortlist.limit) shortlist.add(~(choice * starts.length + start), cost);
      }
    });
  }

  private shortlistFor(length: number): Shortlist {
    return this.shortlists[length % this.shortlists.length];
  }

  private expand(candidates: Int32Array, length: number): void {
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
    const { profiles, afterStep, afterStart } = this;
    const { costs } = this.phase;
    const origin = this.origins[node];
    const added = origin < 0 ? afterStart[~origin % afterStart.length] : afterStep[origin % profiles.length];
    this.buffer.lookAhead(node % this.ringSize, profiles);
    for (let step = 0; step < profiles.length; step++) {
      if (added[step] <= 0) continue;
      const shortlist = ahead[added[step] - 1];
      const cost = costs[profiles[step]];
      if (cost < shortlist.limit) shortlist.add(node * profiles.length + step, cost);
    }
  }

  private write(candidate: number, slot: number): void {
    const { buffer, encodings } = this;
    const steps = this.profiles.length;
    if (candidate >= 0) buffer.turn(Math.floor(candidate / steps) % this.ringSize, candidate % steps, slot);
    else buffer.write(encodings[~candidate % encodings.length], Math.floor(~candidate / encodings.length), slot);
  }

  private isNew(slot: number): boolean {
    const print = this.buffer.fingerprintOf(slot);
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
