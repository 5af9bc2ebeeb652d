import { availableParallelism } from "node:os";
import type { PoolPlan } from "../../core/pool.js";
import { TurnwiseError } from "../../core/problem.js";
import { applyMoves, type Cube, isSolved } from "../model/cube.js";
import { type Pieces, solvablePieces } from "../model/pieces.js";
import { DEFAULT_SIZE } from "../model/terms.js";
import { FIRST_STEPS, type Goal, HINT_GOALS, type HintGoal } from "../search/goals.js";
import { crossLengths, findHints, maskedFor, reachesGoal } from "./hints.js";
import { addsPair, findPairs, maskedForPair } from "./pair.js";
import { solvePocket } from "./pocket.js";
import { flatSolution, movesOf, type Rival, type Solver } from "./solver.js";
import { beatScramble, solveThree } from "./three.js";

const MOST_SOLUTIONS = 4;
const SEARCH_THREADS = Math.min(availableParallelism(), 2);

export const SEARCH_POOL: PoolPlan = {
  name: "search",
  runsIn: "thread",
  workers: SEARCH_THREADS,
  keptWorkers: 1,
  idleMs: 30_000,
  megabytes: 40,
  queue: 16 * SEARCH_THREADS,
  waitMs: 10_000,
  deadlineMs: 10_000,
};

const piecesIn = (cube: Cube): Pieces => solvablePieces(cube) as Pieces;
const endsSolved: Solver["works"] = (cube, solution) => isSolved(applyMoves(cube, movesOf(solution)));

function firstStep(goal: HintGoal): Solver {
  return {
    size: FIRST_STEPS[goal].size,
    goal,
    pool: SEARCH_POOL,
    metrics: ["htm"],
    solve: (cube, { colour }) => ({
      solutions: findHints(cube, goal, colour, MOST_SOLUTIONS),
      proved: true,
      lengths: goal === "cross" && !colour ? crossLengths(cube) : undefined,
    }),
    works: (cube, solution) => reachesGoal(cube, goal, solution),
    mask: (cube, solution) => maskedFor(cube, goal, solution),
  };
}

/** All that can be solved. The choices that are offered, the refusals and the size of a goal follow from these rows. */
export const SOLVERS: readonly Solver[] = [
  {
    size: 2,
    goal: "solved",
    metrics: ["htm", "qtm"],
    solve: (cube, { metric }) => ({
      solutions: solvePocket(piecesIn(cube), metric, MOST_SOLUTIONS).map((moves) => flatSolution("solved", moves)),
      proved: true,
    }),
    works: endsSolved,
    challenge: { hint: "layer", isOptimal: true, answer: (cube) => solvePocket(piecesIn(cube), "htm", 1)[0] },
  },
  {
    size: 3,
    goal: "solved",
    pool: SEARCH_POOL,
    metrics: ["htm"],
    solve(cube, _, isHurried) {
      const { moves, optimal } = solveThree(piecesIn(cube), isHurried);
      return { solutions: [flatSolution("solved", moves)], proved: optimal };
    },
    works: endsSolved,
    challenge: { hint: "cross", isOptimal: false, answer: (cube, length) => beatScramble(piecesIn(cube), length) },
  },
  ...HINT_GOALS.map(firstStep),
  {
    size: 3,
    goal: "pair",
    pool: SEARCH_POOL,
    metrics: ["htm"],
    solve: (cube, { colour }) => ({ solutions: findPairs(cube, colour, MOST_SOLUTIONS), proved: true }),
    works: addsPair,
    mask: maskedForPair,
  },
];

export const GOALS = [...new Set(SOLVERS.map(({ goal }) => goal))];
export const SOLVED_SIZES = [...new Set(SOLVERS.map(({ size }) => size))];

export function sizesFor(goal: Goal): number[] {
  return SOLVERS.filter((solver) => solver.goal === goal).map(({ size }) => size);
}

export function firstStepsOf(size: number): Goal[] {
  return GOALS.filter((goal) => goal !== "solved" && sizesFor(goal).includes(size));
}

/** The size to take where nothing in the input shows one. */
export function sizeImpliedBy(goal: Goal): number {
  const sizes = sizesFor(goal);
  return sizes.includes(DEFAULT_SIZE) ? DEFAULT_SIZE : sizes[0];
}

export function solverFor(size: number, goal: Goal): Solver {
  const solver = SOLVERS.find((row) => row.size === size && row.goal === goal);
  if (solver) return solver;
  throw new TurnwiseError(
    SOLVED_SIZES.includes(size) ? { code: "unsupported-goal", goal, size } : { code: "unsupported-size", size },
  );
}

export function rivalFor(size: number): Rival | undefined {
  return SOLVERS.find((row) => row.size === size && row.challenge)?.challenge;
}
