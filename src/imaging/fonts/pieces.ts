/** Splits text into the pieces that can each be drawn alone, and puts them in the order in which they are seen. */

import { lazy } from "../../core/collections.js";

const segmenter = lazy(() => new Intl.Segmenter("en"));

/** What may share a grapheme. Most names have none, and are spared the segmenter, which is slow. */
const ATTACHING = /[\p{M}\p{Cf}\p{Grapheme_Extend}\p{Emoji_Modifier}\p{RI}\p{sc=Thai}\u1100-\u11ff]/u;

export function graphemesOf(text: string): string[] {
  return ATTACHING.test(text) ? Array.from(segmenter().segment(text), ({ segment }) => segment) : [...text];
}

/** No line has room for more. */
const LONGEST_TEXT = 400;
/** What takes no room, but for the joiners, the emoji's selector and the flags' tags. */
const UNSEEN = /(?!\u200c|\u200d|\ufe0f|[\u{e0020}-\u{e007f}])[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu;
/** Letters of these scripts join their neighbours. */
const JOINING = /^(?=\p{L})[\p{scx=Arabic}\p{sc=Devanagari}]/u;
/** A piece must fit in a shape. */
const LONGEST_WORD = 20;

/** Graphemes, or whole words where letters join. */
export function piecesOf(text: string): string[] {
  const tidy = text
    .replace(/[\s\u2800]/g, " ")
    .replace(UNSEEN, "")
    // No script stacks more marks on a letter than this.
    .replace(/(\p{M}{3})\p{M}+/gu, "$1")
    .replace(/ +/g, " ")
    .trim();
  const pieces: string[] = [];
  for (const grapheme of graphemesOf(tidy.slice(0, LONGEST_TEXT).normalize())) {
    const word = pieces.at(-1) ?? "";
    if (JOINING.test(grapheme) && JOINING.test(word) && word.length < LONGEST_WORD)
      pieces[pieces.length - 1] += grapheme;
    else pieces.push(grapheme);
  }
  return pieces;
}

/** Right to left, digit, left to right, or neutral. Brackets count as left to right, which spares mirroring them. */
function directionOf(piece: string): string {
  if (/^\p{Nd}/u.test(piece)) return "D";
  if (/^[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(piece)) return "R";
  return /^[\p{L}\p{Ps}\p{Pe}]/u.test(piece) ? "L" : piece === "…" ? "E" : "N";
}

/** From left to right. Each stretch of Arabic or Hebrew is turned round, but for its numbers. */
export function inSeenOrder<Piece extends { readonly text: string }>(pieces: readonly Piece[]): readonly Piece[] {
  if (!pieces.some(({ text }) => /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text))) return pieces;
  const directions = pieces.map(({ text }) => directionOf(text)).join("");
  const seen = [...pieces];
  const turn = (start: number, length: number): void => {
    seen.splice(start, length, ...seen.slice(start, start + length).reverse());
  };
  for (const { 0: stretch, index } of directions.matchAll(/R(?:[^L]*[RDE])?/g)) {
    for (const number of stretch.matchAll(/D(?:N?D)*/g)) turn(index + number.index, number[0].length);
    turn(index, stretch.length);
  }
  return seen;
}
