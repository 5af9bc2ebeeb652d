import { maxBy, memoise, range } from "../../../core/collections.js";
import { compose } from "../../../imaging/homography.js";
import type { Point } from "../../../imaging/pixels.js";
import { SIZES } from "../../model/terms.js";
import { outlineOf } from "./evidence.js";
import { evidenceAt, type Grid, gridOf, isInSquare, scoreOf, shifted, spotOf } from "./grid.js";
import { grow, type Lattice, latticeOn, planeThrough } from "./lattice.js";
import type { Patch, Survey } from "./patches.js";

/** These bound the work on a picture that is all squares. */
const MOST_SEEDS = 250;
const MOST_LATTICES = 40;
const LEAST_SEED_OUTLINE = 0.5;

/** The squares of each lattice that may be a face. */
export function findGrids(level: Survey): Grid[] {
  return latticesAmong(level).flatMap((lattice) => gridsIn(level, lattice));
}

function latticesAmong(level: Survey): Lattice[] {
  const seeds = level.patches.toSorted((a, b) => b.stability * b.side - a.stability * a.side).slice(0, MOST_SEEDS);
  const lattices: Lattice[] = [];
  for (const patch of seeds) {
    for (const other of seeds) {
      const plane = planeThrough(patch, other);
      if (!plane || lattices.some((lattice) => areNeighboursIn(lattice, patch, other))) continue;
      const { centre, across, down } = spotOf({ plane, cells: [] }, { x: 0, y: 0 });
      if ((outlineOf(level, centre, across, down) ?? 0) < LEAST_SEED_OUTLINE) continue;
      const lattice = grow(plane, level.patches, ({ x, y }) => Math.abs(x) <= 1 && Math.abs(y) <= 1);
      if (lattice.cells.length > 1 && lattices.push(lattice) === MOST_LATTICES) return lattices;
    }
  }
  return lattices;
}

function areNeighboursIn({ cells }: Lattice, one: Patch, other: Patch): boolean {
  return cells.some(({ patch }) => patch === one) && cells.some(({ patch }) => patch === other);
}

function gridsIn(level: Survey, lattice: Lattice): Grid[] {
  const evidence = memoise(
    (cell: Point) => evidenceAt(level, lattice, cell),
    ({ x, y }) => 64 * y + x,
  );
  return SIZES.flatMap((size) => {
    const places = placesFor(size, lattice);
    if (places.length === 0) return [];
    const { x, y } = maxBy(places, (place) => scoreOf(size, place.x, place.y, evidence));
    if (scoreOf(size, x, y, evidence) < -size) return [];
    const cells = lattice.cells.map((cell) => ({ ...cell, x: cell.x - x, y: cell.y - y })).filter(isInSquare(size));
    const { plane } = latticeOn(cells, compose(lattice.plane, shifted(x, y)));
    return [gridOf(level, size, grow(plane, level.patches, isInSquare(size), isInSquare(size)))];
  });
}

/** The first cells of the squares that hold nearly as many of the patches as any does. */
function placesFor(size: number, { cells }: Lattice): Point[] {
  const fewest = Math.max(2, size ** 2 / 5);
  if (cells.length < fewest) return [];
  const startsFor = (values: number[]): number[] => {
    const first = Math.min(...values) - size + 1;
    return range(Math.max(...values) - first + 1).map((step) => first + step);
  };
  const places = startsFor(cells.map(({ x }) => x)).flatMap((x) =>
    startsFor(cells.map(({ y }) => y)).map((y) => {
      let count = 0;
      for (const cell of cells) if (cell.x >= x && cell.y >= y && cell.x < x + size && cell.y < y + size) count++;
      return { x, y, count };
    }),
  );
  const most = Math.max(...places.map(({ count }) => count));
  return places.filter(({ count }) => count >= Math.max(fewest, most - size));
}
