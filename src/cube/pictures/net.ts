import { memoise } from "../../core/collections.js";
import type { Painting } from "../../imaging/painting.js";
import { disc, type Point, roundedSquare } from "../../imaging/shapes.js";
import { ACCENT, BRIGHT, LABEL, PLASTIC, textColourOn } from "../../imaging/theme.js";
import type { Cube } from "../model/cube.js";
import { type Facelet, faceletsOf } from "../model/geometry.js";
import { FACES, type Face, type Palette } from "../model/terms.js";
import { letterOn, stickerColours } from "./colours.js";

export interface Net {
  readonly cube: Cube;
  /** Stickers to mark with a "!". */
  readonly suspects?: readonly number[];
  /** Stickers whose colour is a guess, to mark with a "?". */
  readonly doubts?: readonly number[];
  /** The sticker to frame; its face's label is highlighted too. */
  readonly cursor?: number;
  /** What to write on each sticker. */
  readonly captions?: readonly string[];
}

/** Where each face goes when the cube is unfolded round its front. */
export const PLACES: Record<Face, readonly [column: number, row: number]> = {
  U: [1, 0],
  L: [0, 1],
  F: [1, 1],
  R: [2, 1],
  B: [3, 1],
  D: [1, 2],
};

/** For the room that a face may take and a cube's size: a net's measurements and shapes, all on whole pixels. */
export const netLayout = memoise((room: number) =>
  memoise((size: number) => {
    const seam = Math.max(2, Math.round(room / (8 * size + 16)));
    const rim = seam + 1;
    const pitch = Math.floor((room - 2 * rim + seam) / size);
    const side = pitch - seam;
    const plate = size * pitch - seam + 2 * rim;
    const [gap, labelHeight] = [Math.round(room / 18), Math.round(room / 11) + 18];
    const radius = Math.round(side / 7);
    const faceAt = (face: Face): [number, number] => [
      PLACES[face][0] * (room + gap) + ((room - plate) >> 1),
      PLACES[face][1] * (room + labelHeight) + labelHeight,
    ];
    return {
      width: 4 * room + 3 * gap,
      height: 3 * (room + labelHeight),
      labelHeight,
      plate,
      side,
      rim,
      pitch,
      radius,
      faceAt,
      stickerAt: ({ row, column }: Facelet, [x, y]: Point): Point => [x + rim + column * pitch, y + rim + row * pitch],
      plateShape: roundedSquare(plate, radius + rim),
      stickerShape: roundedSquare(side, radius),
    };
  }),
);

const marksFor = memoise((side: number) => ({
  badge: disc(side * 0.3),
  badgeRim: disc(side * 0.3 + Math.min(3, side / 16)),
  frame: roundedSquare(side + 14, side / 7 + 7, 9),
}));

/** Draws a net with its top left corner at a point. */
export function drawNet(painting: Painting, net: Net, palette: Palette, room: number, left: number, top: number): void {
  const { cube, cursor } = net;
  const { faceAt, plate, labelHeight } = netLayout(room)(cube.size);
  for (const face of FACES) {
    const [x, y] = faceAt(face);
    const current = cursor !== undefined && faceletsOf(cube.size)[cursor].face === face;
    painting.write(face, left + x + plate / 2, top + y - labelHeight * 0.45, labelHeight - 9, current ? ACCENT : LABEL);
    drawFace(painting, net, face, palette, room, [left + x, top + y]);
  }
}

/** Draws one of a net's faces with its top left corner at a point. */
export function drawFace(painting: Painting, net: Net, face: Face, palette: Palette, room: number, at: Point): void {
  const { cube, suspects = [], doubts = [], cursor = -1, captions } = net;
  const { side, stickerAt, plateShape, stickerShape } = netLayout(room)(cube.size);
  const colours = stickerColours(palette);
  const facelets = faceletsOf(cube.size);
  // A caption may have several digits.
  const captionHeight = Math.round(side * (captions ? 0.55 : 0.7));

  painting.stamp(plateShape, ...at, PLASTIC);
  cube.stickers.forEach((sticker, index) => {
    if (facelets[index].face !== face) return;
    const [x, y] = stickerAt(facelets[index], at);
    const [middleX, middleY] = [x + (side >> 1), y + (side >> 1)];
    const letter = letterOn(sticker, palette);
    const caption = captions?.[index] ?? letter;
    const mark = suspects.includes(index) ? "!" : doubts.includes(index) && "?";
    painting.stamp(stickerShape, x, y, colours[sticker]);
    if (mark) {
      painting.stamp(marksFor(side).badgeRim, middleX, middleY, BRIGHT);
      painting.stamp(marksFor(side).badge, middleX, middleY, PLASTIC);
      painting.write(letter ?? mark, middleX, middleY, Math.round(side * 0.42), BRIGHT);
    } else if (caption) painting.write(caption, middleX, middleY, captionHeight, textColourOn(colours[sticker]));
  });

  if (facelets[cursor]?.face === face) {
    const [x, y] = stickerAt(facelets[cursor], at);
    painting.stamp(marksFor(side).frame, x - 7, y - 7, ACCENT);
  }
}
