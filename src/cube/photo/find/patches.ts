/** Smooth, convex areas of a picture, each of which may be a sticker. */

import type { Pixels, Point } from "../../../imaging/pixels.js";
import { areasIn, type Moments } from "./areas.js";
import { halved, type Level, levelOf } from "./edges.js";

export interface Patch extends Point {
  /** Its covariance, scaled so that a square's `xx` and `yy` are its side squared. */
  readonly xx: number;
  readonly xy: number;
  readonly yy: number;
  /** The side of a square of its size. */
  readonly side: number;
  /** At how many thresholds it shows. */
  readonly stability: number;
}

/** The low ones part the tiles of a stickerless cube, and the high ones see past noise and glare. */
const THRESHOLDS = [2, 4, 7, 11, 17, 27, 44, 70];
const FEWEST_PIXELS = 12;
/** Larger stickers are left to the next smaller copy, where they are as sharp and less noisy. */
const LONGEST_SIDE = 64;
/** Of the area that a parallelogram of the same moments has. A disc has 1.05, and a triangle 0.87. */
const LEAST_FILL = 0.88;
const LEAST_SMOOTH = 0.45;
const MOST_ELONGATION = 5;
/** An edge takes about a pixel from each side. */
const LOST_TO_EDGES = 2;

/** A picture at one scale, with its patches. */
export interface Survey extends Level {
  readonly patches: readonly Patch[];
}

/** The picture and its smaller copies, down to the one in which a sticker that fills it is a patch. */
export function survey(pixels: Pixels): Survey[] {
  const levels = [levelOf(pixels)];
  while (Math.min(levels[0].width, levels[0].height) > 2 * LONGEST_SIDE) levels.unshift(halved(levels[0]));
  return levels.map((level) => ({ ...level, patches: findPatches(level) }));
}

function findPatches(level: Level): Patch[] {
  const patches: Patch[] = [];
  /** Which patch has its centre in each block of 4 by 4 pixels. */
  const blocks = new Map<number, number>();
  const blockOf = (x: number, y: number): number => (y >> 2) * level.width + (x >> 2);
  const areasUnder = areasIn(level, FEWEST_PIXELS);
  for (const threshold of THRESHOLDS) {
    for (const patch of areasUnder(threshold).map(patchOf)) {
      if (!patch || patch.side > LONGEST_SIDE) continue;
      const same = NEARBY.map(([x, y]) => blocks.get(blockOf(patch.x + x, patch.y + y))).find(
        (index) => index !== undefined && isSame(patches[index], patch),
      );
      const index = same ?? patches.length;
      patches[index] = { ...patch, stability: (patches[index]?.stability ?? 0) + 1 };
      blocks.set(blockOf(patch.x, patch.y), index);
    }
  }
  return patches;
}

const NEARBY = [0, -4, 4].flatMap((x) => [0, -4, 4].map((y) => [x, y]));

function isSame(smaller: Patch, larger: Patch): boolean {
  return larger.side < 1.3 * smaller.side && Math.hypot(larger.x - smaller.x, larger.y - smaller.y) < larger.side / 5;
}

function patchOf({ count, smooth, ...sums }: Moments): Patch | undefined {
  const [x, y] = [sums.x / count, sums.y / count];
  const [xx, xy, yy] = [12 * (sums.xx / count - x * x), 12 * (sums.xy / count - x * y), 12 * (sums.yy / count - y * y)];
  const area = Math.sqrt(xx * yy - xy * xy);
  if (count < LEAST_FILL * area || smooth < LEAST_SMOOTH * count || xx + yy > MOST_ELONGATION * area) return undefined;
  // The square root of the covariance holds the sides, and each of them grows.
  const sides = Math.sqrt(xx + yy + 2 * area);
  const grown = (value: number, onDiagonal: number): number =>
    value + (2 * LOST_TO_EDGES * (value + onDiagonal * area)) / sides + onDiagonal * LOST_TO_EDGES ** 2;
  const side = Math.sqrt(area + LOST_TO_EDGES * sides + LOST_TO_EDGES ** 2);
  return { x, y, xx: grown(xx, 1), xy: grown(xy, 0), yy: grown(yy, 1), side, stability: 1 };
}
