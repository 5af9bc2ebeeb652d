/** A phase of a reduction, and how its costs are measured. */

import { memoise } from "../../../core/collections.js";
import type { Cube } from "../../model/cube.js";
import type { Move } from "../../model/move.js";
import { type CountedHeuristic, type Goal, type Heuristic, StateBuffer } from "./heuristic.js";
import { type Step, turnsAddedBy } from "./steps.js";

/** A goal, and the steps that keep what earlier phases reached. */
export interface Phase {
  readonly steps: readonly Step[];
  readonly heuristics: readonly Heuristic[];
  /** For each profile, how far from the goal its states seem. */
  readonly costs: Uint16Array;
}

/** The limits of a phase's beam search. */
export interface Effort {
  /** How many states are expanded at each length. */
  readonly width: number;
  /** No state is expanded that costs this much more than the cheapest. That saves time near the goal. */
  readonly margin?: number;
  /** How many ways to the goal are enough for the next phase to choose from. */
  readonly endings: number;
  /** How many turns longer than the shortest one they may be. */
  readonly slack: number;
  /** The most turns to try. Without it, the search goes on for as long as it comes closer. */
  readonly longest?: number;
}

/** A cube, and how it came about. */
export interface Route {
  readonly cube: Cube;
  /** The moves of each phase so far. */
  readonly legs: readonly (readonly Move[])[];
  /** The number of turns in those moves. */
  readonly length: number;
}

/** A phase, before its tables are computed. */
interface Plan {
  readonly steps: readonly Step[];
  readonly heuristics: (goal: Goal, steps: readonly Step[]) => CountedHeuristic[];
  readonly effort: Effort;
}

/** Each phase has fewer steps than the last, and ends once the next one's can solve the pieces that it tracks. */
export interface Reduction {
  /** The cubes that count as solved, with each sticker given as the number of its face. */
  readonly solved: readonly Cube[];
  readonly plans: readonly Plan[];
}

/** A reduction's phases by their numbers. Each is computed on first use, and kept. */
export const phasesOf = memoise(({ solved, plans }: Reduction) =>
  memoise((index: number): Phase => {
    const { steps } = plans[index];
    const later = plans[index + 1]?.steps ?? [];
    const laterSteps = later.map(([{ name }]) => steps.findIndex(([move]) => move.name === name));
    const goal = { steps, cubes: solved, laterSteps };
    const heuristics = plans[index].heuristics(goal, steps);
    return { steps, heuristics, costs: costsOf(heuristics, visitsFrom(goal, heuristics)) };
  }),
);

const WALKS = 10_000;
const WALK_LENGTH = 14;
/** Each further step of a walk multiplies the weight of a visit by this. */
const DISCOUNT = 0.8;
/** The visits that are assumed for a profile that no walk passed, so that its cost is finite. */
const UNSEEN = 1e-4;
/** A cost is a logarithm, in whole numbers of this size. */
const RESOLUTION = 1 / 8;

/**
 * A sum of distances misleads: a cube with all but two centres in place is far from done, and one in the middle of the
 * right moves looks a mess. So a profile costs more the less often random walks from the goal pass each of its states.
 * The goal alone costs nothing.
 */
function costsOf(heuristics: readonly CountedHeuristic[], visits: Float64Array): Uint16Array {
  const counts = heuristics.reduce(
    (outer, { distribution }) => outer.flatMap((many) => distribution.map((each) => many * each)),
    [1],
  );
  const costOf = (profile: number): number => Math.log((WALKS * counts[profile]) / (visits[profile] + UNSEEN));
  return Uint16Array.from(counts, (_, profile) => (profile === 0 ? 0 : Math.max(costOf(profile) / RESOLUTION, 1)));
}

function visitsFrom({ steps, cubes, laterSteps }: Goal, heuristics: readonly CountedHeuristic[]): Float64Array {
  const visits = new Float64Array(heuristics.reduce((count, { levels }) => count * levels, 1));
  const added = [...steps, []].map((step) => turnsAddedBy(steps)(step.at(-1)));
  const random = fixedRandom();
  // Slots 0 and 1 alternately hold a state at the goal, and 2 and 3 the walk away from it.
  const buffer = new StateBuffer(heuristics, 4);
  for (const cube of cubes) {
    buffer.write(buffer.read(cube), 0, 0);
    for (let walk = 0; walk < WALKS / cubes.length; walk++) {
      if (laterSteps.length > 0)
        for (const slot of [0, 1]) buffer.turn(slot, laterSteps[random(laterSteps.length)], slot ^ 1);
      for (let length = 0, weight = 1, slot = 0, last = steps.length; length < WALK_LENGTH; ) {
        const step = random(steps.length);
        if (added[last][step] <= 0) continue;
        const next = 2 + (length % 2);
        buffer.turn(slot, step, next);
        const profile = buffer.profileOf(next);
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
