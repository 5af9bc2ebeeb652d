import { jobsIn } from "../../core/job.js";
import type { Cube } from "../model/cube.js";
import type { Move } from "../model/move.js";
import type { Method } from "../model/terms.js";
import type { Goal } from "../search/goals.js";
import type { Brief, Found } from "./solver.js";
import { rivalFor, solverFor } from "./table.js";

const job = jobsIn("cube/solvers/jobs");

export const solveJob = job(
  "solve",
  (
    { cube, goal, method, ...brief }: Brief & { cube: Cube; goal: Goal; method?: Method },
    isHurried,
    onProgress,
  ): Found | Promise<Found> => solverFor(cube.size, goal, method).solve(cube, brief, isHurried, onProgress),
);

export const rivalJob = job(
  "rival",
  ({ cube, scrambleLength }: { cube: Cube; scrambleLength: number }): Move[] | undefined =>
    rivalFor(cube.size)?.answer(cube, scrambleLength),
);
