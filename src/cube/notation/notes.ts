/** What a reply says about how its moves were read. */

import { distinctBy } from "../../core/collections.js";
import { formatMoves } from "../model/move.js";
import type { Note } from "../model/notes.js";
import type { Candidate } from "./candidates.js";
import { resolve } from "./expand.js";
import { spelledOut } from "./names.js";
import type { Algorithm } from "./parse.js";

/** A note on more names would crowd the reply, whose line of moves spells them all out anyway. */
const MOST_NAMES = 4;

export function notesOn({ spellings, algorithms, size, choices: own }: Candidate): Note[] {
  const choices = [...spellings.flatMap((each) => (each.isLiteral ? [] : each.choices)), ...own];
  const written = algorithms.flatMap(({ distinct }) => distinct);
  if (size > 3 && written.some(({ bareLowerCase }) => bareLowerCase)) choices.push({ kind: "lower-case", as: "wide" });
  const hasNiss = algorithms.some(({ hasNiss }) => hasNiss) && !choices.some(({ kind }) => kind === "niss");
  return [
    ...(choices.length > 0 ? [{ code: "read-as", choices } as const] : []),
    ...namesIn(algorithms, size),
    ...(hasNiss ? [{ code: "niss" } as const] : []),
    ...(size % 2 === 0 && written.some(({ letter }) => "MES".includes(letter))
      ? [{ code: "even-slice" } as const]
      : []),
  ];
}

/** Cubers know several algorithms by one name, so the reply says which it took. */
function namesIn(algorithms: readonly Algorithm[], size: number): Note[] {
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
