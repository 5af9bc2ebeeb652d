import { lazy } from "../../common/collections.js";
import { FACE_TURNS, type Move } from "../move.js";
import type { Pieces } from "../pieces.js";
import { solutionsOfLength } from "./search.js";
import { buildSpace } from "./space.js";
import { twoPhase } from "./two-phase.js";
import { places } from "./views.js";

const IMPROVE_MS = 250;
/** No position needs more than this, so a longer solution is worth more time. */
const GODS_NUMBER = 20;
const GIVE_UP_MS = 4000;
/** Ruling out everything shorter than a solution of this length takes a fraction of a second. */
const LONGEST_PROVED = 9;

const wholeCube = lazy(() =>
  buildSpace({
    size: 3,
    moves: FACE_TURNS,
    tables: [
      [places("UF", "UB"), places("DR", "DL")],
      [places("UR", "UL"), places("FR", "BL")],
      [places("DF", "DB"), places("FL", "BR")],
      [places("UFR", "UBL"), places("DFL", "DBR")],
      [places("UFL", "UBR"), places("DFR", "DBL")],
    ],
  }),
);

/** A short solution of a real 3x3x3. It is `optimal` only when every shorter sequence has been ruled out. */
export function solveThree(pieces: Pieces): { moves: Move[]; optimal: boolean } {
  const moves = twoPhase(pieces, {
    goodEnough: (length, elapsed) => elapsed > (length <= GODS_NUMBER ? IMPROVE_MS : GIVE_UP_MS),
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
