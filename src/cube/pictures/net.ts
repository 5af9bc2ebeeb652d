import { memoise } from "../../core/collections.js";
import type { Painting } from "../../imaging/painting.js";
import { disc, roundedSquare } from "../../imaging/shapes.js";
import { ACCENT, BRIGHT, inkOn, LABEL, PLASTIC } from "../../imaging/theme.js";
import { BLANK, type Cube } from "../model/cube.js";
import { faceletsOf } from "../model/geometry.js";
import { FACES, type Face, type Palette } from "../model/terms.js";
import { COLOUR_LETTERS } from "../stickers/letters.js";
import { stickerColours } from "./colours.js";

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

const PLACES: Record<Face, readonly [column: number, row: number]> = {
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
      radius,
      faceAt,
      stickersAt: faceletsOf(size).map(({ face, row, column }) => {
        const [x, y] = faceAt(face);
        return [x + rim + column * pitch, y + rim + row * pitch];
      }),
      plateShape: roundedSquare(plate, radius + rim),
      stickerShape: roundedSquare(side, radius),
    };
  }),
);

const marksFor = memoise((side: number) => ({
  badge: disc(side * 0.3),
  badgeRim: disc(side * 0.3 + 3),
  frame: roundedSquare(side + 14, side / 7 + 7, 9),
}));

/** Draws a net with its top left corner at a point. */
export function drawNet(painting: Painting, net: Net, palette: Palette, room: number, left: number, top: number): void {
  const { cube, suspects = [], doubts = [], cursor, captions } = net;
  const layout = netLayout(room)(cube.size);
  const { plate, side, labelHeight } = layout;
  const colours = stickerColours(palette);

  for (const face of FACES) {
    const [x, y] = layout.faceAt(face);
    const current = cursor !== undefined && faceletsOf(cube.size)[cursor].face === face;
    painting.stamp(layout.plateShape, left + x, top + y, PLASTIC);
    painting.write(face, left + x + plate / 2, top + y - labelHeight * 0.45, labelHeight - 9, current ? ACCENT : LABEL);
  }

  cube.stickers.forEach((sticker, index) => {
    const [x, y] = [left + layout.stickersAt[index][0], top + layout.stickersAt[index][1]];
    const [middleX, middleY] = [x + (side >> 1), y + (side >> 1)];
    const letter = palette === "colourblind" && sticker !== BLANK ? COLOUR_LETTERS[sticker] : undefined;
    const caption = captions?.[index] ?? letter;
    painting.stamp(layout.stickerShape, x, y, colours[sticker]);
    if (suspects.includes(index) || doubts.includes(index)) {
      painting.stamp(marksFor(side).badgeRim, middleX, middleY, BRIGHT);
      painting.stamp(marksFor(side).badge, middleX, middleY, PLASTIC);
      painting.write(letter ?? (doubts.includes(index) ? "?" : "!"), middleX, middleY, Math.round(side * 0.42), BRIGHT);
    } else if (caption) painting.write(caption, middleX, middleY, Math.round(side * 0.55), inkOn(colours[sticker]));
  });

  if (cursor !== undefined) {
    const [x, y] = layout.stickersAt[cursor];
    painting.stamp(marksFor(side).frame, left + x - 7, top + y - 7, ACCENT);
  }
}
