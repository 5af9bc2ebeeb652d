import type { Puzzle } from "../core/puzzle.js";
import { ANIMATION_POOL } from "../imaging/animation/clip.js";
import { SCAN_POOL } from "../imaging/source.js";
import { cubeText } from "../locales/index.js";
import { solvedCube } from "./model/cube.js";
import { DEFAULT_SIZE, type Metric } from "./model/terms.js";
import { findCase } from "./operations/case.js";
import { check } from "./operations/check/check.js";
import { draw } from "./operations/draw/draw.js";
import { scan } from "./operations/scan/scan.js";
import { scramble } from "./operations/scramble/scramble.js";
import { solve } from "./operations/solve/solve.js";
import { exercise } from "./operations/turn/exercise.js";
import { turn } from "./operations/turn/turn.js";
import { netPicture, stepPicture } from "./pictures/pictures.js";
import { SCRAMBLERS, scrambleJob } from "./scramblers/table.js";
import { pocketSpace, pocketTableJob } from "./solvers/pocket.js";
import { SEARCH_POOL } from "./solvers/solver.js";
import { SOLVERS } from "./solvers/table.js";

export const cube: Puzzle = {
  name: "cube",
  label: (language) => cubeText(language).label,
  pools: [...[...SOLVERS, ...SCRAMBLERS].flatMap(({ pool }) => pool ?? []), SCAN_POOL, ANIMATION_POOL],
  operations: [turn, solve, scan, findCase, scramble, check, draw],
  filter: exercise,

  /** Resolves when the commonest table is there. The others follow. */
  async prepareTables(services) {
    const pool = services.pool(SEARCH_POOL);
    const fetchPocketTable = async (metric: Metric): Promise<void> => {
      pocketSpace(metric, await pool.run(pocketTableJob, metric));
    };
    await fetchPocketTable("htm");
    // A first scramble builds the 3x3x3's tables in the worker.
    pool
      .run(scrambleJob, { size: 3, kind: "wca", count: 1 })
      .then(() => fetchPocketTable("qtm"))
      .catch(() => undefined);
  },

  preparePictures() {
    for (const size of [2, DEFAULT_SIZE]) netPicture({ cube: solvedCube(size) }, "standard");
    stepPicture({ cube: solvedCube(DEFAULT_SIZE) }, undefined, "standard");
  },
};
