/** Legal notation whose writer may have meant something other than what `expand` makes of it. */

import { distinctBy } from "../../core/collections.js";
import { formatMoves, isFace, moveOf } from "../model/move.js";
import type { Note } from "../model/notes.js";
import { resolve } from "./expand.js";
import { spelledOut } from "./names.js";
import type { Algorithm } from "./parse.js";
import type { WrittenMove } from "./tokens.js";

/** A solution may show what its solver's fingers did, such as `U3`. In any other text that is likelier a typo. */
export function doubtsAbout(algorithm: Algorithm, size: number, isSolution: boolean): Note[] {
  const { text, written, notes } = algorithm;
  const moves = [...new Set(written)];
  const found = [...notes, ...lowerCaseDoubts(moves, size)];

  // Some solvers write 3 for every prime.
  const largestAmount = isSolution || !text.includes("'") ? 3 : 2;
  const odd = moves.find(({ letter, turns }) => Math.abs(turns) > (letter === "x" ? Infinity : largestAmount));
  if (odd) {
    const move = moveOf(odd.letter, odd.turns, odd.from, odd.to).name;
    found.push({ code: "odd-amount", found: text.slice(odd.at, odd.end), move });
  }
  const numbered = size <= 3 && moves.find(({ at }) => text[at] <= "9");
  if (numbered) found.push(numberedLayer(text, numbered));
  if (size % 2 === 0 && moves.some(({ letter }) => "MES".includes(letter))) found.push({ code: "even-slice" });
  if (looksLikeStickers(text)) found.push({ code: "looks-like-stickers" });
  return found;
}

/** More would crowd out the answer, whose line of moves spells them all out. */
const MOST_NAMES = 4;

/** Cubers know several algorithms by one name, so the reply says which it took. */
export function namesIn(algorithms: readonly Algorithm[], size: number): Note[] {
  const uses = algorithms.flatMap(({ text, names }) =>
    names.map((named) => ({ found: text.slice(named.at, named.end), text, named })),
  );
  const names = distinctBy(uses, ({ found }) => found.toLowerCase())
    .slice(0, MOST_NAMES)
    .map(({ found, text, named }) => {
      const { times } = named;
      const once = formatMoves(spelledOut(named).map((move) => resolve(move, text, size)));
      const amount = `${Math.abs(times) > 1 ? Math.abs(times) : ""}${times < 0 ? "'" : ""}`;
      return { found, moves: amount ? `(${once})${amount}` : once };
    });
  return names.length > 0 ? [{ code: "names", names }] : [];
}

function lowerCaseDoubts(moves: readonly WrittenMove[], size: number): Note[] {
  const lower = moves.filter(({ bareLowerCase }) => bareLowerCase);
  if (size === 2 || lower.length === 0) return [];
  // A phone capitalises the first letter by itself.
  const chosen = lower.length > 1 ? moves.slice(1) : moves;
  const hasCapital = chosen.some((move) => !move.bareLowerCase && (isFace(move.letter) || "MES".includes(move.letter)));
  if (!hasCapital) return [{ code: "all-lower-case" }];
  return size > 3 ? [{ code: "lower-case-wide" }] : [];
}

/** `U 2R` is what a space in the wrong place makes of `U2 R`. */
function numberedLayer(text: string, { at, end }: WrittenMove): Note {
  const found = text.slice(at, end);
  const previous = /(?<![\w'])[URFDLB](?= $)/.exec(text.slice(Math.max(at - 3, 0), at))?.[0];
  const fix = previous && /^2[A-Z]/.test(found) ? `${previous}2 ${found.slice(1)}` : undefined;
  return { code: "numbered-layer", found, fix };
}

function looksLikeStickers(text: string): boolean {
  if (!/^[URFDLB]{24,294}$/.test(text)) return false;
  const perFace = text.length / 6;
  return Number.isInteger(Math.sqrt(perFace)) && [..."URFDLB"].every((face) => text.split(face).length === perFace + 1);
}
