import { lazy } from "../../core/collections.js";
import { unhurried } from "../../core/job.js";
import { solutionsOfLength } from "../../twisty/search/search.js";
import { buildSpace } from "../../twisty/search/space.js";
import type { Move } from "../model/move.js";
import type { Pieces } from "../model/pieces.js";
import { cubeRules, places } from "../search/coordinates.js";
import { twoPhase } from "./two-phase.js";

const IMPROVE_MS = 250;
/** No position needs more than this, so a longer solution is worth more time. */
const GODS_NUMBER = 20;
const GIVE_UP_MS = { alone: 4000, hurried: 400 };
/** Ruling out everything shorter than a solution of this length takes a fraction of a second. */
const LONGEST_PROVED = 9;

/** The most moves of a scramble, and of a quick answer to one. */
export const THREE_LONGEST = 21;
/** The time spent on a challenge's answer, and the most spent looking for one that beats the scramble's own length. */
const CHALLENGE_MS = { usual: 30, most: 150 };

const wholeCube = lazy(() =>
  buildSpace(cubeRules(3), [
    [places("UF", "UB"), places("DR", "DL")],
    [places("UR", "UL"), places("FR", "BL")],
    [places("DF", "DB"), places("FL", "BR")],
    [places("UFR", "UBL"), places("DFL", "DBR")],
    [places("UFL", "UBR"), places("DFR", "DBL")],
  ]),
);

/** A short solution of a real 3x3x3. It is `optimal` only when every shorter sequence has been ruled out. */
export function solveThree(pieces: Pieces, isHurried = unhurried): { moves: Move[]; optimal: boolean } {
  const giveUpMs = (): number => GIVE_UP_MS[isHurried() ? "hurried" : "alone"];
  const moves = twoPhase(pieces, {
    goodEnough: (length, elapsed) => elapsed > (length <= GODS_NUMBER ? IMPROVE_MS : giveUpMs()),
  });
  return proveOrShorten(pieces, moves);
}

/** The two-phase search skips some sequences, so its running dry is no proof. */
export function proveOrShorten(pieces: Pieces, moves: Move[]): { moves: Move[]; optimal: boolean } {
  if (moves.length > LONGEST_PROVED) return { moves, optimal: false };
  for (let length = 0; length < moves.length; length++) {
    const [shorter] = solutionsOfLength(wholeCube(), pieces, length, 1);
    if (shorter) return { moves: shorter, optimal: true };
  }
  return { moves, optimal: true };
}

/** A brief search for a solution that is shorter than the scramble backwards. */
export function beatScramble(pieces: Pieces, scrambleLength: number): Move[] {
  const goodEnough = (length: number, elapsed: number): boolean =>
    length <= THREE_LONGEST &&
    elapsed > (length < Math.min(scrambleLength, THREE_LONGEST) ? CHALLENGE_MS.usual : CHALLENGE_MS.most);
  return twoPhase(pieces, { goodEnough });
}
