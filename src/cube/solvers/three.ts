/** The 3x3x3: Kociemba's two-phase search by min2phase.js, and a proof for short solutions. */

import { createRequire } from "node:module";
import { lazy } from "../../core/collections.js";
import { unhurried } from "../../core/job.js";
import { buildSpace, solutionsOfLength } from "../../twisty/search.js";
import type { Move } from "../model/move.js";
import { cubeOf, type Pieces } from "../model/pieces.js";
import { FACES } from "../model/terms.js";
import { parseMoves } from "../notation/read.js";
import { cubeRules, places } from "../search/coordinates.js";

/** The part of min2phase.js that is used, with two of its internals. Its own typings do not compile. */
interface Min2PhaseSearch {
  /** The length of the best solution so far, or one more than the longest allowed. */
  sol: number;
  /** One node of the first phase. Returning 0 ends the whole search with its best solution. */
  phase1(node: unknown, movesLeft: number, lastAxis: number): number;
  solution(facelets: string, ...limits: (number | undefined)[]): string;
}

interface Min2Phase {
  Search: new () => Min2PhaseSearch;
  initFull(): void;
}

/** Generous, so that even the superflip has some solution long before any deadline. */
const LONGEST = 24;
const NODES_BETWEEN_CHECKS = 64;

export interface TwoPhaseOptions {
  /** Asked often once there is a solution, with its length and the milliseconds spent. */
  readonly goodEnough: (length: number, elapsed: number) => boolean;
  /** Axes, as `axisOf` numbers them, that the solution may not start or end on. */
  readonly notFirst?: number;
  readonly notLast?: number;
}

/** min2phase.js limits only its probes, which take unbounded time, so the clock is checked inside its search. */
const timedSearchClass = lazy(() => {
  const min2phase: Min2Phase = createRequire(import.meta.url)("min2phase.js");
  min2phase.initFull();
  return class extends min2phase.Search {
    private nodes = 0;
    private readonly started = performance.now();

    constructor(private readonly goodEnough: TwoPhaseOptions["goodEnough"]) {
      super();
    }

    override phase1(node: unknown, movesLeft: number, lastAxis: number): number {
      const due = this.sol <= LONGEST && this.nodes++ % NODES_BETWEEN_CHECKS === 0;
      if (due && this.goodEnough(this.sol, performance.now() - this.started)) return 0;
      return super.phase1(node, movesLeft, lastAxis);
    }
  };
});

/** Solves a real 3x3x3, and keeps looking for shorter solutions until the best is good enough. */
export function twoPhase(pieces: Pieces, { goodEnough, notFirst, notLast }: TwoPhaseOptions): Move[] {
  const facelets = Array.from(cubeOf(pieces, 3).stickers, (face) => FACES[face]).join("");
  const search = new (timedSearchClass())(goodEnough);
  const solution = search.solution(facelets, LONGEST, Infinity, Infinity, 0, notFirst, notLast);
  if (solution.startsWith("Error")) throw new Error(`min2phase.js: ${solution}`);
  return parseMoves(solution);
}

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

/** The two-phase search skips some sequences, so only an exhaustive search can prove that a solution is shortest. */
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
