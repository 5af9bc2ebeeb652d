/** For entering a last layer. */

import { paint } from "../../imaging/painting.js";
import { applyMoves, type Cube } from "../model/cube.js";
import { moveOf } from "../model/move.js";
import type { Palette } from "../model/terms.js";
import { drawCube3d } from "./cube-3d.js";
import { drawTop, type Top } from "./top.js";

/** From above, beside the cube as it is held. Both frame the cursor. */
export function lastLayerPicture(top: Top, palette: Palette): Uint8Array {
  const { cube, cursor } = top;
  return paint(980, 560, (painting) => {
    drawTop(painting, top, palette, 540, [10, 10]);
    drawCube3d(painting, { cube, framed: cursor === undefined ? [] : [cursor] }, palette, [772, 280]);
  });
}

/** One cube from the front and from behind. */
export function finishedLayersPicture(cube: Cube, palette: Palette): Uint8Array {
  return paint(980, 460, (painting) => {
    drawCube3d(painting, { cube }, palette, [260, 230]);
    drawCube3d(painting, { cube: applyMoves(cube, [moveOf("y", 2)]) }, palette, [720, 230]);
  });
}
