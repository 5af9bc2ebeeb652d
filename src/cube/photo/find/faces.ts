import { lazy, maxBy, range, ranked } from "../../../core/collections.js";
import { shifted } from "../../../imaging/homography.js";
import type { Point } from "../../../imaging/pixels.js";
import { SIZES } from "../../model/terms.js";
import { evidenceIn, outlineOf, vividnessAt } from "./evidence.js";
import { type Grid, gridOf, judge, scoreOf } from "./grid.js";
import { grow, isInSquare, type Lattice, latticeOn, planeThrough, spotIn } from "./lattice.js";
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
