import { range } from "../../../core/collections.js";
import type { FramePainting } from "../../../imaging/animation/clip.js";
import type { Point } from "../../../imaging/shapes.js";
import { inkOn } from "../../../imaging/theme.js";
import { BLANK } from "../../model/cube.js";
import { combine, cross, dot, FRAMES, type Vector } from "../../model/geometry.js";
import type { Face, Palette } from "../../model/terms.js";
import { COLOUR_LETTERS } from "../../stickers/letters.js";
import { stickerColours } from "../colours.js";
import { project, TO_VIEWER } from "../viewpoint.js";

/** The corners of a square, where it reaches from -1 to 1. */
export const CORNERS: readonly Point[] = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

/** A sticker's outline, where its piece reaches from -1 to 1: each corner is an arc of three points. */
const STICKER = CORNERS.flatMap(([x, y], corner) =>
  range(3).map((step): Point => {
    const angle = (corner + step / 2) * (Math.PI / 2);
    return [0.66 * x + 0.21 * Math.cos(angle), 0.66 * y + 0.21 * Math.sin(angle)];
  }),
);

/** A letter is left out where it would be smaller than this, or its face more aslant. */
const READABLE = { letterSize: 10, facing: 0.4 };

/** How a rigid part of a cube is seen, once it has turned so many radians clockwise about an axis. */
export class Pose {
  private readonly axes: readonly Point[];

  constructor(
    private readonly middle: Point,
    private readonly scale: number,
    private readonly axis: Vector = FRAMES.U.normal,
    private readonly angle = 0,
  ) {
    this.axes = (["R", "U", "F"] as const).map((face) => project(this.normalOf(face), scale));
  }

  /** How squarely a face meets the eye, from -1 to 1. */
  facing(face: Face): number {
    return dot(this.normalOf(face), TO_VIEWER);
  }

  place([x, y, z]: Vector, [left, top] = this.middle): Point {
    const [across, up, out] = this.axes;
    return [left + x * across[0] + y * up[0] + z * out[0], top + x * across[1] + y * up[1] + z * out[1]];
  }

  drawSticker(painting: FramePainting, face: Face, centre: Vector, sticker: number, palette: Palette): void {
    const [x, y] = this.place(centre);
    const [right, down] = [FRAMES[face].right, FRAMES[face].down].map((way) => this.place(way, [0, 0]));
    const colour = stickerColours(palette)[sticker];
    painting.fill(
      STICKER.map(([u, v]) => [x + u * right[0] + v * down[0], y + u * right[1] + v * down[1]]),
      colour,
    );
    if (palette !== "colourblind" || sticker === BLANK) return;
    const letterSize = Math.round(this.scale * 0.72);
    if (letterSize >= READABLE.letterSize && Math.abs(this.facing(face)) > READABLE.facing)
      painting.write(COLOUR_LETTERS[sticker], x, y, letterSize, inkOn(colour));
  }

  private normalOf(face: Face): Vector {
    const { axis, angle } = this;
    const { normal } = FRAMES[face];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return combine([cos, normal], [sin, cross(normal, axis)], [(1 - cos) * dot(axis, normal), axis]);
  }
}
