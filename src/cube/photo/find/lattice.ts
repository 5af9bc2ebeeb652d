/** Patches that lie in rows and columns. A lattice's cells have whole coordinates at their centres. */

import { range } from "../../../core/collections.js";
import {
  affine,
  areaOf,
  fit,
  type Homography,
  invert,
  type Match,
  project,
  stepsAt,
} from "../../../imaging/homography.js";
import { distanceBetween, type Point } from "../../../imaging/pixels.js";
import type { Patch } from "./patches.js";
import type { Spot } from "./samples.js";

interface Cell extends Point {
  readonly patch: Patch;
}

/** Where the cells are in a picture. */
interface Layout {
  readonly plane: Homography;
  /** The size of a face whose outer layers are wider than the others, as on most big cubes. */
  readonly rimmedSize?: number;
}

export interface Lattice extends Layout {
  readonly cells: readonly Cell[];
}

/** A patch's side as a share of its cell's. Stickers are narrower than tiles. */
const [NARROWEST, WIDEST] = [0.56, 1.35];
const MOST_OFF_CENTRE = 0.27;
const MOST_DISTORTION = 1.55;
/** How much wider a wide outer layer is. */
const RIM = 0.4;
/** The weight of the first guess, where a patch has about 1. Without it, patches in one row would fix no plane. */
const GUESS_WEIGHT = 0.01;
const STIFFNESS = 0.3;
const MOST_ROUNDS = 7;

/** -1 for the first of two wide layers, 1 for the last, and otherwise 0. */
function rimSide({ rimmedSize }: Layout, layer: number): number {
  return rimmedSize ? Number(layer >= rimmedSize - 1) - Number(layer <= 0) : 0;
}

function centreOf(layout: Layout, { x, y }: Point): Point {
  return { x: x + (RIM / 2) * rimSide(layout, x), y: y + (RIM / 2) * rimSide(layout, y) };
}

export function spotIn(layout: Layout, cell: Point): Spot {
  const { x, y } = centreOf(layout, cell);
  const [across, down] = stepsAt(layout.plane, x, y);
  const [width, height] = [1 + 2 * Math.abs(x - cell.x), 1 + 2 * Math.abs(y - cell.y)];
  return {
    centre: project(layout.plane, x, y),
    across: { x: width * across.x, y: width * across.y },
    down: { x: height * down.x, y: height * down.y },
  };
}

export function patchAt({ cells }: Lattice, { x, y }: Point): Patch | undefined {
  return cells.find((cell) => cell.x === x && cell.y === y)?.patch;
}

/** The plane in which a patch is a square with the other beside it; undefined where they can't be neighbours. */
export function planeThrough(patch: Patch, other: Patch): Homography | undefined {
  const across = { x: other.x - patch.x, y: other.y - patch.y };
  if (Math.abs(across.x) + Math.abs(across.y) > 5 * patch.side) return undefined;
  const { xx, xy, yy, side } = patch;
  const down = { x: (xy * across.x - xx * across.y) / side ** 2, y: (yy * across.x - xy * across.y) / side ** 2 };
  const share = side / Math.sqrt(areaOf(across, down));
  const isNext = share > NARROWEST && share < 1.1 && fits(other, { centre: other, across, down });
  return isNext ? affine(patch, across, down) : undefined;
}

/** A patch's shorter and longer sides, as shares of a cell's. */
function sidesIn({ xx, xy, yy }: Patch, { across, down }: Spot): [short: number, long: number] {
  const area = areaOf(across, down);
  if (area <= 0) return [0, 0];
  const spreadAcross = ({ x, y }: Point): number => xx * y * y - 2 * xy * x * y + yy * x * x;
  const mean = (spreadAcross(across) + spreadAcross(down)) / (2 * area * area);
  const difference = Math.sqrt(Math.max(0, mean * mean - (xx * yy - xy * xy) / (area * area)));
  return [Math.sqrt(mean - difference), Math.sqrt(mean + difference)];
}

/** Whether a patch has the size and shape of a sticker. */
function fits(patch: Patch, spot: Spot): boolean {
  const [short, long] = sidesIn(patch, spot);
  return short > 0.9 * NARROWEST && long < WIDEST && long < MOST_DISTORTION * short;
}

/** From 0 to 1: how steadily a patch keeps a sticker's place and shape. */
export function likenessOf(patch: Patch, spot: Spot): number {
  const [short, long] = sidesIn(patch, spot);
  const shift = (distanceBetween(patch, spot.centre) * short) / patch.side;
  const form = short > 0 ? 1.4 - 2.5 * shift - 1.5 * (long / short - 1) : 0;
  return Math.min(1, Math.max(0, form)) * Math.min(1, 0.4 + 0.2 * patch.stability);
}

/** Grows a lattice by the patches beside those that it has, starting with the cells for which `isNear` holds. */
export function grow(
  guess: Layout,
  patches: readonly Patch[],
  isNear: (cell: Point) => boolean,
  isAllowed: (cell: Point) => boolean = () => true,
): Lattice {
  let lattice: Lattice = { ...guess, cells: [] };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const known = lattice.cells;
    const touches = ({ x, y }: Point): boolean =>
      known.some((cell) => Math.abs(cell.x - x) + Math.abs(cell.y - y) <= 2);
    const cells = cellsIn(lattice, patches, (cell) => isAllowed(cell) && (isNear(cell) || touches(cell)));
    if (cells.length <= known.length) break;
    lattice = latticeOn(cells, guess);
  }
  return lattice;
}

/** The steadiest patch of each cell that has one. */
export function cellsIn(layout: Layout, patches: readonly Patch[], isWanted: (cell: Point) => boolean): Cell[] {
  const toPlane = invert(layout.plane);
  const cells = new Map<number, Cell>();
  for (const patch of patches) {
    const at = project(toPlane, patch.x, patch.y);
    if (Math.abs(at.x) > 8 || Math.abs(at.y) > 8) continue;
    const cell = { x: Math.round(at.x), y: Math.round(at.y), patch };
    const centre = centreOf(layout, cell);
    if (Math.abs(at.x - centre.x) > MOST_OFF_CENTRE || Math.abs(at.y - centre.y) > MOST_OFF_CENTRE) continue;
    const key = 64 * cell.y + cell.x;
    if ((cells.get(key)?.patch.stability ?? 0) >= patch.stability) continue;
    if (fits(patch, spotIn(layout, cell)) && isWanted(cell)) cells.set(key, cell);
  }
  return [...cells.values()];
}

export function latticeOn(cells: readonly Cell[], guess: Layout): Lattice {
  const guessed = [-1, 1].flatMap((x) =>
    [-1, 1].map((y): Match => {
      const from = { x: cells[0].x + x, y: cells[0].y + y };
      return { from, to: project(guess.plane, from.x, from.y), weight: GUESS_WEIGHT };
    }),
  );
  // A fingertip may pass for a sticker, but is seldom as steady.
  const steadiest = Math.max(...cells.map(({ patch }) => patch.stability));
  const weightOf = ({ stability }: Patch): number => 0.1 + (stability / steadiest) ** 2;
  const found = cells.map((cell) => ({ from: centreOf(guess, cell), to: cell.patch, weight: weightOf(cell.patch) }));
  return { plane: fit(guess.plane, [...guessed, ...found], STIFFNESS), rimmedSize: guess.rimmedSize, cells };
}

/** The cells of a square, row by row. */
export function cellsOfSquare(size: number, left = 0, top = 0): Point[] {
  return range(size * size).map((index) => ({ x: left + (index % size), y: top + Math.floor(index / size) }));
}

export function isInSquare(size: number): (cell: Point) => boolean {
  return ({ x, y }) => x >= 0 && y >= 0 && x < size && y < size;
}
