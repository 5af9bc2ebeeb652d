/** Tells whether tokens have the shape of a scramble. If they do, the words beside them can be no part of it. */

import { sum } from "../../core/collections.js";
import { FACES } from "../model/terms.js";
import { BIG_SCRAMBLE, POCKET_SCRAMBLE, SCRAMBLE } from "../notation/sizes.js";
import type { Token } from "./tokens.js";

const OUTER_TURN = /^[23]?[URFDLB]w?[2'`]{0,2}$/;
const WIDE_TURN = /^\d?(?:[URFDLB]w|[urfdlb])[2']?$/;
const FEWEST_MOVES_PADDING = "R' U' F";

export function countOf(moves: readonly Token[]): number {
  return sum(moves.map(({ count }) => count));
}

export function isOuterTurn({ text }: Token): boolean {
  return OUTER_TURN.test(text);
}

/** Enough outer turns, bracketed or not. An algorithm of that length turns fewer faces, or has other kinds of move. */
export function isScramble(moves: readonly Token[]): boolean {
  if (countOf(moves) < SCRAMBLE.shortest) return false;
  const turns = moves.length === 1 ? moves : moves.filter(isOuterTurn);
  const others = countOf(moves) - countOf(turns);
  const isPlain =
    facesIn(turns) >= SCRAMBLE.faces && countOf(turns) >= SCRAMBLE.shortest - 1 && others <= SCRAMBLE.strays;
  return isPlain || isBigScramble(moves);
}

function facesIn(moves: readonly Token[]): number {
  const letters = moves.map(({ text }) => text).join("");
  return FACES.filter((face) => letters.includes(face)).length;
}

export function isBigScramble(moves: readonly Token[]): boolean {
  if (moves.length < BIG_SCRAMBLE.shortest || facesIn(moves) < SCRAMBLE.faces) return false;
  const wide = moves.filter(({ text }) => WIDE_TURN.test(text));
  const others = moves.filter((move) => !isOuterTurn(move) && !WIDE_TURN.test(move.text));
  const doubled = moves.filter((move, index) => index > 0 && turnOneFace(moves[index - 1], move));
  return wide.length >= BIG_SCRAMBLE.wide * moves.length && others.length + doubled.length <= SCRAMBLE.strays;
}

export function isPocketScramble(moves: readonly Token[]): boolean {
  const { shortest, longest } = POCKET_SCRAMBLE;
  return moves.length >= shortest && moves.length <= longest && moves.every(({ text }) => /^[URF][2']?$/.test(text));
}

/** How many of the two ends are `R' U' F`, with which a fewest-moves scramble starts and finishes. */
export function paddedEnds(moves: readonly string[]): number {
  const ends = moves.length > 6 ? [moves.slice(0, 3), moves.slice(-3)] : [];
  return ends.filter((end) => end.join(" ") === FEWEST_MOVES_PADDING).length;
}

export function isPadded(moves: readonly Token[]): boolean {
  return moves.length <= SCRAMBLE.fewestMoves && paddedEnds(moves.map(({ text }) => text)) === 2;
}

/** No scramble turns one face twice running. */
export function turnOneFace(first: Token, second: Token): boolean {
  const layersOf = ({ text }: Token): string => text.replace(/[2'`]+$/, "");
  return layersOf(first) === layersOf(second);
}
