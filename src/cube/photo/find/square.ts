import { range } from "../../../core/collections.js";
import type { Point } from "../../../imaging/pixels.js";

/** Row by row. */
export function cellsOfSquare(size: number, left = 0, top = 0): Point[] {
  return range(size * size).map((index) => ({ x: left + (index % size), y: top + Math.floor(index / size) }));
}

export function isInSquare(size: number): (cell: Point) => boolean {
  return ({ x, y }) => x >= 0 && y >= 0 && x < size && y < size;
}
