/** Judges a fewest-moves entry by the Regulations' Article E. */

import { distinctBy, range } from "../../core/collections.js";
import { TurnwiseError } from "../../core/problem.js";
import type { Reading } from "../../core/readings.js";
import { placeIn } from "../../core/typed-text.js";
import { applyMoves, type Cube, centreColours, isSolved, solvedCube } from "../../cube/model/cube.js";
import { invert, isRotation, type Move, moveOf } from "../../cube/model/move.js";
import { ROTATIONS } from "../../cube/model/regrips.js";
import { parseMoves } from "../../cube/notation/read.js";
import { formatMoves } from "../../twisty/walk.js";
import type { ResultNote } from "./problems.js";
import { readSolution, type WrittenMove } from "./read-solution.js";

export interface Judgement {
  /** The number of turns, or DNF or DNS. */
  result: number;
  solution: string | undefined;
  notes: ResultNote[];
}

/** The habits of cubers that the Regulations don't share: lower case for wide turns, and brackets for NISS. */
interface Habits {
  readonly wide: boolean;
  readonly niss: boolean;
}

const WIDE: Habits = { wide: true, niss: false };
const NISS: Habits = { wide: false, niss: true };
const SOLVED = solvedCube(3);

export function judgeSolution(scramble: string, text: string): Judgement {
  const written = readSolution(text);
  if (typeof written === "number") return { result: written, solution: undefined, notes: [] };

  const scrambling = parseMoves(scramble);
  const scrambled = applyMoves(SOLVED, scrambling);
  const solves = (moves: readonly Move[]): boolean => isSolved(applyMoves(scrambled, moves));
  const moves = written.moves.map(({ move }) => move);
  if (!solves(moves)) {
    const others = [WIDE, NISS, { wide: true, niss: true }]
      .map((habits) => ({ habits, moves: readWith(habits, written.moves) }))
      .filter((other) => solves(other.moves));
    if (others.length === 0) throw new TurnwiseError({ code: "not-solved" });
    const readings = distinctBy(others, (other) => formatMoves(other.moves)).map(readingOf);
    throw new TurnwiseError({ code: "ambiguous", doubt: { kind: "solution-notation" }, readings });
  }

  const derived = firstOnScramble(scrambling, moves);
  if (derived >= 0)
    throw new TurnwiseError({ code: "derived-solution", place: placeIn(written.text, written.moves[derived].at) });

  const length = lengthOf(moves);
  const { statedLength: stated = length } = written;
  const notes: ResultNote[] = [];
  if (!solves(readWith(WIDE, written.moves))) notes.push({ code: "lower-case" });
  if (!solves(readWith(NISS, written.moves))) notes.push({ code: "brackets-ignored" });
  if (stated !== length) notes.push({ code: "other-count", stated, length });
  return { result: length, solution: formatMoves(moves), notes };
}

function lengthOf(moves: readonly Move[]): number {
  return moves.filter((move) => !isRotation(move)).length;
}

function readWith({ wide, niss }: Habits, written: readonly WrittenMove[]): Move[] {
  const side = (isInverse: boolean): Move[] =>
    written
      .filter(({ isBracketed }) => (niss && isBracketed) === isInverse)
      .map(({ move, isLowerCase }) => (wide && isLowerCase ? moveOf(move.letter, move.turns, 1, 2) : move));
  const [normal, inverse] = [side(false), side(true)];
  if (inverse.length === 0) return normal;
  // Each side starts from the scramble's grip, so they must meet in it.
  const [first, second] = [normal, inverse].map((moves) => [...moves, ...rotationHome(applyMoves(SOLVED, moves))]);
  return [...first, ...invert(second)];
}

function readingOf({ habits, moves }: { habits: Habits; moves: readonly Move[] }): Reading {
  const results = formatMoves(moves);
  return { options: { results }, meaning: { kind: "solution", ...habits, moves: results, length: lengthOf(moves) } };
}

/** The rotation that puts a cube's centres back where they started. */
function rotationHome(cube: Cube): readonly Move[] {
  const isHome = (held: Cube): boolean => centreColours(held).every((colour, face) => colour === face);
  return ROTATIONS.find((rotation) => isHome(applyMoves(cube, rotation))) ?? [];
}

/** Any solution may come close to solved, or undo a scramble's last three moves, which are always `R' U' F`. */
const FEWEST_KEPT = 6;
const FEWEST_UNDONE = 4;

/** The index of the first move that reaches a state which the scramble went through, in any grip; or else -1. */
function firstOnScramble(scramble: readonly Move[], solution: readonly Move[]): number {
  const stateAfter = (moves: readonly Move[]): string => {
    const cube = applyMoves(SOLVED, moves);
    return applyMoves(cube, rotationHome(cube)).stickers.join("");
  };
  const lengths = range(scramble.length - FEWEST_UNDONE + 1).slice(FEWEST_KEPT);
  const passed = new Set(lengths.map((length) => stateAfter(scramble.slice(0, length))));
  return solution.findIndex((_, index) => passed.has(stateAfter([...scramble, ...solution.slice(0, index + 1)])));
}
