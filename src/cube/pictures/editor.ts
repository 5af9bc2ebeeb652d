/** The editors' pictures. They are wide and low, so that a phone shows the words above and the controls below too. */

import { memoise, range } from "../../core/collections.js";
import { type Painting, paint } from "../../imaging/painting.js";
import { type Point, roundedSquare } from "../../imaging/shapes.js";
import { ACCENT, BRIGHT, LABEL, PLASTIC } from "../../imaging/theme.js";
import { applyMoves, type Cube, faceletIndex } from "../model/cube.js";
import { faceletsOf } from "../model/geometry.js";
import { moveOf } from "../model/move.js";
import { type Regrip, regripped, regripsOf } from "../model/regrips.js";
import { FACES, type Face, type Palette } from "../model/terms.js";
import { COLOUR_ORDER } from "../stickers/layout.js";
import { drawCube3d } from "./cube-3d.js";
import { drawFace, type Net, netLayout, PLACES } from "./net.js";
import { drawTop, type Top } from "./top.js";

const WIDTH = 960;
/** A face's side in pixels: as the one being entered, on the net beside that, and as one of six to compare. */
const ROOM = { large: 436, small: 102, compared: 304 };

const frameAround = memoise((side: number) => ({
  frame: roundedSquare(side + 24, side / 7 + 12, 13),
  shadow: roundedSquare(side + 32, side / 7 + 16, 20),
}));
const outlineAround = memoise((side: number) => roundedSquare(side + 10, 10, 6));

/** One face, large and with its rows and columns numbered, beside a small net that is unfolded round it. */
export function facePicture(net: Net, face: Face, palette: Palette): Uint8Array {
  const margin = 50;
  return paint(WIDTH, ROOM.large + margin + 14, (painting) => {
    painting.write(face, margin / 2, margin / 2, 40, BRIGHT);
    drawNumberedFace(painting, net, face, palette, margin);
    drawUnfolded(painting, net, face, palette, [margin + ROOM.large + 24, 104]);
  });
}

/** All six faces in the order in which they are entered, which leaves each a third more room than a net does. */
export function facesPicture(net: Net, palette: Palette): Uint8Array {
  const { size } = net.cube;
  const { plate, side, stickerAt } = netLayout(ROOM.compared)(size);
  const [across, labelHeight] = [WIDTH / 3, 44];
  const down = labelHeight + plate;
  return paint(WIDTH, 2 * down + 10, (painting) => {
    [...COLOUR_ORDER].forEach((face, index) => {
      const [middle, top] = [((index % 3) + 0.5) * across, Math.floor(index / 3) * down + labelHeight];
      painting.write(face, middle, top - labelHeight / 2 + 1, 36, LABEL);
      const left = middle - (plate >> 1);
      drawFace(painting, net, face as Face, palette, ROOM.compared, [left, top]);
      // Among so many stickers, a mark alone is easily missed.
      for (const suspect of (net.suspects ?? []).map((facelet) => faceletsOf(size)[facelet])) {
        const [x, y] = stickerAt(suspect, [left, top]);
        if (suspect.face === face) painting.stamp(outlineAround(side), x - 5, y - 5, ACCENT);
      }
    });
  });
}

function drawNumberedFace(painting: Painting, net: Net, face: Face, palette: Palette, margin: number): void {
  const { cube, cursor, suspects = [], doubts = [] } = net;
  const { rim, pitch, side } = netLayout(ROOM.large)(cube.size);
  const startOf = (line: number): number => margin + rim + line * pitch;
  const framed = cursor === undefined ? undefined : faceletsOf(cube.size)[cursor];
  // A mark would hide the colour that the user is to check.
  const others = (marked: readonly number[]): number[] => marked.filter((facelet) => facelet !== cursor);
  const shown = { cube, suspects: others(suspects), doubts: others(doubts) };
  drawFace(painting, shown, face, palette, ROOM.large, [margin, margin]);
  for (const line of range(cube.size)) {
    const middle = startOf(line) + side / 2;
    painting.write(`${line + 1}`, margin / 2 - 2, middle, 38, line === framed?.row ? ACCENT : LABEL);
    painting.write(`${line + 1}`, middle, margin / 2 - 2, 38, line === framed?.column ? ACCENT : LABEL);
  }
  if (!framed) return;
  const [x, y] = [startOf(framed.column), startOf(framed.row)];
  painting.stamp(frameAround(side).shadow, x - 16, y - 16, PLASTIC);
  painting.stamp(frameAround(side).frame, x - 12, y - 12, ACCENT);
}

function drawUnfolded(painting: Painting, net: Net, facing: Face, palette: Palette, [left, top]: Point): void {
  const { cube, suspects = [], doubts = [] } = net;
  const { size } = cube;
  const regrip = regripToFace(facing, size);
  const held = {
    cube: { size, stickers: regripped(cube.stickers, regrip) },
    suspects: suspects.map((facelet) => regrip[facelet]),
    doubts: doubts.map((facelet) => regrip[facelet]),
  };
  const { plate } = netLayout(ROOM.small)(size);
  const pitch = ROOM.small + 6;
  for (const face of FACES) {
    const place = faceletsOf(size)[regrip[faceletIndex(size, face, 0, 0)]].face;
    const [x, y] = [left + PLACES[place][0] * pitch, top + PLACES[place][1] * pitch];
    drawFace(painting, held, place, palette, ROOM.small, [x, y]);
    if (place === "F") painting.stamp(outlineAround(plate), x - 5, y - 5, ACCENT);
    else painting.write(face, x + plate / 2, place === "D" ? y + plate + 24 : y - 24, 34, LABEL);
  }
}

/** The turn of the whole cube that brings a face to the front, the same way up as it is entered. */
function regripToFace(face: Face, size: number): Regrip {
  const [from, to] = [faceletIndex(size, face, 0, 0), faceletIndex(size, "F", 0, 0)];
  return regripsOf(size).find((regrip) => regrip[from] === to) as Regrip;
}

/** The last layer from above, beside the cube as it is held. Both frame the cursor. */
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
