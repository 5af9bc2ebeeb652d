/**
 * A sum of distances misleads: a cube with all but two centres in place is far from done, and one in the middle of
 * the right moves looks a mess. So each profile's cost is measured, by how often random walks from the goal pass it.
 */

import { Panel } from "./heuristic.js";
import type { CountedGauge, Goal, Phase } from "./phase.js";
import { type Step, turnsAddedBy } from "./steps.js";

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
