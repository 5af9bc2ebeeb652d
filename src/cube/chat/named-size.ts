import type { Note } from "../model/notes.js";
import { DEFAULT_SIZE } from "../model/terms.js";

const NUMERALS = "二三四五六七";
/** Solvers also name the blocks that they build by their size. */
const NAMED_SIZE =
  /(?<![\dx×#]|\d[*.:])([2-7])(?:(?:[x×*]\1){1,2}|\1\1(?![.)])|[阶階])(?![\dx×]|s? ?-?(?:blocks?|squares?)\b)|([二三四五六七])[阶階]/gi;
const REST_OF_LABEL = /^\s*(?:cube|魔方)?\s*(?:scrambles?|打[乱亂])?[\s#\d.:]*$/i;

/** The size that a message gives its moves. One that it only mentions may be another cube's, so must suit them. */
export function namedSize(text: string, lead: string, moves: string): { size?: number; notes: Note[] } {
  const sizeOf = ([, digit, numeral]: RegExpExecArray): number => Number(digit) || NUMERALS.indexOf(numeral) + 2;
  const sizes = new Set([...text.matchAll(NAMED_SIZE)].map(sizeOf));
  const last = [...lead.matchAll(NAMED_SIZE)].at(-1);
  const isLabel = last !== undefined && REST_OF_LABEL.test(lead.slice(last.index + last[0].length).slice(0, 40));
  if (!isLabel && sizes.size !== 1) return { notes: [] };

  const size = isLabel ? sizeOf(last) : [...sizes][0];
  // That one is assumed anyway, unless the moves show another.
  if (size === DEFAULT_SIZE && !isLabel) return { notes: [] };
  const suits =
    size === 2 ? new Set(moves.match(/[URFDLB]/g)).size <= 3 && !/[wMES]/.test(moves) : /[wurfdlb]/.test(moves);
  const isTaken = isLabel || suits;
  return { ...(isTaken && { size }), notes: size === DEFAULT_SIZE ? [] : [{ code: "size-mentioned", size, isTaken }] };
}
