/** The case that any real cube shows, in any colour and grip. */

import { widened } from "../algorithms/algorithm.js";
import { applyMoves, type Cube, type Scheme } from "../model/cube.js";
import { invert, type Move } from "../model/move.js";
import type { Colour } from "../model/terms.js";
import type { Case } from "./case.js";
import { hasPlainFace, type Milestone, type Progress, progressOf, reducedOf } from "./progress.js";
import { type Fit, movesOf, parityFits, type Recognised, recognise, recogniseParity } from "./recognise.js";
import { cubeShowing, solvedWhiteDown } from "./sheet.js";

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
  const found = ordinary ? { ...ordinary, fits: widenedFits(ordinary, cube.size) } : recogniseParity(held);
  return { progress, shown: found && { ...found, rotation, held } };
}

/** Every solve and turn calls this, so a small cube with no face of one colour is ruled out first. */
export function caseShownBy(cube: Cube, preferred?: Colour): Shown | undefined {
  return cube.size > 3 || hasPlainFace(cube) ? standingOf(cube, preferred).shown : undefined;
}

/** A case by itself, on a cube of its own size or a larger one. */
export function exampleOf(known: Case, size: number, scheme: Scheme): Shown {
  const own = cubeShowing(known, scheme);
  const recognised = known.set === "parity" ? { case: known, fits: parityFits(known, own) } : recognise(own, known.set);
  const fits = widenedFits(recognised as Recognised, size);
  return { case: known, fits, rotation: [], held: applyMoves(solvedWhiteDown(size, scheme), invert(movesOf(fits[0]))) };
}

function widenedFits({ case: known, fits }: Recognised, size: number): Fit[] {
  return fits.map((fit) => ({ ...fit, algorithm: widened(fit.algorithm, known.size, size) }));
}

/** How far a cube has got, as plain facts. `reduced` is a big cube that is reduced, but has no cross yet. */
export type Headway =
  | { readonly reached: "unreduced" | "reduced" }
  | {
      readonly reached: Milestone;
      readonly size: number;
      readonly colour: Colour;
      readonly pairs: number;
      readonly isLinedUp: boolean;
    };

export function headwayOf({ progress, shown }: Standing): Headway {
  if (!progress) return { reached: "unreduced" };
  const { reached, colour, pairs, lineUp, held } = progress;
  // A parity can show before there is any cross.
  if (shown && reached === "nothing") return { reached: "reduced" };
  return { reached, size: held.size, colour, pairs, isLinedUp: lineUp.length === 0 };
}
