import type { Puzzle } from "../core/puzzle.js";
import { FILM_POOL } from "../imaging/film/film.js";
import { SCAN_POOL } from "../imaging/source.js";
import { cubeText } from "../locales/index.js";
import { solvedCube } from "./model/cube.js";
import { DEFAULT_SIZE, type Metric } from "./model/terms.js";
import { findCase } from "./operations/case.js";
import { check } from "./operations/check.js";
import { draw } from "./operations/draw.js";
import { exercise } from "./operations/exercise.js";
import { scan } from "./operations/scan.js";
import { scramble } from "./operations/scramble.js";
import { solve } from "./operations/solve.js";
import { turn } from "./operations/turn.js";
import { netPicture, stepPicture } from "./pictures/pictures.js";
import { scrambleJob } from "./scramblers/jobs.js";
import { SCRAMBLERS } from "./scramblers/table.js";
import { pocketTableJob } from "./solvers/jobs.js";
import { pocketSpace } from "./solvers/pocket.js";
import { SEARCH_POOL } from "./solvers/pools.js";
import { SOLVERS } from "./solvers/table.js";

export const cube: Puzzle = {
  name: "cube",
  label: (language) => cubeText(language).label,
  pools: [...[...SOLVERS, ...SCRAMBLERS].flatMap(({ pool }) => pool ?? []), SCAN_POOL, FILM_POOL],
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
