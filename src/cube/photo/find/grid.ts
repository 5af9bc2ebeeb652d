/** A square of cells that may be a face, and how likely that is. */

import { mean, range, sum } from "../../../core/collections.js";
import { type Homography, project, stepsAt } from "../../../imaging/homography.js";
import { colourAt, type Point } from "../../../imaging/pixels.js";
import type { Level } from "./edges.js";
import { outlineOf } from "./evidence.js";
import type { Lattice } from "./lattice.js";
import type { Survey } from "./patches.js";
import type { Spot } from "./samples.js";

/** Its first sticker is the cell (0, 0). */
export interface Grid extends Lattice {
  readonly level: Survey;
  readonly size: number;
  /** About 1 for each clear sticker. */
  readonly score: number;
}

const OUTSIDE_PICTURE = -2;

export function cellsOfSquare(size: number, left = 0, top = 0): Point[] {
  return range(size * size).map((index) => ({ x: left + (index % size), y: top + Math.floor(index / size) }));
}

/** A patch knows where its sticker is better than the plane does, on a cube whose layers are uneven or askew. */
export function spotOf({ plane, cells }: Lattice, { x, y }: Point): Spot & { hasPatch: boolean } {
  const patch = cells.find((cell) => cell.x === x && cell.y === y)?.patch;
  const [across, down] = stepsAt(plane, x, y);
  return { centre: patch ?? project(plane, x, y), across, down, hasPatch: patch !== undefined };
}

/** From -1 for a cell that is nothing like a sticker, to 1. */
export function evidenceAt(level: Level, lattice: Lattice, cell: Point): number {
  const { centre, across, down, hasPatch } = spotOf(lattice, cell);
  const outline = across.x * down.y > across.y * down.x ? outlineOf(level, centre, across, down) : undefined;
  if (outline === undefined) return OUTSIDE_PICTURE;
  return 1.6 * outline - 1 + (hasPatch ? 0.4 : 0) + 0.4 * (vividnessAt(level, centre) - 0.5);
}

/** From 0 for black and grey to 1 for a strong colour. White is half way. */
function vividnessAt(level: Level, point: Point): number {
  const colour = colourAt(level, point) ?? [0, 0, 0];
  const [most, least] = [Math.max(...colour), Math.min(...colour)];
  return Math.min(1, Math.max((most - least) / (0.55 * most + 15), (most - 60) / 300));
}

/** A face ends where its square does. Tiles, keys and a bigger cube's stickers go on. */
export function scoreOf(size: number, left: number, top: number, evidence: (cell: Point) => number): number {
  const inside = cellsOfSquare(size, left, top).map(evidence);
  // One sticker may have a logo.
  const excused = Math.min(0, Math.max(-1, Math.min(...inside))) * 0.7;
  const beyond = [
    range(size).map((step) => ({ x: left - 1, y: top + step })),
    range(size).map((step) => ({ x: left + size, y: top + step })),
    range(size).map((step) => ({ x: left + step, y: top - 1 })),
    range(size).map((step) => ({ x: left + step, y: top + size })),
  ].map((line) => Math.max(0, mean(line.map(evidence))));
  return sum(inside) - excused - (size * size * sum(beyond)) / 3;
}

export function gridOf(level: Survey, size: number, lattice: Lattice): Grid {
  return { ...lattice, level, size, score: scoreOf(size, 0, 0, (cell) => evidenceAt(level, lattice, cell)) };
}

export function isInSquare(size: number): (cell: Point) => boolean {
  return ({ x, y }) => x >= 0 && y >= 0 && x < size && y < size;
}

export function shifted(x: number, y: number): Homography {
  return [1, 0, x, 0, 1, y, 0, 0, 1];
}
