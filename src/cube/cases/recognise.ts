/** Which case a cube shows, of one set or in any colour and grip, and how its algorithms fit that cube. */

import { maxBy, memoise } from "../../core/collections.js";
import { type Algorithm, widened } from "../algorithms/algorithm.js";
import { applyMoves, type Cube, type Scheme, solvedCube } from "../model/cube.js";
import { amountsOf, invert, type Move } from "../model/move.js";
import { invariantsOf, type Pieces, twistOf } from "../model/pieces.js";
import type { Colour } from "../model/terms.js";
import { type Case, type CaseSet, casesIn } from "./case.js";
import { areHome, faceUp, heldPieces, LOWER_LAYERS, TOP_CORNERS, TOP_EDGES, TOP_LAYER } from "./layers.js";
import { hasPlainFace, type Milestone, type Progress, progressOf, reducedOf } from "./progress.js";
import { cubeShowing, solvedWhiteDown } from "./sheet.js";

/** An algorithm, with the turns of the top that it needs on one cube. */
export interface Fit {
  readonly algorithm: Algorithm;
  readonly before: readonly Move[];
  /** Lines up the pieces that the algorithm has placed. One that only orients them needs none. */
  readonly after: readonly Move[];
}

export interface Recognised {
  readonly case: Case;
  /** The best first. */
  readonly fits: readonly Fit[];
}

type LastLayerSet = Exclude<CaseSet, "parity">;

const TOP_TURNS = amountsOf("U");

/** The slots where a set looks at which way up a piece is, and those where it looks at which piece it is too. */
const LOOKS: Record<LastLayerSet, { oriented: readonly number[]; placed: readonly number[] }> = {
  oll: { oriented: TOP_LAYER, placed: [] },
  "oll-edges": { oriented: TOP_EDGES, placed: [] },
  "oll-corners": { oriented: TOP_LAYER, placed: [] },
  pll: { oriented: [], placed: TOP_LAYER },
  "pll-corners": { oriented: TOP_EDGES, placed: TOP_CORNERS },
  "pll-edges": { oriented: [], placed: TOP_LAYER },
  cll: { oriented: [], placed: TOP_CORNERS },
};

/** Equal for the cubes that a set can't tell apart. */
function keyOf(pieces: Pieces, set: LastLayerSet): string {
  const { oriented, placed } = LOOKS[set];
  return String.fromCharCode(...oriented.map((slot) => twistOf(pieces[slot])), ...placed.map((slot) => pieces[slot]));
}

const casesByKey = memoise((set: LastLayerSet): ReadonlyMap<string, Case> => {
  const afters = LOOKS[set].placed.length > 0 ? TOP_TURNS : [[]];
  const entries = casesIn(set).flatMap((known) =>
    afters.flatMap((after) => {
      const cube = applyMoves(solvedCube(known.size), invert([...known.algorithms[0].moves, ...after]));
      return TOP_TURNS.map((turn) => [keyOf(heldPieces(applyMoves(cube, turn)), set), known] as const);
    }),
  );
  return new Map(entries);
});

/**
 * On a real cube that is held with the finished part at the bottom. Undefined where the set has nothing to do, where an
 * earlier step is unfinished, and on a cube of another size than the set's.
 */
export function recognise(held: Cube, set: CaseSet): Recognised | undefined {
  if (set === "parity") return recogniseParity(held);
  if (held.size !== casesIn(set)[0].size) return undefined;
  const pieces = heldPieces(held);
  const found = areHome(pieces, LOWER_LAYERS) ? casesByKey(set).get(keyOf(pieces, set)) : undefined;
  return found && { case: found, fits: found.algorithms.map((algorithm) => fitOf(algorithm, held, set)) };
}

/** A symmetrical case can be begun from several sides, of which one may save a turn. */
function fitOf(algorithm: Algorithm, held: Cube, set: LastLayerSet): Fit {
  const done = keyOf(heldPieces(solvedCube(held.size)), set);
  const fits = TOP_TURNS.flatMap((before) => {
    const cube = applyMoves(held, [...before, ...algorithm.moves]);
    const after = TOP_TURNS.find((turn) => keyOf(heldPieces(applyMoves(cube, turn)), set) === done);
    return after ? [{ algorithm, before, after }] : [];
  });
  return maxBy(fits, ({ before, after }) => -before.length - after.length);
}

export function movesOf({ before, algorithm, after }: Fit): Move[] {
  return [...before, ...algorithm.moves, ...after];
}

/** What a reduced even cube can show and a 3x3x3 can't. A flipped edge comes before a swap, as it does in a solve. */
function recogniseParity(held: Cube): Recognised | undefined {
  const reduced = reducedOf(held);
  if (!reduced) return undefined;
  const { flip, parity } = invariantsOf(heldPieces(reduced));
  if (!(flip || parity)) return undefined;
  const found = casesIn("parity")[flip ? 0 : 1];
  const fits = parityFits(found, held);
  // The algorithms differ in what else they move, so one may finish a cube that another doesn't.
  const finishing = fits.filter((fit) => gainOf(fit, held) === FINISHED);
  return { case: found, fits: finishing.length > 0 ? finishing : fits };
}

/** Each algorithm, with the turns that leave the least to do. */
function parityFits({ algorithms, size }: Case, held: Cube): Fit[] {
  return algorithms.map((written) => {
    const algorithm = widened(written, size, held.size);
    const fits = TOP_TURNS.flatMap((before) => TOP_TURNS.map((after) => ({ algorithm, before, after })));
    return maxBy(fits, (fit) => 4 * gainOf(fit, held) - fit.before.length - fit.after.length);
  });
}

const FINISHED = TOP_LAYER.length + 1;

/** How many pieces of the top face up afterwards, and one more if all are in place. */
function gainOf(fit: Fit, held: Cube): number {
  const pieces = heldPieces(reducedOf(applyMoves(held, movesOf(fit))) as Cube);
  return TOP_LAYER.filter((slot) => faceUp(pieces, [slot])).length + Number(areHome(pieces, TOP_LAYER));
}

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
