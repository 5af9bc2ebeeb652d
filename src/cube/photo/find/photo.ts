import { maxBy, range, sum } from "../../../core/collections.js";
import type { Pixels } from "../../../imaging/pixels.js";
import { type Face, SIZES } from "../../model/terms.js";
import type { Sample } from "../view.js";
import { findGrids } from "./faces.js";
import { cellsOfSquare, type Grid, spotOf } from "./grid.js";
import type { Survey } from "./patches.js";
import { sampleAt } from "./samples.js";
import { sideOf, turned } from "./sides.js";

/** The faces of one cube in a photo. */
export interface Figure {
  readonly size: number;
  readonly grids: Partial<Record<Face, Grid>>;
  readonly score: number;
}

const LEAST_QUALITY = 0.2;
const FRONTS_TRIED = 3;

/** The likeliest cube of each size. */
export function findFigures(levels: readonly Survey[]): Figure[] {
  const grids = levels.flatMap(findGrids).sort((a, b) => b.score - a.score);
  return SIZES.flatMap((size) => {
    const fronts = grids.filter((grid) => grid.size === size && isFace(grid)).slice(0, FRONTS_TRIED);
    const figures = fronts.map(figureAround);
    return figures.length > 0 ? [maxBy(figures, ({ score }) => score)] : [];
  });
}

function isFace({ score, size }: Grid): boolean {
  return score > LEAST_QUALITY * size * size;
}

function figureAround(front: Grid): Figure {
  const sides = range(4)
    .map((turns) => sideOf(turned(front, turns)))
    .map((side) => (side && isFace(side) ? side : undefined));
  const figures = sides.map((right, turns): Figure => {
    const top = sides[(turns + 1) % 4];
    const grids = { F: turned(front, turns), ...(right && { R: right }), ...(top && { U: turned(top, 3) }) };
    return { size: front.size, grids, score: sum(Object.values(grids).map(({ score }) => score)) };
  });
  return maxBy(figures, ({ score }) => score);
}

export function samplesOf(grid: Grid, pixels: Pixels): Sample[] {
  return cellsOfSquare(grid.size).map((cell) => sampleAt(pixels, spotOf(grid, cell), grid.level.scale));
}
