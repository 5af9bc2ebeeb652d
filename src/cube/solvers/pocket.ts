/** The 2x2x2, solved from a table of the distances of all its 3,674,160 positions. */

import { jobsIn } from "../../core/job.js";
import { buildSpace, shortestSolutions } from "../../twisty/search.js";
import type { Move } from "../model/move.js";
import type { Pieces } from "../model/pieces.js";
import type { Metric } from "../model/terms.js";
import { type CubeSpace, cornerOrder, cornerTwists, cubeRules } from "../search/coordinates.js";

function buildPocketSpace(metric: Metric, distances?: Uint8Array): CubeSpace {
  const costOf = ({ turns }: Move): number => (metric === "qtm" && turns === 2 ? 2 : 1);
  return buildSpace({ ...cubeRules(2), costOf }, [[cornerOrder, cornerTwists]], distances && [distances]);
}

const spaces: Partial<Record<Metric, CubeSpace>> = {};

/** It is built on first use, unless that brings the `distances` from a worker. */
export function pocketSpace(metric: Metric, distances?: Uint8Array): CubeSpace {
  spaces[metric] ??= buildPocketSpace(metric, distances);
  return spaces[metric];
}

export const pocketTableJob = jobsIn("cube/solvers/pocket")(
  "pocket table",
  (metric: Metric): Uint8Array => buildPocketSpace(metric).tables[0].distances,
);

/** Up to `limit` shortest solutions. */
export function solvePocket(pieces: Pieces, metric: Metric, limit: number): Move[][] {
  return shortestSolutions(pocketSpace(metric), pieces, limit);
}
