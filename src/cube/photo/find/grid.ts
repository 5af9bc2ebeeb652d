/** A square of cells that may be a face, and how likely that is. */

import { mean, memoise, range, sum } from "../../../core/collections.js";
import { compose, type Homography } from "../../../imaging/homography.js";
import { colourAt, type Pixels, type Point } from "../../../imaging/pixels.js";
import { outlineOf } from "./evidence.js";
import { cellsIn, type Lattice, likenessOf, spotIn } from "./lattice.js";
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

/** From 0 for black and grey to 1 for a strong colour. White is half way. */
export function vividnessAt(pixels: Pixels, point: Point): number {
  const colour = colourAt(pixels, point) ?? [0, 0, 0];
  const [most, least] = [Math.max(...colour), Math.min(...colour)];
  return Math.min(1, Math.max((most - least) / (0.55 * most + 15), (most - 60) / 300));
}

/** A square's cells, its four outer rows, and the rows just beyond those. */
const partsOf = memoise((size: number) => {
  const rowsAt = (near: number, far: number): Point[][] => [
    range(size).map((y) => ({ x: far, y })),
    range(size).map((x) => ({ x, y: near })),
    range(size).map((y) => ({ x: near, y })),
    range(size).map((x) => ({ x, y: far })),
  ];
  return { cells: cellsOfSquare(size), outer: rowsAt(0, size - 1), beyond: rowsAt(-1, size) };
});

/** Judges the square whose first cell is given. */
export function judge(size: number, first: Point, evidence: (cell: Point) => number): Verdict {
  const { cells, outer, beyond } = partsOf(size);
  const at = ({ x, y }: Point): number => evidence({ x: first.x + x, y: first.y + y });
  const inside = cells.map(at);
  // One sticker may have a logo, or a finger on it.
  const excused = 0.7 * Math.min(1, Math.max(0, -Math.min(...inside)));
  const typical = mean(inside);
  const weakness = sum(outer.map((row) => Math.max(0, WEAK_ROW * typical - mean(row.map(at)))));
  return {
    clarity: typical + excused / inside.length - 0.6 * weakness,
    spills: beyond.map((row) => 0.7 * mean(row.map((cell) => Math.max(0, at(cell) - HARMLESS)))),
  };
}

/** Its clarity as a face on its own. */
export function scoreOf({ clarity, spills }: Verdict): number {
  return clarity - sum(spills);
}

export function gridOf(survey: Survey, size: number, lattice: Lattice): Grid {
  const around = cellsIn(lattice, survey.patches, (cell) => !isInSquare(size)(cell));
  const { clarity, spills } = judge(
    size,
    { x: 0, y: 0 },
    evidenceIn(survey, { ...lattice, cells: [...lattice.cells, ...around] }),
  );
  // Every other sticker of a face makes a lattice too, askew, with the rest where its cells meet.
  const between = cellsIn({ plane: compose(lattice.plane, shifted(0.5, 0.5)) }, survey.patches, isInSquare(size - 1));
  const skipped = between.filter(({ patch }) => patch.stability > 2).length / (size - 1) ** 2;
  return { ...lattice, size, clarity: clarity - skipped, spills };
}

export function evidenceIn(survey: Survey, lattice: Lattice): (cell: Point) => number {
  return memoise(
    (cell: Point) => evidenceAt(survey, lattice, cell),
    ({ x, y }) => 64 * y + x,
  );
}

export function isInSquare(size: number): (cell: Point) => boolean {
  return ({ x, y }) => x >= 0 && y >= 0 && x < size && y < size;
}

export function shifted(x: number, y: number): Homography {
  return [1, 0, x, 0, 1, y, 0, 0, 1];
}
