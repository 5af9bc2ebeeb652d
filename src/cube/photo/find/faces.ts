import { distinctBy, maxBy, range, ranked, sum } from "../../../core/collections.js";
import { shifted } from "../../../imaging/homography.js";
import type { Point } from "../../../imaging/pixels.js";
import { SIZES } from "../../model/terms.js";
import { evidenceIn, vividnessAt } from "./evidence.js";
import { type Grid, gridOf } from "./grid.js";
import { grow, type Lattice, latticeOn, planeThrough, spotIn } from "./lattice.js";
import { outlineOf } from "./outline.js";
import { around, type Patch, type Survey } from "./patches.js";
import { isInSquare } from "./square.js";
import { judge, scoreOf } from "./verdict.js";

/** These bound the work on a picture that is all squares. */
const MOST_SEEDS = 250;
const MOST_LATTICES = 40;
const LEAST_SEED_OUTLINE = 0.5;
const SMALLEST_RIMMED = 5;
/** Twice the largest face. */
const BACKDROP_CELLS = 98;
const HOPELESS = -0.3;

/** The squares of each lattice that may be a face. */
export function findGrids(survey: Survey): Grid[] {
  // A face is often reached from several seeds.
  const lattices = distinctBy(latticesAmong(survey), ({ cells }) =>
    Math.round(sum(cells.map(({ patch }) => patch.x + patch.y))),
  );
  return lattices.flatMap((lattice) => gridsIn(around(lattice.cells[0].patch, survey), lattice));
}

function latticesAmong(survey: Survey): Lattice[] {
  const promise = (patch: Patch): number =>
    patch.stability * Math.sqrt(patch.side) * (0.3 + vividnessAt(survey.levels[0], patch));
  const seeds = ranked(survey.patches, promise).slice(0, MOST_SEEDS);
  const lattices: Lattice[] = [];
  const backdrop = new Set<Patch>();
  for (const patch of seeds) {
    for (const other of seeds) {
      if (backdrop.has(patch)) break;
      const plane = planeThrough(patch, other);
      if (!plane || lattices.some((lattice) => areNeighboursIn(lattice, patch, other))) continue;
      if ((outlineOf(survey.levels, spotIn({ plane }, { x: 0, y: 0 })) ?? 0) < LEAST_SEED_OUTLINE) continue;
      const lattice = grow(
        { plane },
        around(patch, survey).patches,
        ({ x, y }) => Math.abs(x) <= 1 && Math.abs(y) <= 1,
      );
      if (lattice.cells.length >= BACKDROP_CELLS) for (const cell of lattice.cells) backdrop.add(cell.patch);
      else if (lattice.cells.length > 1 && lattices.push(lattice) === MOST_LATTICES) return lattices;
    }
  }
  return lattices;
}

function areNeighboursIn({ cells }: Lattice, one: Patch, other: Patch): boolean {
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
