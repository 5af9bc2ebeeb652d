import { memoise } from "../../core/collections.js";
import { paint } from "../../imaging/painting.js";
import { BRIGHT } from "../../imaging/theme.js";
import { algorithmOf } from "../algorithms/algorithm.js";
import { applyMoves, schemeFor, solvedCube } from "../model/cube.js";
import { invert } from "../model/move.js";
import type { Palette } from "../model/terms.js";
import { type Cube3d, drawCube3d } from "./cube-3d.js";
import { thenArrow } from "./pictures.js";

const { moves: SOLUTION } = algorithmOf("L2 B' U F2 D' L B2 U' F D R U R");
const PITCH = 490;

/** A cube scrambled, at its last move and solved. A wide picture leaves a phone room for the buttons under it. */
export const welcomePicture = memoise((palette: Palette): Uint8Array => {
  const solved = solvedCube(3, schemeFor(palette));
  const last = SOLUTION.slice(-1);
  const scenes: Cube3d[] = [
    { cube: applyMoves(solved, invert(SOLUTION)) },
    { cube: applyMoves(solved, invert(last)), move: last[0] },
    { cube: solved },
  ];
  return paint(scenes.length * PITCH, 460, (painting) => {
    scenes.forEach((scene, index) => {
      drawCube3d(painting, scene, palette, [(index + 0.5) * PITCH, 230]);
      if (index > 0) painting.stampAll(thenArrow(), index * PITCH, 230, BRIGHT);
    });
  });
});
