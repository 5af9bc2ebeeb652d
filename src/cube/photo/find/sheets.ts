/** Upright squares of one size, as a program draws them, and the lines that they lie on. */

import { maxBy, mean, range, ranked } from "../../../core/collections.js";
import type { Patch } from "./patches.js";

export interface Sheet {
  readonly squares: readonly Patch[];
  readonly side: number;
  /** From one square to the next. */
  readonly pitch: number;
  /** For each axis, the positions that several squares share, in order. */
  readonly lines: { readonly x: readonly number[]; readonly y: readonly number[] };
}

const FEWEST_SQUARES = 16;
/** These bound the work on a picture that is all squares. Five nets of a 7x7x7 have 1,470. */
const MOST_SQUARES = 2000;
const MOST_SHEETS = 3;
const MOST_RULINGS = 8;
const LEAST_RULED = 0.8;
/** The farthest that a square is from its neighbour, in multiples of its side. */
const WIDEST_STEP = 1.9;

/** A sheet for each size of square that is common. */
export function findSheets(patches: readonly Patch[]): Sheet[] {
  let left = patches.filter(({ xx, xy, yy }) => Math.max(xx / yy, yy / xx) < 1.7 && Math.abs(xy) < 0.15 * xx);
  const sets: Patch[][] = [];
  while (left.length >= FEWEST_SQUARES && sets.length < MOST_SHEETS) {
    const near = (side: number): Patch[] => left.filter((patch) => Math.abs(patch.side - side) < 0.1 * side + 1.5);
    const sides = new Set(left.map(({ side }) => Math.round(side)));
    const alike = new Set(maxBy([...sides].map(near), ({ length }) => length));
    sets.push([...alike]);
    left = left.filter((patch) => !alike.has(patch));
  }
  return sets.filter(({ length }) => length <= MOST_SQUARES).flatMap((squares) => sheetOf(squares) ?? []);
}

/** A sticker has another beside, above or below it, which a stray square seldom has. */
function sheetOf(alike: readonly Patch[]): Sheet | undefined {
  const side = mean(alike.map((square) => square.side));
  const steps: number[] = [];
  const joined = new Set<Patch>();
  const inOrder = alike.toSorted((a, b) => a.x - b.x);
  inOrder.forEach((square, index) => {
    for (let next = index + 1; inOrder[next]?.x < square.x + WIDEST_STEP * side; next++) {
      const [across, down] = [inOrder[next].x - square.x, Math.abs(inOrder[next].y - square.y)];
      const step = Math.max(across, down);
      if (step < 0.85 * side || step > WIDEST_STEP * side || Math.min(across, down) > 0.15 * side) continue;
      steps.push(step);
      joined.add(square).add(inOrder[next]);
    }
  });
  const squares = [...joined];
  if (squares.length < FEWEST_SQUARES) return undefined;
  // The longer steps cross the gaps between faces.
  const usual = steps.sort((a, b) => a - b)[Math.floor(0.4 * steps.length)];
  const pitch = mean(steps.filter((step) => Math.abs(step - usual) < 0.04 * usual + 0.6));
  const lines = { x: linesThrough(squares, "x", pitch), y: linesThrough(squares, "y", pitch) };
  return { squares, side, pitch, lines };
}

function linesThrough(squares: readonly Patch[], axis: "x" | "y", pitch: number): number[] {
  const lines: number[][] = [];
  for (const position of squares.map((square) => square[axis]).sort((a, b) => a - b)) {
    const line = lines.at(-1);
    if (line && position - line[0] < 0.4 * pitch) line.push(position);
    else lines.push([position]);
  }
  return lines.map((line) => line[line.length >> 1]);
}

/** The ways to space some faces evenly along an axis. Each lists the middles of all their rows or columns. */
export function rulingsOf({ lines, pitch }: Sheet, axis: "x" | "y", faces: number, size: number): number[][] {
  const rulings = lines[axis].flatMap((first) =>
    lines[axis].flatMap((last) => {
      const stride = (last - first - (size - 1) * pitch) / (faces - 1);
      if (stride < 0.95 * size * pitch || stride > 1.5 * size * pitch) return [];
      const middles = range(faces * size).map(
        (layer) => first + Math.floor(layer / size) * stride + (layer % size) * pitch,
      );
      const found = middles.map((middle) => lines[axis].find((line) => Math.abs(line - middle) < pitch / 5));
      const share = found.filter((line) => line !== undefined).length / found.length;
      return share < LEAST_RULED ? [] : [{ share, middles: found.map((line, layer) => line ?? middles[layer]) }];
    }),
  );
  return ranked(rulings, ({ share }) => share)
    .slice(0, MOST_RULINGS)
    .map(({ middles }) => middles);
}
