import { lowerBound, solutionsOfLength } from "../../twisty/search/search.js";
import { buildSpace, type Space } from "../../twisty/search/space.js";
import { type Move, POCKET_MOVES } from "../model/move.js";
import type { Pieces } from "../model/pieces.js";
import type { Metric } from "../model/terms.js";
import { cornerOrder, cornerTwists } from "../search/coordinates.js";

const spaces: Partial<Record<Metric, Space>> = {};

/** The distance of every one of the 2x2x2's 3,674,160 positions, a byte each. It is kept from first use. */
export function pocketSpace(metric: Metric, distances?: Uint8Array): Space {
  spaces[metric] ??= buildPocketSpace(metric, distances);
  return spaces[metric];
}

export function buildPocketSpace(metric: Metric, distances?: Uint8Array): Space {
  const tables = [[cornerOrder, cornerTwists]] as const;
  return buildSpace({ size: 2, moves: POCKET_MOVES, tables, quarterTurns: metric === "qtm" }, distances && [distances]);
}

/** Up to `limit` shortest solutions of a 2x2x2. */
export function solvePocket(pieces: Pieces, metric: Metric, limit: number): Move[][] {
  const space = pocketSpace(metric);
  return solutionsOfLength(space, pieces, lowerBound(space, pieces), limit);
}
