/** A big cube that is only a few turns from solved shows it: most neighbouring stickers still match. */

import { memoise } from "../../core/collections.js";
import type { Cube } from "../model/cube.js";
import { faceletsOf } from "../model/geometry.js";
import type { Move } from "../model/move.js";
import { search } from "./beam.js";
import { type Bond, brokenShare, mending } from "./bonds.js";
import type { Effort, Phase } from "./phase.js";
import { everyTurn, oneByOne } from "./steps.js";

/** A solved cube has all its bonds. A reduced one has those that no outer turn parts. */
export type Aim = "solved" | "reduced";

/** With more of its bonds broken than this, a cube is too much like a random one for them to show the way. */
const MOST_BROKEN: Record<Aim, number> = { solved: 0.75, reduced: 0.6 };
const EFFORT: Effort = { width: 1000, endings: 20, slack: 0, longest: 20 };

const bondsFor = memoise((size: number): Record<Aim, Bond[]> => {
  const all = faceletsOf(size).flatMap(({ row, column }, at) =>
    [
      { bond: [at, at + 1] as const, cut: column + 1 },
      { bond: [at, at + size] as const, cut: row + 1 },
    ].filter(({ cut }) => cut < size),
  );
  const inner = all.filter(({ cut }) => cut > 1 && cut < size - 1);
  return { solved: all.map(({ bond }) => bond), reduced: inner.map(({ bond }) => bond) };
});

const phasesFor = memoise((size: number) =>
  memoise((aim: Aim): Phase => {
    const turns = [1, 2, 3].filter((depth) => 2 * depth <= size).map((depth) => everyTurn(size, depth));
    return mending(size, bondsFor(size)[aim], oneByOne(...turns));
  }),
);

/** The share of an aim's bonds that are broken. */
export function disorderOf(cube: Cube, aim: Aim): number {
  return brokenShare(cube, bondsFor(cube.size)[aim]);
}

export function isNear(cube: Cube, aim: Aim): boolean {
  return disorderOf(cube, aim) <= MOST_BROKEN[aim];
}

/** Some equally short ways to an aim, where following the bonds finds any. They may leave a parity. */
export function unwind(cube: Cube, aim: Aim): (readonly Move[])[] {
  if (!isNear(cube, aim)) return [];
  return search(phasesFor(cube.size)(aim), EFFORT, [{ cube, legs: [], length: 0 }]).map(({ legs }) => legs[0]);
}
