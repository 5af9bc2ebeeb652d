import { memoise } from "../../core/collections.js";
import { paint } from "../../imaging/painting.js";
import { BRIGHT, LABEL } from "../../imaging/theme.js";
import { algorithmOf } from "../algorithms/algorithm.js";
import { applyMoves, schemeFor, solvedCube } from "../model/cube.js";
import { invert } from "../model/move.js";
import type { Palette } from "../model/terms.js";
import { COLOUR_ORDER, faceletsInOrder } from "../stickers/layout.js";
import { type Cube3d, drawCube3d } from "./cube-3d.js";
import { drawNet, netLayout } from "./net.js";
import { ROOM, thenArrow } from "./pictures.js";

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

/** How to hold a cube, and the order in which its stickers are typed. */
export function numberedNetPicture(size: number, palette: Palette): Uint8Array {
  const order = faceletsInOrder(COLOUR_ORDER, size);
  const cube = solvedCube(size);
  const captions = order.map((_, facelet) => String(order.indexOf(facelet) + 1));
  const { width, height } = netLayout(ROOM.alone)(size);
  return paint(width + 450, height + 26, (painting) => {
    drawCube3d(painting, { cube }, palette, [210, 350]);
    painting.write("U", 210, 118, 34, LABEL);
    painting.write("F", 130, 560, 34, LABEL);
    painting.write("R", 350, 540, 34, LABEL);
    drawNet(painting, { cube, captions }, palette, ROOM.alone, 430, 6);
  });
}
