import { memoise } from "../../core/collections.js";
import type { Cube } from "../model/cube.js";
import type { Move } from "../model/move.js";
import type { Gauge } from "./heuristic.js";
import { type CountedGauge, type Goal, Panel } from "./heuristic.js";
import { type Step, turnsAddedBy } from "./steps.js";

/** A goal, and the steps that keep what earlier phases reached. */
export interface Phase {
  readonly steps: readonly Step[];
  readonly gauges: readonly Gauge[];
  /** How far from the goal a cube seems, by its profile: the levels of all the gauges, as the digits of a number. */
  readonly costs: Uint16Array;
}

/** How much searching a phase is worth. */
export interface Effort {
  /** How many states of each length are followed up. */
  readonly width: number;
  /** None is followed up that costs this much more than the cheapest. That saves time near the goal. */
  readonly margin?: number;
  /** How many ways to the goal are enough for the next phase to choose from. */
  readonly endings: number;
  /** How many turns longer than the shortest one they may be. */
  readonly slack: number;
  /** The most turns that it is worth. With none, it goes on while it comes closer. */
  readonly longest?: number;
}

/** A cube, and how it came about. */
export interface Route {
  readonly cube: Cube;
  /** The moves of each phase so far. */
  readonly legs: readonly (readonly Move[])[];
  /** Their turns. */
  readonly length: number;
}

/** A phase, before its tables are computed. */
interface Plan {
  readonly steps: readonly Step[];
  readonly gauges: (goal: Goal, steps: readonly Step[]) => CountedGauge[];
  readonly effort: Effort;
}

/** Phases that each have fewer steps than the last. Each ends where the next one's steps can solve what it watches. */
export interface Reduction {
  /** With the faces' numbers for colours. */
  readonly solved: readonly Cube[];
  readonly plans: readonly Plan[];
}

/** A reduction's phases by their numbers. Each is computed on first use, and kept. */
export const phasesOf = memoise(({ solved, plans }: Reduction) =>
  memoise((index: number): Phase => {
    const { steps, gauges } = plans[index];
    const later = plans[index + 1]?.steps ?? [];
    const laterSteps = later.map(([{ name }]) => steps.findIndex(([move]) => move.name === name));
    const goal = { cubes: solved, laterSteps };
    return calibrated(steps, gauges(goal, steps), goal);
  }),
);

/**
 * A sum of distances misleads: a cube with all but two centres in place is far from done, and one in the middle of
 * the right moves looks a mess. So each profile's cost is measured, by how often random walks from the goal pass it.
 */

const WALKS = 10_000;
const WALK_LENGTH = 14;
/** A visit counts this much of one that comes a step sooner. */
const DISCOUNT = 0.8;
/** What is granted to a profile that no walk passed. */
const UNSEEN = 1e-4;
/** A cost is a logarithm, in whole numbers of this size. */
const RESOLUTION = 1 / 8;

export function calibrated(steps: readonly Step[], gauges: readonly CountedGauge[], goal: Goal): Phase {
  return { steps, gauges, costs: costsOf(gauges, visitsFrom(goal, steps, gauges)) };
}

/** The fewer visits to each state of a profile, the more it costs. The goal alone costs nothing. */
function costsOf(gauges: readonly CountedGauge[], visits: Float64Array): Uint16Array {
  const counts = gauges.reduce((outer, { census }) => outer.flatMap((many) => census.map((each) => many * each)), [1]);
  const costOf = (profile: number): number => Math.log((WALKS * counts[profile]) / (visits[profile] + UNSEEN));
  return Uint16Array.from(counts, (_, profile) => (profile === 0 ? 0 : Math.max(costOf(profile) / RESOLUTION, 1)));
}

function visitsFrom(
  { cubes, laterSteps }: Goal,
  steps: readonly Step[],
  gauges: readonly CountedGauge[],
): Float64Array {
  const visits = new Float64Array(gauges.reduce((count, { levels }) => count * levels, 1));
  const added = [...steps, []].map((step) => turnsAddedBy(steps)(step.at(-1)));
  const random = fixedRandom();
  // Two slots take turns for a state at the goal, and two for the walk away from it.
  const panel = new Panel(gauges, 4);
  for (const cube of cubes) {
    panel.write(panel.read(cube), 0, 0);
    for (let walk = 0; walk < WALKS / cubes.length; walk++) {
      if (laterSteps.length > 0)
        for (const slot of [0, 1]) panel.turn(slot, laterSteps[random(laterSteps.length)], slot ^ 1);
      for (let length = 0, weight = 1, slot = 0, last = steps.length; length < WALK_LENGTH; ) {
        const step = random(steps.length);
        if (added[last][step] <= 0) continue;
        const next = 2 + (length % 2);
        panel.turn(slot, step, next);
        const profile = panel.profileOf(next);
        if (profile === 0) continue;
        visits[profile] += weight;
        weight *= DISCOUNT;
        slot = next;
        last = step;
        length++;
      }
    }
  }
  return visits;
}

/** The same numbers on every run, so that a cube always gets the same answer. */
function fixedRandom(): (bound: number) => number {
  let state = 1;
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return ((state >>> 16) * bound) >>> 16;
  };
}
