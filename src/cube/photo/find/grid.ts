/** A square of cells that may be a face, and how likely that is. */

import { mean, range, sum } from "../../../core/collections.js";
import type { Homography } from "../../../imaging/homography.js";
import { colourAt, distanceBetween, type Pixels, type Point } from "../../../imaging/pixels.js";
import { outlineOf } from "./evidence.js";
import { cellsIn, type Lattice, sidesIn, spotIn } from "./lattice.js";
import type { Patch, Survey } from "./patches.js";
import type { Spot } from "./samples.js";

/** Its first sticker is the cell (0, 0). */
export interface Grid extends Lattice, Verdict {
  readonly size: number;
}

export interface Verdict {
  /** About 1 where every sticker is clear. */
  readonly clarity: number;
  /** How much the squares go on past its right, top, left and bottom sides, as tiles, keys and a bigger face's do. */
  readonly spills: readonly number[];
}

const OUTSIDE_PICTURE = -2;
/** An outer row this much weaker than the rest is probably beside the cube. */
const WEAK_ROW = 0.7;
/** A fingertip beside the cube has about this much evidence. */
const HARMLESS = 0.35;

export function cellsOfSquare(size: number, left = 0, top = 0): Point[] {
  return range(size * size).map((index) => ({ x: left + (index % size), y: top + Math.floor(index / size) }));
}

/** A patch knows where its sticker is better than the plane does, on a cube whose layers are uneven or askew. */
export function spotOf(lattice: Lattice, cell: Point): Spot {
  const spot = spotIn(lattice, cell);
  return { ...spot, centre: patchAt(lattice, cell) ?? spot.centre };
}

function patchAt({ cells }: Lattice, { x, y }: Point): Patch | undefined {
  return cells.find((cell) => cell.x === x && cell.y === y)?.patch;
}

/** From -1 for a cell that is nothing like a sticker, to about 1. */
export function evidenceAt({ levels }: Survey, lattice: Lattice, cell: Point): number {
  const patch = patchAt(lattice, cell);
  const expected = spotIn(lattice, cell);
  const spot = { ...expected, centre: patch ?? expected.centre };
  const outline = outlineOf(levels, spot);
  if (outline === undefined) return OUTSIDE_PICTURE;
  return (
    1.3 * outline -
    1 +
    (patch ? 0.6 * likenessOf(patch, expected) : 0) +
    0.4 * (vividnessAt(levels[0], spot.centre) - 0.5)
  );
}

/** From 0 to 1: how well a patch keeps a sticker's place and shape. */
function likenessOf(patch: Patch, spot: Spot): number {
  const [short, long] = sidesIn(patch, spot);
  const shift = (distanceBetween(patch, spot.centre) * short) / patch.side;
  return (
    Math.min(1, Math.max(0, 1.4 - 2.5 * shift - 1.5 * (long / short - 1))) * Math.min(1, 0.4 + 0.2 * patch.stability)
  );
}

/** From 0 for black and grey to 1 for a strong colour. White is half way. */
export function vividnessAt(pixels: Pixels, point: Point): number {
  const colour = colourAt(pixels, point) ?? [0, 0, 0];
  const [most, least] = [Math.max(...colour), Math.min(...colour)];
  return Math.min(1, Math.max((most - least) / (0.55 * most + 15), (most - 60) / 300));
}

export function judge(size: number, first: Point, evidence: (cell: Point) => number): Verdict {
  const rowsAt = (inset: number): number[][] => {
    const rowOf = (cellAt: (step: number) => [number, number]): number[] =>
      range(size)
        .map(cellAt)
        .map(([x, y]) => evidence({ x: first.x + x, y: first.y + y }));
    const last = size - 1 - inset;
    return [rowOf((y) => [last, y]), rowOf((x) => [x, inset]), rowOf((y) => [inset, y]), rowOf((x) => [x, last])];
  };
  const inside = cellsOfSquare(size, first.x, first.y).map(evidence);
  // One sticker may have a logo, or a finger on it.
  const excused = 0.7 * Math.min(1, Math.max(0, -Math.min(...inside)));
  const typical = mean(inside);
  const weakness = sum(rowsAt(0).map((row) => Math.max(0, WEAK_ROW * typical - mean(row))));
  return {
    clarity: typical + excused / inside.length - 0.6 * weakness,
    spills: rowsAt(-1).map((row) => 0.7 * mean(row.map((value) => Math.max(0, value - HARMLESS)))),
  };
}

/** Its clarity as a face on its own. */
export function scoreOf({ clarity, spills }: Verdict): number {
  return clarity - sum(spills);
}

export function gridOf(survey: Survey, size: number, lattice: Lattice): Grid {
  const around = cellsIn(lattice, survey.patches, (cell) => !isInSquare(size)(cell));
  const widened = { ...lattice, cells: [...lattice.cells, ...around] };
  return { ...lattice, size, ...judge(size, { x: 0, y: 0 }, (cell) => evidenceAt(survey, widened, cell)) };
}

export function isInSquare(size: number): (cell: Point) => boolean {
  return ({ x, y }) => x >= 0 && y >= 0 && x < size && y < size;
}

export function shifted(x: number, y: number): Homography {
  return [1, 0, x, 0, 1, y, 0, 0, 1];
}
