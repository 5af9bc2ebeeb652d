import { operation } from "../../core/operation.js";
import { TurnwiseError } from "../../core/problem.js";
import { runJob } from "../../core/services.js";
import { ANIMATE } from "../../imaging/animate.js";
import { cubeText } from "../../locales/index.js";
import { backwards } from "../solvers/backwards.js";
import { solveJob } from "../solvers/jobs.js";
import { sizeImpliedBy, solverFor } from "../solvers/table.js";
import { animationOfSolved } from "./animation.js";
import { impossibleEntry } from "./impossible.js";
import { readCubeInput } from "./input.js";
import { OPTIONS } from "./options.js";
import { pictureOfImpossible } from "./report-parts.js";
import { type Solved, type SolveRequest, solvedBy, solveReport, solveResult } from "./solved.js";

export const solve = operation({
  name: "solve",
  label: (language) => cubeText(language).commands.solve,
  options: {
    /** Applied to `state`, or to a solved cube. */
    scramble: OPTIONS.scramble,
    /** The stickers to start from; a solved cube, white top and green front, when absent. */
    state: OPTIONS.state,
    /** 2 to 7. It follows from `state`, or from the moves, or from `goal` or `method`, or is 3. */
    size: OPTIONS.size,
    /** The order of the faces in `state`, such as `URFDLB`. */
    order: OPTIONS.order,
    /** The whole cube (the default) or a first step. */
    goal: OPTIONS.goal,
    /** `fewest` (the default), or one that people learn. That goes on from any stage that is finished already. */
    method: OPTIONS.method,
    /** The colour at the bottom of a first step or a method. When absent: the best of all six, or white for a beginner. */
    colour: OPTIONS.colour,
    metric: OPTIONS.metric,
    /** `japanese` changes the colour scheme of a cube that is not given in colours. */
    palette: OPTIONS.palette,
    animate: ANIMATE,
  },
  example: { scramble: "R U R' F2 D" },
  spoils: true,

  check(values): SolveRequest {
    const { scramble, state, goal, method, colour, metric } = values;
    if (scramble === undefined && state === undefined) {
      throw new TurnwiseError({ code: "missing-option", options: ["scramble", "state"] });
    }
    const input = readCubeInput(values, scramble, "scramble", sizeImpliedBy(goal, method));
    const solver = solverFor(input.start.size, goal, method);
    const { diagnosis } = input;
    if (diagnosis) {
      const notes = input.notes.filter(({ code }) => code === "symbols" || code === "uneven-faces");
      throw new TurnwiseError({ ...impossibleEntry(input.start, diagnosis, input.spelling), notes });
    }
    // A search that is exact has no use for the scramble backwards.
    const wantsBackwards = solver.goal === "solved" && !solver.method && !solver.challenge?.isOptimal;
    return { input, solver, colour, metric, known: wantsBackwards ? backwards(input.start, input.moves) : undefined };
  },

  async run(request, services): Promise<Solved> {
    const { input, solver, colour, metric, known } = request;
    const task = { cube: input.end, goal: solver.goal, method: solver.method, colour, metric, known };
    const pool = solver.isQuick?.(input.end, task) ? undefined : solver.pool;
    return solvedBy(request, await runJob(solveJob, task, pool, services));
  },

  result: solveResult,
  report: solveReport,
  animation: animationOfSolved,
  illustrate: pictureOfImpossible,
});
