/** How mixed a cube is, by how many of its neighbouring stickers differ. */

import { memoise } from "../../core/collections.js";
import type { Cube } from "./cube.js";
import { faceletsOf } from "./geometry.js";

/** Two neighbouring facelets that should have one colour. */
export type Bond = readonly [number, number];

/** In a solved cube every bond holds. In a reduced one, only those that no outer turn can break. */
export type Aim = "solved" | "reduced";

/** With a larger share of broken bonds, a cube is so near to random that counting them can't guide a search. */
const MOST_BROKEN: Record<Aim, number> = { solved: 0.75, reduced: 0.6 };

export const bondsFor = memoise((size: number): Record<Aim, Bond[]> => {
  const all = faceletsOf(size).flatMap(({ row, column }, at) =>
    [
      { bond: [at, at + 1] as const, cut: column + 1 },
      { bond: [at, at + size] as const, cut: row + 1 },
    ].filter(({ cut }) => cut < size),
  );
  const inner = all.filter(({ cut }) => cut > 1 && cut < size - 1);
  return { solved: all.map(({ bond }) => bond), reduced: inner.map(({ bond }) => bond) };
});

/** On a random cube, five bonds in six are broken. */
export function brokenShare({ stickers }: Cube, bonds: readonly Bond[]): number {
  return bonds.filter(([one, other]) => stickers[one] !== stickers[other]).length / bonds.length;
}

/** The share of an aim's bonds that are broken. */
export function disorderOf(cube: Cube, aim: Aim): number {
  return brokenShare(cube, bondsFor(cube.size)[aim]);
}

export function isNear(cube: Cube, aim: Aim): boolean {
  return disorderOf(cube, aim) <= MOST_BROKEN[aim];
}
