/** Smooth, convex areas of a picture, each of which may be a sticker. */

import { distanceBetween, type Pixels, type Point } from "../../../imaging/pixels.js";
import { areasIn, halved, type Level, levelOf, type Moments } from "./areas.js";

export interface Patch extends Point {
  /** Its covariance, scaled so that a square's `xx` and `yy` are its side squared. */
  readonly xx: number;
  readonly xy: number;
  readonly yy: number;
  /** The side of a square of its size. */
  readonly side: number;
  /** At how many thresholds and scales it shows. */
  readonly stability: number;
}

/** Edge thresholds. Low ones part the tiles of a stickerless cube, and high ones see past noise and glare. */
const THRESHOLDS = [2, 4, 7, 11, 17, 27, 44, 70];
const FEWEST_PIXELS = 12;
/** Larger stickers are left to the next smaller copy, where they are as sharp and less noisy. */
const LONGEST_SIDE = 80;
/** In a scaled-down copy, smaller patches are left to the larger copy, which measures them better. */
const SHORTEST_SIDE = 9;
/** As a share of the area of a parallelogram with the same moments. A disc has 1.05, and a triangle 0.87. */
const LEAST_FILL = 0.88;
const LEAST_SMOOTH = 0.45;
const MOST_ELONGATION = 5;
/** An edge takes about a pixel from each side. */
const LOST_TO_EDGES = 2;
/** How far apart two finds of one patch may be, as a share of its side. */
const MOST_SHIFT = 0.15;
const MOST_PATCHES = 10_000;

/** A picture, ready to be searched. */
export interface Survey {
  /** The picture, then its halves, down to the one in which a sticker that fills it is a patch. */
  readonly levels: readonly Level[];
  /** Those of every level, in the full picture's pixels. */
  readonly patches: readonly Patch[];
}

export function survey(pixels: Pixels): Survey {
  const levels = [levelOf(pixels)];
  for (let [last] = levels; Math.min(last.width, last.height) > LONGEST_SIDE * 1.2; levels.push(last))
    last = halved(last);
  return { levels, patches: merged(patchesIn(levels)) };
}

function* patchesIn(levels: readonly Level[]): Iterable<Patch> {
  for (const level of levels.toReversed()) {
    const areasUnder = areasIn(level, FEWEST_PIXELS);
    for (const threshold of THRESHOLDS)
      yield* areasUnder(threshold).flatMap((area) => patchOf(area, level.scale) ?? []);
  }
}

/** Only the patches that could be on one cube with this one. */
export function around(patch: Patch, { levels, patches }: Survey): Survey {
  const isAlike = (other: Patch): boolean =>
    other.side > patch.side / 3.5 && other.side < patch.side * 2.5 && distanceBetween(patch, other) < 15 * patch.side;
  return { levels, patches: patches.filter(isAlike) };
}

/** Merges the patches that are found at several thresholds or scales, and averages their measurements. */
function merged(found: Iterable<Patch>): Patch[] {
  const patches: Patch[] = [];
  const byPlace = new Map<number, number[]>();
  const keyOf = (x: number, y: number): number => (y >> 4) * 4096 + (x >> 4);
  for (const patch of found) {
    const same = byPlace.get(keyOf(patch.x, patch.y))?.find((index) => isSame(patches[index], patch));
    if (same !== undefined) {
      patches[same] = blend(patches[same], patch);
      continue;
    }
    if (patches.length === MOST_PATCHES) break;
    const reach = Math.min(patch.side * MOST_SHIFT, 8);
    const keys = [-reach, reach].flatMap((x) => [-reach, reach].map((y) => keyOf(patch.x + x, patch.y + y)));
    for (const key of new Set(keys)) byPlace.set(key, [...(byPlace.get(key) ?? []), patches.length]);
    patches.push(patch);
  }
  return patches;
}

function isSame(one: Patch, other: Patch): boolean {
  const change = Math.abs(one.xx - other.xx) + 2 * Math.abs(one.xy - other.xy) + Math.abs(one.yy - other.yy);
  return change < 0.4 * (one.xx + one.yy) && distanceBetween(one, other) < MOST_SHIFT * one.side;
}

function blend(known: Patch, again: Patch): Patch {
  const stability = known.stability + 1;
  const mean = (key: keyof Patch): number => known[key] + (again[key] - known[key]) / stability;
  return { x: mean("x"), y: mean("y"), xx: mean("xx"), xy: mean("xy"), yy: mean("yy"), side: mean("side"), stability };
}

function patchOf({ count, smooth, ...sums }: Moments, scale: number): Patch | undefined {
  const [x, y] = [sums.x / count, sums.y / count];
  const [xx, xy, yy] = [12 * (sums.xx / count - x * x), 12 * (sums.xy / count - x * y), 12 * (sums.yy / count - y * y)];
  const area = Math.sqrt(xx * yy - xy * xy);
  if (count < LEAST_FILL * area || smooth < LEAST_SMOOTH * count || xx + yy > MOST_ELONGATION * area) return undefined;
  // The square root of the covariance holds the sides, and each of them grows.
  const sides = Math.sqrt(xx + yy + 2 * area);
  const grown = (value: number, onDiagonal: number): number =>
    scale ** 2 * (value + (2 * LOST_TO_EDGES * (value + onDiagonal * area)) / sides + onDiagonal * LOST_TO_EDGES ** 2);
  const side = Math.sqrt(area + LOST_TO_EDGES * sides + LOST_TO_EDGES ** 2);
  if (side > LONGEST_SIDE || (scale > 1 && side < SHORTEST_SIDE)) return undefined;
  const shape = { xx: grown(xx, 1), xy: grown(xy, 0), yy: grown(yy, 1), side: scale * side };
  return { x: (x + 0.5) * scale - 0.5, y: (y + 0.5) * scale - 0.5, ...shape, stability: 1 };
}
