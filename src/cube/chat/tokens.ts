/** A chat message as moves, words, and the marks between them. */

import { NAME } from "../notation/names.js";
import { movesInWord, STEP_NAME } from "../notation/words.js";

export interface Token {
  /** A `lookalike` is taken for no move, but could be one: `U-perm`, `B)`. No sequence goes on across a `wall`. */
  readonly kind: "move" | "group" | "word" | "lookalike" | "mark" | "wall";
  readonly text: string;
  readonly at: number;
  /** How many moves it holds. */
  readonly count: number;
}

const EMOTICON = /(?<=^|\s|\b[A-Z]w?[2']?)[:;=]-?[DLSb](?![\w'])/.source;
const TIME = /\d{1,5}[.:]\d+/.source;
const LETTER = /(?!\p{Script=Han})[\p{L}\d]/u.source;
const WORD = `(?:\\d-(?=\\d[A-Za-z]))?${LETTER}(?:${LETTER}|['\`]){0,400}(?:@\\d+)?`;
const WALL = /\n[ \n]*\n|[!?]|[^\p{ASCII}×·]/u.source;
const TOKEN = new RegExp(`(${EMOTICON})|(${TIME}|${WORD})|(${WALL})|[^ ]`, "gu");

/** One letter with an amount, or an amount alone: `Q2`, `U''`, `U23`, `2'`. */
const MISTYPED = /^(?:[A-Z]w?[\d']{1,3}|[urfdlb][\d']{2,3}|\d')$/;
/** A capital that is no English word, in any alphabet, or a move with a possessive. */
const NEARLY_A_MOVE = /^(?:(?![AI]$)\p{Lu}[2']?|[URFDLB]2?'{1,2}s)$/u;

const NAMES = new RegExp(`${NAME.source}[\\d']*`, "gi");

/** A name such as "T perm" is one lookalike: beside moves it is as often their label as more of them. */
export function tokensOf(text: string): Token[] {
  const names = [...text.matchAll(NAMES)].map(
    ({ 0: found, index: at }): Token => ({ kind: "lookalike", text: found, at, count: 0 }),
  );
  const rest = text.replace(NAMES, (found) => " ".repeat(found.length));
  return [...names, ...plainTokensOf(rest)].sort((a, b) => a.at - b.at);
}

export function isName({ kind, text }: Token): boolean {
  return kind === "lookalike" && NAME.test(text);
}

function plainTokensOf(text: string): Token[] {
  return [...text.matchAll(TOKEN)].map(({ 0: found, 1: emoticon, 2: word, 3: wall, index: at }): Token => {
    const [before, after] = [text.slice(Math.max(at - 4, 0), at), text.slice(at + found.length, at + found.length + 4)];
    const kind = emoticon ? kindOfEmoticon(after) : wall ? "wall" : kindOf(found, Boolean(word), before, after);
    return { kind, text: found, at, count: kind === "move" ? (found.match(/[URFDLBMES]/gi)?.length ?? 1) : 0 };
  });
}

/** It is no move that anyone writes, but stays among the moves, to be refused or doubted there. */
export function isMistyped(word: string): boolean {
  return MISTYPED.test(word) && !isMoves(word);
}

/** Two or three faces: unspaced moves, or short for a step or a piece. */
export function isAbbreviation(word: string): boolean {
  return /^[URFDLB]{2,3}$/.test(word) && !STEP_NAME.test(word);
}

/** A word of a sentence, in letters or in Chinese. */
export function isProse({ kind, text }: Token): boolean {
  return (kind === "word" || kind === "wall") && /^\p{L}/u.test(text);
}

function isMoves(word: string): boolean {
  return isAbbreviation(word) || Boolean(movesInWord(word.replace(/@\d+$/, "")));
}

/** Before moves, `:D` may be a label's colon and the first of them. */
function kindOfEmoticon(after: string): Token["kind"] {
  return /^ [URFDLB](?![a-z]{2})/.test(after) ? "lookalike" : "word";
}

function kindOf(found: string, isWord: boolean, before: string, after: string): Token["kind"] {
  // An amount that has come away from its move, or a letter that is no move, may be a typo.
  if (/^[2']$/.test(found) && /\b[A-Z] $/.test(before) && !/^[\w.):]/.test(after)) return "lookalike";
  if (!isWord) return "mark";
  if (!isMoves(found) && !MISTYPED.test(found)) return NEARLY_A_MOVE.test(found) ? "lookalike" : "word";
  const isPartOfWord =
    found.length === 1 && (/^[-&/][a-z]{2}|^[-&.][^\WURFDLB\da-z]/.test(after) || /[a-z][-&/]$/.test(before));
  const isDimension = /^[23]D$/.test(found) && /^[ -][a-z]{3}/.test(after);
  const isEmoticon = (found === "D" && /^[:;] *(?:\n|$)/.test(after)) || (found === "B" && after.startsWith("-)"));
  return isPartOfWord || isDimension || isEmoticon ? "lookalike" : "move";
}
