/** The case that any real cube shows, in any colour and grip. */

import { applyMoves, type Cube } from "../model/cube.js";
import type { Move } from "../model/move.js";
import type { Colour } from "../model/terms.js";
import { recogniseParity } from "./parity.js";
import { type Progress, progressOf } from "./progress.js";
import { type Recognised, recognise } from "./recognise.js";
import { reducedOf, widened } from "./reduced.js";

export interface Shown extends Recognised {
  /** Brings the finished part to the bottom, and turns that to match the centres. The fits are for the cube so `held`. */
  readonly rotation: readonly Move[];
  readonly held: Cube;
}

/** How far a cube has got, and what is left. A big cube has no `progress` until it is reduced. */
export interface Standing {
  readonly progress: Progress | undefined;
  readonly shown: Shown | undefined;
}

export function standingOf(cube: Cube, preferred?: Colour): Standing {
  const reduced = reducedOf(cube);
  if (!reduced) return { progress: undefined, shown: undefined };
  const progress = progressOf(reduced, preferred);
  const rotation = [...progress.rotation, ...progress.lineUp];
  const held = applyMoves(cube, rotation);
  const small = progress.held;
  const ordinary = recognise(small, "cll") ?? recognise(small, "oll") ?? recognise(small, "pll");
  const fits = ordinary?.fits.map((fit) => ({ ...fit, algorithm: widened(fit.algorithm, small.size, cube.size) }));
  const found = ordinary && fits ? { case: ordinary.case, fits } : recogniseParity(held);
  return { progress, shown: found && { ...found, rotation, held } };
}

export function caseShownBy(cube: Cube): Shown | undefined {
  return standingOf(cube).shown;
}
