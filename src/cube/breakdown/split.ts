/** What each method makes of a solve, before it is cut into stages. */

import type { Frame, Moment } from "./timeline.js";

export type SolveMethod = "cfop" | "roux" | "beginner" | "cll" | "ortega" | "eg";

/** Each is named after what it reaches. */
export type SplitName =
  | ("cross" | "pair" | "oll" | "pll")
  | ("block" | "second-block" | "cmll" | "lse")
  | ("layer" | "middle-layer" | "top-cross" | "top-face" | "top-corners" | "top-edges")
  | ("face" | "cll" | "pbl" | "eg");

export interface Checkpoint {
  readonly name: SplitName;
  /** Undefined where the solve never gets there. */
  readonly at: Moment | undefined;
  /** Below the last layer: the slots of all the pieces that are finished. */
  readonly built?: readonly number[];
  /** The pairs that it adds, as places in PAIRS. */
  readonly pairs?: readonly number[];
  /** It passes through the halfway point of a two-look last layer. */
  readonly isTwoLook?: boolean;
}

export interface Split {
  readonly method: SolveMethod;
  readonly frame: Frame;
  readonly checkpoints: readonly Checkpoint[];
}

/** The fewest turns of a pair's insertion and of an algorithm. Anything shorter is not a stage of its own. */
export const SHORTEST = { insertion: 3, algorithm: 6 };

/** How many stages after the first take real work. Any solution passes checkpoints in its last few turns. */
export function workedStages(checkpoints: readonly Checkpoint[]): number {
  return checkpoints.filter(({ at }, index) => {
    const from = checkpoints[index - 1]?.at;
    return at && from && at.turns - from.turns >= SHORTEST.insertion;
  }).length;
}
