/** Tells moves from the words of a sentence, many of which are made of move letters too: "red", "RULED". */

import { TurnwiseError } from "../../core/problem.js";
import type { Cursor } from "./cursor.js";
import { isVouchedFor, respelling } from "./forks.js";

const MOVE = /^(?:(?:\d-)?\d?(?:[URFDLB][wW]?|[urfdlb]w?)|[xyzXYZMES]|[mes](?=['\d]))(?:\d?['`]?|'\d|i)$/;
/** Four capitals or more; or with an amount, and a capital or another amount. */
const UNSPACED =
  /^(?=[URFDLB]{4,}$|[^'\d]*['\d](?:.*['\d]|(?<=[A-Z].*)|.*[A-Z]))(?:[URFDLBMESurfdlb]w?\d?'?|[xyz]\d?'?(?=[A-Z])){2,}$/;
/** Cubers' names for steps, such as the first two layers. */
export const STEP_NAME = /^(?:F2[LB]|L\dE|LSE|ELL|LSLL|ZBL[LS]|M?BLD)$/;
const AMOUNT = /^(?:[x×]?\d{1,3})?'?$/;
const PUNCTUATION = /[()[\]{},:^*×.]+/;

/** How many moves a word holds, counting unspaced ones as two: 0 for brackets and amounts, undefined for other text. */
export function movesInWord(word: string): number | undefined {
  let count = 0;
  for (const part of word.split(PUNCTUATION)) {
    if (STEP_NAME.test(part)) return undefined;
    if (MOVE.test(part)) count += 1;
    else if (UNSPACED.test(part)) count += 2;
    else if (!AMOUNT.test(part)) return undefined;
  }
  return count;
}

const SUFFIX_ALONE = /(?:[\d']+|w[\d']*|i(?![a-z]))/iy;

/** Says what is wrong with whatever stands where a move or a bracket should. */
export function refuseHere(cursor: Cursor): never {
  const { at } = cursor;
  if (cursor.next === ";") cursor.refuse({ reason: "third-part", at, found: ";" });
  if (cursor.next === ":") cursor.refuse({ reason: "lone-colon", at, found: ":" });
  const number = at > 0 && cursor.peek(/\d+(?:\.(?= )|;)/y)?.[0];
  if (number) cursor.refuse({ reason: "second-scramble", at, found: number });
  const suffix = cursor.peek(SUFFIX_ALONE)?.[0];
  if (suffix) {
    const previous = /\S*$/.exec(cursor.text.slice(0, at).trimEnd().slice(-8))?.[0] ?? "";
    const canJoin = /\s/.test(cursor.text[at - 1] ?? "") && /[URFDLBMESxyzw)\]]$/i.test(previous);
    const fixes = canJoin ? [previous + suffix] : [];
    cursor.refuse({ reason: "stray-suffix", at, found: suffix, fixes });
  }
  cursor.refuse({ reason: "unexpected", at, found: String.fromCodePoint(cursor.text.codePointAt(at) as number) });
}

/** More than one move's letters, with nothing attached but an amount. */
const WORD = /([a-z]\d[a-z]|(?![a-z]w?i?(?![a-z]))[a-z]{2,40})(\d*'?)(?![\w'])/iy;
const AS_IN_A_SENTENCE = /^[A-Z]?[a-z]+$/;
/** Nearly every word has such a letter. Moves have one only as a lower-case slice, which nobody runs together with others. */
const ONLY_IN_WORDS = /[^urfdlbxyziw]/;
const MOVES_ALONE = /^(?:[urfdlb]w?i?|[mesxyz]i?)+$/i;
/** Layers of one axis that are turned at once, rotations, and moves that spell out a `w` or an `i`. */
const PLAINLY_MOVES = /^(?:U[DE]|D[UE]|E[UD]|R[LM]|L[RM]|M[RL]|[xyz]{2}|(?=.*[wi])(?:[URFDLBMES]w?i?)+|.\d.)$/;

const PAIR = /^(?:Uu|Rr|Ff|Dd|Ll|Bb)$/;
/** A bracketed word with an amount after it must be moves, since a label is never repeated or inverted. */
const AMOUNT_OF_A_GROUP = /^\)(?:[\d']| ?[x*×^] ?\d)/;

/** Refuses a word that starts here, or asks about it where its letters may be meant as moves after all. */
export function checkWord(cursor: Cursor): void {
  const { at, text } = cursor;
  if (/[\w']/.test(text.charAt(at - 1))) return;
  const [whole, found, amount] = cursor.peek(WORD) ?? [];
  if (!whole) return;
  if (/^https?$/.test(found)) throw new TurnwiseError({ code: "bad-link" });

  const fixes = MOVES_ALONE.test(found.replace(/\d/, "")) ? [whole.replace(/(?<=.)(?=[^wi\d'])/gi, " ")] : [];
  if (PAIR.test(found) && cursor.hasSpaces) {
    // To some this is one wide turn without its brackets, and to others two turns at once.
    const ways = [
      respelling(whole, at, `${found[0]}w${amount}`),
      { ...respelling(whole, at, `${found[0]} ${found[0]}w${amount}`), isLiteral: true },
    ];
    cursor.forks.push({ doubt: { kind: "pair", found: whole }, at, ways });
    return;
  }
  const isLabel = STEP_NAME.test(found);
  const isWordLike = AS_IN_A_SENTENCE.test(found) && ONLY_IN_WORDS.test(found.slice(1));
  // A short one may be two or three moves after all: `Um2`.
  const isWord = fixes.length === 0 ? AS_IN_A_SENTENCE.test(found) : isWordLike && found.length > (amount ? 3 : 2);
  if (isWord || (isLabel && whole !== text)) cursor.refuse({ reason: "unexpected", at, found, fixes });
  const isUnspacedThroughout = !cursor.hasSpaces && /^[URFDLB]+$|^[urfdlb]+$/.test(found);
  const isPlain = (amount && !isWordLike) || PLAINLY_MOVES.test(found) || isUnspacedThroughout;
  if (fixes.length === 0 || (isPlain && !isLabel)) return;
  // Without the word, nothing would be left to read.
  if (whole === text) cursor.refuse({ reason: "unexpected", at, found, fixes });
  const isInBrackets = isVouchedFor(text, at, at + whole.length);
  if (isInBrackets && AMOUNT_OF_A_GROUP.test(text.slice(at + whole.length, at + whole.length + 5))) return;
  if (!isInBrackets && cursor.skipsSpaces() && /^[URFDLB]+$/.test(found)) return;
  const left = isInBrackets ? respelling(`(${whole})`, at - 1, "") : respelling(whole, at, "");
  const spelled = { ...respelling(whole, at, fixes[0]), isLiteral: true };
  cursor.forks.push({ doubt: { kind: "word", found }, at, ways: isInBrackets ? [left, spelled] : [spelled, left] });
}
