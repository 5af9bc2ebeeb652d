/** What tells the reading that was meant from the others: it solves the scramble, or is a known case. */

import { hasPlainFace, hasReached } from "../cases/progress.js";
import { type Shown, standingOf } from "../cases/recognise.js";
import { applyMoves, type Cube, isSolved, solvedCube } from "../model/cube.js";
import { invert, isRotation, isSlice, type Move, POCKET_MOVES } from "../model/move.js";
import { findSlip } from "../model/slips.js";
import { POCKET_SCRAMBLE } from "./sizes.js";

/** Nobody types more moves, and trying each reading of them would be slow. */
export const MOST_TRIED = 2000;

/** A case of the last layer. A big cube's parity may show sooner, but an algorithm for it leaves the rest solved. */
export function lastLayerCaseOn(cube: Cube): Shown | undefined {
  const { progress, shown } = standingOf(cube);
  return progress && (cube.size === 2 || hasReached(progress, "f2l")) ? shown : undefined;
}

export type Proof = "solved" | "parity" | "case";

/** How well some moves, or a scramble and its solution, show that they were read as they were meant. */
export function proofOf(sequences: readonly (readonly Move[])[], size: number): Proof | undefined {
  const moves = sequences.flat();
  if (moves.every(isRotation) || moves.length > MOST_TRIED) return undefined;
  const undone = applyMoves(solvedCube(size), invert(moves));
  if (isSolved(undone)) return "solved";
  const shown = sequences.length === 1 ? lastLayerCaseOn(undone) : undefined;
  // No smaller cube has a parity, and nothing but its algorithm makes one.
  return shown && (shown.case.set === "parity" ? "parity" : "case");
}

/** Whether the moves leave a cross and three pairs whole, or a face of a 2x2x2, as algorithms do and scrambles don't. */
export function keepsAStage(moves: readonly Move[], size: number): boolean {
  if (size === 2 && !moves.every(suitsPocket)) return false;
  const cube = applyMoves(solvedCube(size), invert(moves));
  if (size > 2) return (standingOf(cube).progress?.pairs ?? 0) >= 3;
  return hasPlainFace(cube);
}

/** Whether a scramble and its solution may be a 2x2x2's. If one mistake explains them on a 3x3x3, that is likelier. */
export function mayBePocketSolve([scramble, solution]: readonly (readonly Move[])[]): boolean {
  const isPocketTurn = (move: Move): boolean => POCKET_MOVES.some(({ name }) => name === move.name);
  if (scramble.length > POCKET_SCRAMBLE.longest || !scramble.every(isPocketTurn)) return false;
  if (!solution.every(suitsPocket)) return false;
  return solution.some(isRotation) || !findSlip(applyMoves(solvedCube(3), scramble), solution);
}

function suitsPocket(move: Move): boolean {
  return move.to === 1 && !isSlice(move);
}
