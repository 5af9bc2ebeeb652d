import { availableParallelism } from "node:os";
import type { PoolPlan } from "../../core/pool.js";

const SEARCH_THREADS = Math.min(availableParallelism(), 2);

export const SEARCH_POOL: PoolPlan = {
  name: "search",
  runsIn: "thread",
  workers: SEARCH_THREADS,
  keptWorkers: 1,
  idleMs: 30_000,
  megabytes: 40,
  queue: 16 * SEARCH_THREADS,
  waitMs: 120_000,
  deadlineMs: 10_000,
};

/** For sizes 4 to 7. Its worker goes when it is idle, with all its tables. */
export const BIG_POOL: PoolPlan = {
  // Admins' dashboards know it by this name.
  name: "fourByFour",
  runsIn: "process",
  workers: 1,
  keptWorkers: 0,
  idleMs: 20_000,
  megabytes: 95,
  queue: 8,
  waitMs: 300_000,
  deadlineMs: 90_000,
};
