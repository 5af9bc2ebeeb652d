import type { PoolPlan } from "../../core/pool.js";
import { TurnwiseError } from "../../core/problem.js";
import type { Move } from "../model/move.js";
import type { ScrambleKind } from "../model/terms.js";
import { SEARCH_POOL } from "../solvers/table.js";
import { scrambleFour } from "./four.js";
import type { Random } from "./random-state.js";
import { scrambleBig, scramblePocket, scrambleThree } from "./scramble.js";

/** How to scramble some sizes of cube. */
export interface Scrambler {
  readonly sizes: readonly number[];
  readonly kinds: readonly ScrambleKind[];
  /** Absent where it answers at once, on the caller's thread. */
  readonly pool?: PoolPlan;
  scramble(request: { size: number; kind: ScrambleKind }, random: Random): Move[] | Promise<Move[]>;
}

/** Its worker goes when it is idle, with all the memory of `cubing`'s tables. */
const FOUR_POOL: PoolPlan = {
  name: "fourByFour",
  runsIn: "process",
  workers: 1,
  keptWorkers: 0,
  idleMs: 20_000,
  megabytes: 95,
  queue: 4,
  waitMs: 30_000,
  deadlineMs: 90_000,
};

export const SCRAMBLERS: readonly Scrambler[] = [
  { sizes: [2], kinds: ["wca", "bld", "ll"], scramble: ({ kind }, random) => scramblePocket(kind, random) },
  {
    sizes: [3],
    kinds: ["wca", "bld", "fmc", "ll"],
    pool: SEARCH_POOL,
    scramble: ({ kind }, random) => scrambleThree(kind, random),
  },
  { sizes: [4], kinds: ["wca", "bld"], pool: FOUR_POOL, scramble: scrambleFour },
  { sizes: [5, 6, 7], kinds: ["wca", "bld"], scramble: ({ size }, random) => scrambleBig(size, random) },
];

export function scramblerFor(size: number, kind: ScrambleKind): Scrambler {
  const ofKind = SCRAMBLERS.filter(({ kinds }) => kinds.includes(kind));
  const scrambler = ofKind.find(({ sizes }) => sizes.includes(size));
  if (scrambler) return scrambler;
  throw new TurnwiseError({ code: "unsupported-kind", kind, sizes: ofKind.flatMap(({ sizes }) => sizes) });
}
