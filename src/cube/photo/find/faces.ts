/** Grows lattices of patches, and judges how much each square of their cells looks like a whole face. */

import { lazy, maxBy, mean, memoise, range, ranked, sum } from "../../../core/collections.js";
import { areaOf, shifted, stepsAt } from "../../../imaging/homography.js";
import { distanceBetween, type Point } from "../../../imaging/pixels.js";
import { SIZES } from "../../model/terms.js";
import { type Evidence, evidenceIn, outlineOf, vividnessAt } from "./evidence.js";
import { cellsIn, cellsOfSquare, grow, isInSquare, type Lattice, latticeOn, planeThrough, spotIn } from "./lattice.js";
import { around, type Patch, type Survey } from "./patches.js";

/** These bound the work on a picture that is all squares. */
const MOST_SEEDS = 250;
const MOST_LATTICES = 30;
const MOST_PLACES = 9;
/** Once a face is this clear and scores this well, only so many more lattices are tried. */
const [CLEAR_FACE, GOOD_SCORE, AFTER_CLEAR_FACE] = [0.8, 0.55, 3];
const LEAST_SEED_OUTLINE = 0.5;
const SMALLEST_RIMMED = 5;
/** A lattice with this many cells, twice those of the largest face, is a tiled backdrop. */
const BACKDROP_CELLS = 98;
const HOPELESS = -0.15;

/** The squares of each lattice that may be a face. */
export function findGrids(survey: Survey): Grid[] {
  const grids: Grid[] = [];
  let left = MOST_LATTICES;
  for (const lattice of latticesAmong(survey)) {
    const found = gridsIn(around(lattice.cells[0].patch, survey), lattice);
    grids.push(...found);
    if (found.some(isClear)) left = Math.min(left, AFTER_CLEAR_FACE + 1);
    if (--left === 0) break;
  }
  return grids;
}

/** A 2x2x2's face never counts as clear, since four squares of a bigger face or of a cloth look the same. */
function isClear(grid: Grid): boolean {
  return grid.size > 2 && grid.clarity > CLEAR_FACE && scoreOf(grid) > GOOD_SCORE;
}

/** Grows lattices from pairs of patches, starting with those that are large, stable and vivid. */
function* latticesAmong(survey: Survey): Iterable<Lattice> {
  const promise = (patch: Patch): number =>
    patch.stability * Math.sqrt(patch.side) * (0.3 + vividnessAt(survey.levels[0], patch));
  const seeds = ranked(survey.patches, promise).slice(0, MOST_SEEDS);
  const lattices: Lattice[] = [];
  const backdrop = new Set<Patch>();
  const isBeside = ({ x, y }: Point): boolean => Math.abs(x) <= 1 && Math.abs(y) <= 1;
  for (const patch of seeds) {
    const nearby = lazy(() => around(patch, survey).patches);
    for (const other of seeds) {
      if (backdrop.has(patch)) break;
      const plane = planeThrough(patch, other);
      if (!plane || lattices.some((lattice) => holdsBoth(lattice, patch, other))) continue;
      if ((outlineOf(survey.levels, spotIn({ plane }, { x: 0, y: 0 })) ?? 0) < LEAST_SEED_OUTLINE) continue;
      const lattice = grow({ plane }, nearby(), isBeside);
      if (lattice.cells.length >= BACKDROP_CELLS) for (const cell of lattice.cells) backdrop.add(cell.patch);
      else if (lattice.cells.length > 1 && !lattices.some((known) => isSame(known, lattice))) {
        lattices.push(lattice);
        yield lattice;
      }
    }
  }
}

function isSame(one: Lattice, { cells }: Lattice): boolean {
  return one.cells.length === cells.length && one.cells.every(({ patch }, index) => patch === cells[index].patch);
}

function holdsBoth({ cells }: Lattice, one: Patch, other: Patch): boolean {
  return cells.some(({ patch }) => patch === one) && cells.some(({ patch }) => patch === other);
}

function gridsIn(survey: Survey, lattice: Lattice): Grid[] {
  const evidence = evidenceIn(survey, lattice);
  return SIZES.flatMap((size) => {
    const places = placesFor(size, lattice);
    if (places.length === 0) return [];
    const scoreAt = (place: Point): number => scoreOf(judge(size, place, evidence));
    const { x, y } = maxBy(places, scoreAt);
    if (scoreAt({ x, y }) < HOPELESS) return [];
    const cells = lattice.cells.map((cell) => ({ ...cell, x: cell.x - x, y: cell.y - y })).filter(isInSquare(size));
    const plane = shifted(lattice.plane, x, y);
    const layouts = size < SMALLEST_RIMMED ? [{ plane }] : [{ plane }, { plane, rimmedSize: size }];
    const grids = layouts.map((layout) =>
      gridOf(survey, size, grow(latticeOn(cells, layout), survey.patches, isInSquare(size), isInSquare(size))),
    );
    return [maxBy(grids, scoreOf)];
  });
}

/** The top left cells of the squares that hold the most patches, and have the fewest just outside them. */
function placesFor(size: number, { cells }: Lattice): Point[] {
  const fewest = Math.max(2, size ** 2 / 5);
  if (cells.length < fewest) return [];
  const startsFor = (values: number[]): number[] => {
    const first = Math.min(...values) - size + 1;
    return range(Math.max(...values) - first + 1).map((step) => first + step);
  };
  const countIn = (left: number, top: number, side: number): number => {
    let count = 0;
    for (const { x, y } of cells) if (x >= left && y >= top && x < left + side && y < top + side) count++;
    return count;
  };
  const rows = startsFor(cells.map(({ y }) => y));
  const places = startsFor(cells.map(({ x }) => x)).flatMap((x) =>
    rows.map((y) => ({ x, y, count: countIn(x, y, size) })),
  );
  const least = Math.max(fewest, ...places.map(({ count }) => count - size));
  return ranked(
    places.filter(({ count }) => count >= least),
    ({ x, y, count }) => count - 0.3 * countIn(x - 1, y - 1, size + 2),
  ).slice(0, MOST_PLACES);
}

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
function judge(size: number, first: Point, evidence: (cell: Point) => Evidence): Verdict {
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
