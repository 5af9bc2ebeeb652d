import { lazy, range } from "../../core/collections.js";
import { paint } from "../../imaging/painting.js";
import { arrow } from "../../imaging/shapes.js";
import { ACCENT, BRIGHT, LABEL } from "../../imaging/theme.js";
import { type Cube, solvedCube } from "../model/cube.js";
import { faceletsOf } from "../model/geometry.js";
import type { Move } from "../model/move.js";
import type { Face, Palette } from "../model/terms.js";
import { COLOUR_ORDER, faceletsInOrder } from "../stickers/order.js";
import { drawCube3d } from "./cube-3d.js";
import { drawFace, drawNet, type Net, netLayout } from "./net.js";

const MARGIN = 20;
/** The room that each face gets: on its own net, on one of several, and beside another view; and as that view. */
export const ROOM = { alone: 184, several: 150, beside: 116, closeUp: 420 };

export function netPicture(net: Net, palette: Palette): Uint8Array {
  const { width, height } = netLayout(ROOM.alone)(net.cube.size);
  return paint(width + 2 * MARGIN, height + MARGIN + 6, (painting) => {
    drawNet(painting, net, palette, ROOM.alone, MARGIN, 6);
  });
}

export const thenArrow = lazy(() =>
  arrow(
    [
      [-24, 0],
      [4, 0],
    ],
    11,
  ),
);

export function beforeAfterPicture(before: Net, after: Net, palette: Palette): Uint8Array {
  const { width, height, labelHeight } = netLayout(ROOM.several)(before.cube.size);
  const gap = 84;
  return paint(2 * (width + MARGIN) + gap, height + MARGIN + 6, (painting) => {
    drawNet(painting, before, palette, ROOM.several, MARGIN, 6);
    painting.stampAll(thenArrow(), MARGIN + width + gap / 2, 6 + ((height + labelHeight) >> 1), BRIGHT);
    drawNet(painting, after, palette, ROOM.several, MARGIN + width + gap, 6);
  });
}

/** One net, or several numbered ones in two columns. */
export function netsPicture(cubes: readonly Cube[], palette: Palette): Uint8Array {
  if (cubes.length === 1) return netPicture({ cube: cubes[0] }, palette);
  const { width, height } = netLayout(ROOM.several)(cubes[0].size);
  const [across, down] = [width + 2 * MARGIN, height + MARGIN + 6];
  return paint(2 * across, Math.ceil(cubes.length / 2) * down, (painting) => {
    cubes.forEach((cube, index) => {
      const [left, top] = [(index % 2) * across + MARGIN, (index >> 1) * down + 6];
      drawNet(painting, { cube }, palette, ROOM.several, left, top);
      painting.write(`${index + 1}`, left + ROOM.several / 2, top + 100, 72, LABEL);
    });
  });
}

/** The cube in 3D with the move to make next, beside its net. */
export function stepPicture(net: Net, move: Move | undefined, palette: Palette): Uint8Array {
  return paint(980, 500, (painting) => {
    drawCube3d(painting, { cube: net.cube, move }, palette, [222, 250]);
    drawNet(painting, net, palette, ROOM.beside, 474, 26);
    if (move) painting.write(move.name, 840, 96, move.name.length > 4 ? 56 : 88, BRIGHT);
  });
}

/** One face, large and with its rows and columns numbered, beside the net. */
export function closeUpPicture(net: Net, face: Face, palette: Palette): Uint8Array {
  const { size } = net.cube;
  const framed = net.cursor === undefined ? undefined : faceletsOf(size)[net.cursor];
  const { rim, pitch, side } = netLayout(ROOM.closeUp)(size);
  const margin = 58;
  return paint(1010, 500, (painting) => {
    drawFace(painting, net, face, palette, ROOM.closeUp, [margin, margin]);
    painting.write(face, margin / 2, margin / 2, 40, BRIGHT);
    for (const line of range(size)) {
      const middle = margin + rim + line * pitch + side / 2;
      painting.write(`${line + 1}`, margin / 2, middle, 34, line === framed?.row ? ACCENT : LABEL);
      painting.write(`${line + 1}`, middle, margin / 2, 34, line === framed?.column ? ACCENT : LABEL);
    }
    drawNet(painting, net, palette, ROOM.beside, 508, 26);
  });
}

/** How to hold a cube, and the order in which its stickers are typed. */
export function numberedNetPicture(size: number, palette: Palette): Uint8Array {
  const order = faceletsInOrder(COLOUR_ORDER, size);
  const cube = solvedCube(size);
  const captions = order.map((_, facelet) => String(order.indexOf(facelet) + 1));
  const { width, height } = netLayout(ROOM.alone)(size);
  return paint(width + 450, height + MARGIN + 6, (painting) => {
    drawCube3d(painting, { cube }, palette, [210, 350]);
    painting.write("U", 210, 118, 34, LABEL);
    painting.write("F", 130, 560, 34, LABEL);
    painting.write("R", 350, 540, 34, LABEL);
    drawNet(painting, { cube, captions }, palette, ROOM.alone, 430, 6);
  });
}
