/** Judges how much a square of cells looks like a whole face. */

import { mean, memoise, range, sum } from "../../../core/collections.js";
import { areaOf, shifted, stepsAt } from "../../../imaging/homography.js";
import { distanceBetween, type Point } from "../../../imaging/pixels.js";
import { type Evidence, evidenceIn } from "./evidence.js";
import { cellsIn, cellsOfSquare, isInSquare, type Lattice } from "./lattice.js";
import type { Survey } from "./patches.js";

/** A square of cells that may be a face. Its first sticker is the cell (0, 0). */
export interface Grid extends Lattice, Verdict {
  readonly size: number;
}

export function gridOf(survey: Survey, size: number, lattice: Lattice): Grid {
  const around = cellsIn(lattice, survey.patches, (cell) => !isInSquare(size)(cell));
  const evidence = evidenceIn(survey, { ...lattice, cells: [...lattice.cells, ...around] });
  const { clarity, spills } = judge(size, { x: 0, y: 0 }, evidence);
  // A face's alternate stickers make a diagonal lattice too. It is recognised by the stickers at its cells' corners.
  const between = cellsIn({ plane: shifted(lattice.plane, 0.5, 0.5) }, survey.patches, isInSquare(size - 1));
  const skipped = between.filter(({ patch }) => patch.stability > 2).length / (size - 1) ** 2;
  return { ...lattice, size, clarity: clarity - skipped, spills };
}

/** The area of a face's middle cell, which is negative where the face is turned away. */
export function cellArea({ plane, size }: Pick<Grid, "plane" | "size">): number {
  return areaOf(...stepsAt(plane, (size - 1) / 2, (size - 1) / 2));
}

/** The shortest width of a face's middle cell, as a share of its longest. */
export function squeezeOf(grid: Grid): number {
  const [across, down] = stepsAt(grid.plane, (grid.size - 1) / 2, (grid.size - 1) / 2);
  const spread = (across.x ** 2 + across.y ** 2 + down.x ** 2 + down.y ** 2) / (2 * cellArea(grid));
  return spread - Math.sqrt(Math.max(0, spread ** 2 - 1));
}

interface Verdict {
  /** About 1 where every sticker is clear. */
  readonly clarity: number;
  /** How much the squares go on past its right, top, left and bottom sides, as tiles, keys and a bigger face's do. */
  readonly spills: readonly number[];
}

/** An outer row this much weaker than the rest is probably beside the cube. */
const WEAK_ROW = 0.7;
/** A fingertip beside the cube has about this much evidence. */
const HARMLESS = 0.35;
const SAME_TINT = 0.22;
/** Few things but a cube have this many colours in a square. */
const MANY_TINTS = 4;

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
export function judge(size: number, first: Point, evidence: (cell: Point) => Evidence): Verdict {
  const { cells, outer, beyond } = partsOf(size);
  const at = ({ x, y }: Point): Evidence => evidence({ x: first.x + x, y: first.y + y });
  const inside = cells.map(at);
  const strengths = inside.map(({ strength }) => strength);
  const typical = mean(strengths);
  // One sticker may have a logo, or a finger on it.
  const excused = (0.7 * Math.min(1, Math.max(0, -Math.min(...strengths)))) / inside.length;
  const weakness = sum(
    outer.map((row) => Math.max(0, WEAK_ROW * typical - mean(row.map((cell) => at(cell).strength)))),
  );

  const tints: Point[] = [];
  const isSeen = (tint: Point): boolean => tints.some((other) => distanceBetween(tint, other) < SAME_TINT);
  for (const { tint, strength } of inside) if (strength > 0 && !isSeen(tint)) tints.push(tint);
  const sameness = 1 - Math.min(tints.length / MANY_TINTS, 1);
  // What lies beyond is more likely a backdrop if its colours are not the square's, or if the square has many.
  const spillOf = ({ strength, tint }: Evidence): number =>
    strength > HARMLESS ? (strength - HARMLESS) * (isSeen(tint) ? 0.7 : 0.2 + 0.5 * sameness) : 0;
  return {
    clarity: typical + excused - 0.6 * weakness - 0.2 * sameness,
    spills: beyond.map((row) => mean(row.map(at).map(spillOf))),
  };
}

/** The clarity, less a penalty for squares that go on past the sides. */
export function scoreOf({ clarity, spills }: Verdict): number {
  return clarity - sum(spills);
}
