/** A big cube that is only a few turns from solved shows it: most neighbouring stickers still match. */

import { memoise } from "../../core/collections.js";
import type { Cube } from "../model/cube.js";
import { type Aim, bondsFor, isNear } from "../model/disorder.js";
import type { Move } from "../model/move.js";
import { search } from "./beam.js";
import { mending } from "./neighbours.js";
import type { Effort, Phase } from "./phase.js";
import { everyTurn, oneByOne } from "./steps.js";

const EFFORT: Effort = { width: 1000, endings: 20, slack: 0, longest: 20 };

const phasesFor = memoise((size: number) =>
  memoise((aim: Aim): Phase => {
    const turns = [1, 2, 3].filter((depth) => 2 * depth <= size).map((depth) => everyTurn(size, depth));
    return mending(size, bondsFor(size)[aim], oneByOne(...turns));
  }),
);

/** Some equally short ways to an aim, where following the bonds finds any. They may leave a parity. */
export function unwind(cube: Cube, aim: Aim): (readonly Move[])[] {
  if (!isNear(cube, aim)) return [];
  return search(phasesFor(cube.size)(aim), EFFORT, [{ cube, legs: [], length: 0 }]).map(({ legs }) => legs[0]);
}
