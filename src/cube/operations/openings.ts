/** The hints of blindfolded and fewest-moves scrambles. */

import { ranked } from "../../core/collections.js";
import type { Report } from "../../core/report.js";
import type { Services } from "../../core/services.js";
import type { CubeText } from "../../locales/index.js";
import { applyMoves, type Cube, gripOf, schemeFor } from "../model/cube.js";
import { formatMoves } from "../model/move.js";
import type { Palette } from "../model/terms.js";
import { memoOf } from "../solvers/blindfold.js";
import { edgeOrientationJob } from "../solvers/edge-orientation.js";
import { SEARCH_POOL } from "../solvers/pools.js";
import { pictureOfNet } from "./report-parts.js";

/** One pair of letters. */
const TARGETS_IN_A_HINT = 2;

export function memoHint(cube: Cube, palette: Palette, text: CubeText): Report {
  const { rotation, tracings, hasParity } = memoOf(cube, schemeFor(palette));
  const held = applyMoves(cube, rotation);
  const words = text.practice.memo;
  return {
    lines: [
      { text: words.heading, style: "heading" },
      { text: words.orient(cube.size, formatMoves(rotation)) },
      ...tracings.map((tracing) => ({
        text: words.targets(
          { ...tracing, targets: tracing.targets.slice(0, TARGETS_IN_A_HINT) },
          tracing.targets.length < TARGETS_IN_A_HINT,
        ),
      })),
      { text: words.parity(hasParity) },
      { text: words.letters, style: "small" },
    ],
    picture: pictureOfNet({ cube: held }, palette, text),
  };
}

export async function edgeOrientationHint(cube: Cube, text: CubeText, services: Services): Promise<Report> {
  const found = await services.pool(SEARCH_POOL).run(edgeOrientationJob, cube);
  const words = text.practice.edges;
  return {
    lines: [
      { text: words.heading, style: "heading" },
      { text: text.report.hold(gripOf(cube)) },
      ...ranked(found, ({ moves }) => -moves.length).map((way) => ({
        text: words.axis(way),
        code: formatMoves(way.moves),
      })),
    ],
  };
}
