/** How much a square of cells looks like a whole face. */

import { mean, memoise, range, sum } from "../../../core/collections.js";
import { distanceBetween, type Point } from "../../../imaging/pixels.js";
import type { Evidence } from "./evidence.js";
import { cellsOfSquare } from "./square.js";

export interface Verdict {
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

/** Its clarity as a face on its own. */
export function scoreOf({ clarity, spills }: Verdict): number {
  return clarity - sum(spills);
}
