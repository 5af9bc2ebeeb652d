/** Finds the edges in a picture, and the connected areas between them. */

import type { Pixels } from "../../../imaging/pixels.js";

/** A picture at one scale, with how sharply its colour changes at each pixel. */
export interface Level extends Pixels {
  readonly edges: Uint8Array;
  /** The width of one of its pixels, in pixels of the full picture. */
  readonly scale: number;
}

/** Lifts the shadows, so that a dark blue sticker stands out from black plastic. */
const TONE = Uint8Array.from({ length: 256 }, (_, value) =>
  Math.round(255 * (Math.sqrt((value + 16) / 271) * 1.32 - 0.32)),
);

export function levelOf(pixels: Pixels, scale = 1): Level {
  const { width, height, rgb } = pixels;
  const edges = new Uint8Array(width * height).fill(255);
  const stride = 3 * width;
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1, end = at + width - 2; at < end; at++) {
      let change = 0;
      for (let i = 3 * at, last = i + 3; i < last; i++) {
        const across = TONE[rgb[i + 3]] - TONE[rgb[i - 3]];
        const down = TONE[rgb[i + stride]] - TONE[rgb[i - stride]];
        change += across * across + down * down;
      }
      edges[at] = Math.min(255, Math.sqrt(change));
    }
  }
  return { width, height, rgb, edges, scale };
}

export function halved(level: Level): Level {
  const [width, height] = [level.width >> 1, level.height >> 1];
  const [source, stride] = [level.rgb, 3 * level.width];
  const rgb = new Uint8Array(3 * width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let from = 2 * y * stride, end = from + 6 * width; from < end; from += 3) {
      for (const last = from + 3; from < last; from++) {
        rgb[to++] = (source[from] + source[from + 3] + source[from + stride] + source[from + stride + 3] + 2) >> 2;
      }
    }
  }
  return levelOf({ width, height, rgb }, 2 * level.scale);
}

/** Sums over an area's pixels, those of its holes included. */
export interface Moments {
  count: number;
  x: number;
  y: number;
  xx: number;
  xy: number;
  yy: number;
  /** How many of the pixels are not in a hole. */
  smooth: number;
}

/** A run is a stretch of smooth pixels in a row: where it starts in the picture, where it ends, and its parent run. */
const [START, END, PARENT, FIELDS] = [0, 1, 2, 3];
const SHORTEST_RUN = 2;
/** Only the largest are measured, which bounds the memory for a picture that is all small squares. */
const MOST_AREAS = 2500;

/** Returns a function that finds the areas of at least `fewestPixels` that have no edge stronger than a threshold. */
export function areasIn(level: Level, fewestPixels: number): (threshold: number) => Moments[] {
  const runs = new Int32Array(FIELDS * Math.ceil(level.edges.length / (SHORTEST_RUN + 1)));
  return (threshold) => measure(runs.subarray(0, joinRuns(runs, level, threshold)), level.width, fewestPixels);
}

/** Lists the runs, each joined to those that it touches in the row above. Returns how much of the list is used. */
function joinRuns(runs: Int32Array, { width, edges }: Level, threshold: number): number {
  let used = 0;
  // The picture's border is all edge, so no run leaves its row.
  for (let at = width, above = 0; at < edges.length - width; at++) {
    if (edges[at] > threshold) continue;
    const start = at;
    while (edges[at] <= threshold) at++;
    if (at - start < SHORTEST_RUN) continue;
    runs[used + START] = start;
    runs[used + END] = at;
    runs[used + PARENT] = used;
    while (runs[above + END] <= start - width) above += FIELDS;
    for (let other = above; runs[other + START] < at - width; other += FIELDS) {
      const one = rootOf(runs, used);
      const another = rootOf(runs, other);
      runs[Math.max(one, another) + PARENT] = Math.min(one, another);
    }
    used += FIELDS;
  }
  return used;
}

function rootOf(runs: Int32Array, run: number): number {
  while (runs[run + PARENT] !== run) run = runs[run + PARENT] = runs[runs[run + PARENT] + PARENT];
  return run;
}

/** The gaps between an area's runs in a row count as its own, so that a logo or a glint leaves its shape alone. */
function measure(runs: Int32Array, width: number, fewestPixels: number): Moments[] {
  const sizes = new Int32Array(runs.length / FIELDS);
  for (let run = 0; run < runs.length; run += FIELDS) {
    sizes[rootOf(runs, run) / FIELDS] += runs[run + END] - runs[run + START];
  }
  const largest = sizes.filter((size) => size >= fewestPixels).sort();
  const least = largest.length > MOST_AREAS ? largest[largest.length - MOST_AREAS] + 1 : fewestPixels;
  const areas: (Moments & { end: number })[] = [];
  const places = new Int32Array(sizes.length);
  for (let run = 0; run < runs.length; run += FIELDS) {
    const root = rootOf(runs, run) / FIELDS;
    const smooth = sizes[root];
    if (smooth < least) continue;
    if (root * FIELDS === run)
      places[root] = areas.push({ count: 0, x: 0, y: 0, xx: 0, xy: 0, yy: 0, smooth, end: 0 }) - 1;
    const area = areas[places[root]];
    const y = (runs[run + START] / width) | 0;
    const start = area.end > y * width ? area.end : runs[run + START];
    area.end = runs[run + END];
    const length = area.end - start;
    const x = start - y * width + (length - 1) / 2;
    area.count += length;
    area.x += length * x;
    area.y += length * y;
    area.xx += length * (x * x + (length * length) / 12);
    area.xy += length * x * y;
    area.yy += length * (y * y + 1 / 12);
  }
  return areas;
}
