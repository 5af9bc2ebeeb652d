/** A drawn net: upright squares of one size, in six blocks that fold into a cube. The blocks may have gaps. */

import { maxBy, mean, range } from "../../../core/collections.js";
import type { Pixels, Point } from "../../../imaging/pixels.js";
import { SIZES } from "../../model/terms.js";
import type { View } from "../view.js";
import { fold } from "./fold.js";
import { cellsOfSquare } from "./grid.js";
import type { Patch, Survey } from "./patches.js";
import { sampleAt } from "./samples.js";

const FEWEST_SQUARES = 18;
const MOST_SQUARES = 2000;
/** Of a block's cells, how many have a square in a face, and how many may beside one. */
const [LEAST_FILLED, MOST_STRAY] = [0.5, 0.26];
const SHAPES = [
  { across: 4, down: 3 },
  { across: 3, down: 4 },
];

export function findNets({ levels: [pixels], patches }: Survey): View[] {
  return alikeSquares(patches).flatMap((squares) => netsOf(squares, pixels));
}

/** The sets of squares of a size that is common. */
function alikeSquares(patches: readonly Patch[]): Patch[][] {
  let left = patches.filter(({ xx, xy, yy }) => Math.max(xx / yy, yy / xx) < 1.7 && Math.abs(xy) < 0.15 * xx);
  const sets: Patch[][] = [];
  while (left.length >= FEWEST_SQUARES && sets.length < 3) {
    const near = (side: number): Patch[] => left.filter((patch) => Math.abs(patch.side - side) < 0.1 * side + 1);
    const alike = maxBy([...new Set(left.map(({ side }) => Math.round(side)))].map(near), ({ length }) => length);
    sets.push(alike);
    left = left.filter((patch) => !alike.includes(patch));
  }
  return sets.filter(({ length }) => length >= FEWEST_SQUARES && length <= MOST_SQUARES).map(withNeighbours);
}

/** A sticker has another beside it and another above or below, which a stray square seldom has. */
function withNeighbours(squares: readonly Patch[]): Patch[] {
  const isNext = (along: number, aside: number, side: number): boolean =>
    Math.abs(aside) < 0.2 * side && Math.abs(along) > 0.8 * side && Math.abs(along) < 1.7 * side;
  return squares.filter(
    ({ x, y, side }) =>
      squares.some((other) => isNext(other.x - x, other.y - y, side)) &&
      squares.some((other) => isNext(other.y - y, other.x - x, side)),
  );
}

function netsOf(squares: readonly Patch[], pixels: Pixels): View[] {
  const side = mean(squares.map((square) => square.side));
  const [columns, rows] = (["x", "y"] as const).map((axis) =>
    linesThrough(
      squares.map((at) => at[axis]),
      side,
    ),
  );
  const lineOf = (lines: readonly number[], at: number): number =>
    lines.findIndex((line) => Math.abs(line - at) < side / 2);
  const filled = new Set(squares.map(({ x, y }) => lineOf(rows, y) * columns.length + lineOf(columns, x)));
  const fillOf = (size: number, { x, y }: Point): number =>
    cellsOfSquare(size, x, y).filter((cell) => filled.has(cell.y * columns.length + cell.x)).length / size ** 2;

  const netAt = (size: number, left: number, top: number, across: number, down: number): View | undefined => {
    const blocks = range(across * down).map((index) => {
      const place = { x: index % across, y: Math.floor(index / across) };
      const first = { x: left + place.x * size, y: top + place.y * size };
      return { place, first, fill: fillOf(size, first) };
    });
    const faces = blocks.filter(({ fill }) => fill >= LEAST_FILLED);
    if (faces.length !== 6 || blocks.filter(({ fill }) => fill > MOST_STRAY).length > 6) return undefined;
    const samples = faces.map(({ place, first }) => ({
      place,
      samples: cellsOfSquare(size, first.x, first.y).map(({ x, y }) => {
        const centre = { x: columns[x], y: rows[y] };
        return sampleAt(pixels, { centre, across: { x: 1.25 * side, y: 0 }, down: { x: 0, y: 1.25 * side } });
      }),
    }));
    return fold(size, samples);
  };

  const bySize = SIZES.map((size) =>
    SHAPES.flatMap(({ across, down }) =>
      startsOfBlocks(columns, across, size, side).flatMap((left) =>
        startsOfBlocks(rows, down, size, side).flatMap((top) => netAt(size, left, top, across, down) ?? []),
      ),
    ),
  );
  return bySize.findLast(({ length }) => length > 0) ?? [];
}

/** The positions that several squares share, in order. */
function linesThrough(positions: readonly number[], side: number): number[] {
  const lines: number[][] = [];
  for (const position of positions.toSorted((a, b) => a - b)) {
    const line = lines.at(-1);
    if (line && position - line[0] < side / 2) line.push(position);
    else lines.push([position]);
  }
  return lines.map(mean);
}

/** The lines at which so many blocks can start: within a block no line is skipped, and no gap is as wide as a block. */
function startsOfBlocks(lines: readonly number[], count: number, size: number, side: number): number[] {
  return range(Math.max(lines.length - count * size + 1, 0)).filter((start) =>
    range(count * size - 1).every((step) => {
      const gap = lines[start + step + 1] - lines[start + step];
      return gap > 0.8 * side && gap < ((step + 1) % size === 0 ? size + 1 : 1.7) * side;
    }),
  );
}
