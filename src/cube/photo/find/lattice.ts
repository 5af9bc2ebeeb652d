/** Patches that lie in rows and columns. A lattice's cells have whole coordinates at their centres. */

import { affine, fit, type Homography, invert, type Match, project, stepsAt } from "../../../imaging/homography.js";
import type { Point } from "../../../imaging/pixels.js";
import type { Patch } from "./patches.js";

export interface Cell extends Point {
  readonly patch: Patch;
}

export interface Lattice {
  readonly plane: Homography;
  readonly cells: readonly Cell[];
}

/** A patch's side as a share of its cell's. Stickers are narrower than tiles, and a big cube's outer layers are wider. */
const [NARROWEST, WIDEST] = [0.5, 1.35];
const MOST_OFF_CENTRE = 0.27;
const MOST_DISTORTION = 1.55;
/** How much the first guess counts beside a patch, so that two patches in a row make a lattice. */
const GUESS_WEIGHT = 0.01;
const STIFFNESS = 0.3;
const MOST_ROUNDS = 7;

/** The plane in which a patch is a square with the other beside it; undefined where they can't be neighbours. */
export function planeThrough(patch: Patch, other: Patch): Homography | undefined {
  const across = { x: other.x - patch.x, y: other.y - patch.y };
  if (Math.abs(across.x) + Math.abs(across.y) > 5 * patch.side) return undefined;
  const { xx, xy, yy, side } = patch;
  const down = { x: (xy * across.x - xx * across.y) / side ** 2, y: (yy * across.x - xy * across.y) / side ** 2 };
  const plane = affine(patch, across, down);
  const share = side / Math.sqrt(across.x * down.y - across.y * down.x);
  return share > NARROWEST && share < 1.1 && fits(other, plane, 1, 0) ? plane : undefined;
}

/** Whether a patch has the size and shape of a sticker in this cell. */
function fits({ xx, xy, yy }: Patch, plane: Homography, x: number, y: number): boolean {
  const [across, down] = stepsAt(plane, x, y);
  const area = across.x * down.y - across.y * down.x;
  const spreadAcross = ({ x, y }: Point): number => xx * y * y - 2 * xy * x * y + yy * x * x;
  const mean = (spreadAcross(across) + spreadAcross(down)) / (2 * area * area);
  const difference = Math.sqrt(Math.max(0, mean * mean - (xx * yy - xy * xy) / (area * area)));
  const [short, long] = [Math.sqrt(mean - difference), Math.sqrt(mean + difference)];
  return area > 0 && short > 0.9 * NARROWEST && long < WIDEST && long < MOST_DISTORTION * short;
}

/** Takes in the patches beside those that it has, starting with the cells for which `isNear` holds. */
export function grow(
  guess: Homography,
  patches: readonly Patch[],
  isNear: (cell: Point) => boolean,
  isAllowed: (cell: Point) => boolean = () => true,
): Lattice {
  let lattice: Lattice = { plane: guess, cells: [] };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const known = lattice.cells;
    const touches = ({ x, y }: Point): boolean =>
      known.some((cell) => Math.abs(cell.x - x) + Math.abs(cell.y - y) <= 2);
    const cells = cellsIn(lattice.plane, patches, (cell) => isAllowed(cell) && (isNear(cell) || touches(cell)));
    if (cells.length <= known.length) break;
    lattice = latticeOn(cells, guess);
  }
  return lattice;
}

/** The steadiest patch of each cell that has one. */
export function cellsIn(plane: Homography, patches: readonly Patch[], isWanted: (cell: Point) => boolean): Cell[] {
  const toPlane = invert(plane);
  const cells = new Map<number, Cell>();
  for (const patch of patches) {
    const at = project(toPlane, patch.x, patch.y);
    const cell = { x: Math.round(at.x), y: Math.round(at.y), patch };
    if (Math.abs(at.x - cell.x) > MOST_OFF_CENTRE || Math.abs(at.y - cell.y) > MOST_OFF_CENTRE) continue;
    const key = 64 * cell.y + cell.x;
    if (Math.abs(cell.x) > 8 || Math.abs(cell.y) > 8 || (cells.get(key)?.patch.stability ?? 0) >= patch.stability)
      continue;
    if (fits(patch, plane, cell.x, cell.y) && isWanted(cell)) cells.set(key, cell);
  }
  return [...cells.values()];
}

export function latticeOn(cells: readonly Cell[], guess: Homography): Lattice {
  const guessed = [-1, 1].flatMap((x) =>
    [-1, 1].map((y): Match => {
      const from = { x: cells[0].x + x, y: cells[0].y + y };
      return { from, to: project(guess, from.x, from.y), weight: GUESS_WEIGHT };
    }),
  );
  const found = cells.map((cell): Match => ({ from: cell, to: cell.patch, weight: 1 }));
  return { plane: fit(guess, [...guessed, ...found], STIFFNESS), cells };
}
