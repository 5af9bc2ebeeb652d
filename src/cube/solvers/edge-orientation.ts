/** How most fewest-moves solutions of a 3x3x3 start. */

import { lazy } from "../../core/collections.js";
import { jobsIn } from "../../core/job.js";
import { buildSpace, shortestSolutions } from "../../twisty/search.js";
import { heldPieces } from "../cases/layers.js";
import { asOuterBlocks } from "../model/blocks.js";
import { applyMoves, type Cube } from "../model/cube.js";
import { type Move, moveOf } from "../model/move.js";
import { CORNER_COUNT, twistOf } from "../model/pieces.js";
import { cubeRules, edgeFlips } from "../search/coordinates.js";

export interface EdgeOrientation {
  /** The faces that need no more quarter turns afterwards. */
  readonly axis: string;
  readonly badEdges: number;
  /** A shortest way, for the cube as it lies. */
  readonly moves: readonly Move[];
}

/** Each with the rotation that brings it to the front and back. */
const AXES = { "F/B": [], "R/L": [moveOf("y")], "U/D": [moveOf("x")] };

const flipSpace = lazy(() => buildSpace(cubeRules(3), [[edgeFlips, () => 0]]));

export const edgeOrientationJob = jobsIn("cube/solvers/edge-orientation")(
  "edge orientation",
  (cube: Cube): EdgeOrientation[] =>
    Object.entries(AXES).map(([axis, rotation]) => {
      const pieces = heldPieces(applyMoves(cube, rotation));
      const [moves] = shortestSolutions(flipSpace(), pieces, 1);
      const badEdges = pieces.slice(CORNER_COUNT).filter(twistOf).length;
      return { axis, badEdges, moves: asOuterBlocks([...rotation, ...moves], 3) };
    }),
);
