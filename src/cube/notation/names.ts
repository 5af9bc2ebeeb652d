/** Well-known names that stand for their moves: `F sexy F'`, `sledgehammer`, `T perm`. */

import { memoise, range } from "../../core/collections.js";
import { algorithmOf } from "../algorithms/algorithm.js";
import { TRIGGERS } from "../algorithms/triggers.js";
import type { Case } from "../cases/case.js";
import { casesCalled } from "../cases/names.js";
import { movesOf, type Recognised, recognise } from "../cases/recognise.js";
import { cubeShowing } from "../cases/sheet.js";
import { applyMoves, solvedCube } from "../model/cube.js";
import { formatMoves, invert, type Move, moveOf } from "../model/move.js";
import type { Cursor } from "./cursor.js";
import { readRepeat, type WrittenMove } from "./tokens.js";

const CASE = /[aefghjnrtuvyz][a-d]?[ -]?perms?|oll[ -]?\d\d?(?!\d)|(?:anti[ -]?)?sunes?|[正反]?小[鱼魚]/.source;
const ANY = [...TRIGGERS.map(([name]) => name), CASE].join("|");
/** Its groups are any word for a repeat, and the name itself. */
export const NAME = new RegExp(`(?<![a-z])(?:(double|triple)[ -])?(${ANY})(?![a-z])`, "i");
const NAME_HERE = new RegExp(NAME.source, "iy");
/** After brackets this is a rotation, but "sexy x3" is how everyone writes a repeat. */
const SPACED_TIMES = / x([1-9]\d*)(?![\w'])/iy;

interface Meaning {
  readonly moves: readonly Move[];
  readonly case?: Case;
}

/** A name in a text, with any repeat. */
export interface Named extends Meaning {
  readonly at: number;
  readonly end: number;
  readonly written: readonly WrittenMove[];
  /** Negative for the inverse. */
  readonly times: number;
}

/** A PLL gets its last turn of the top, so that it moves only its own pieces. */
const meaningOfCase = memoise(
  (known: Case): Meaning => ({
    case: known,
    moves: movesOf((recognise(cubeShowing(known), known.set) as Recognised).fits[0]),
  }),
);

const meaningsOf = memoise((name: string): Meaning[] => {
  const trigger = TRIGGERS.find(([pattern]) => new RegExp(`^(?:${pattern})$`).test(name));
  return trigger ? [algorithmOf(trigger[1])] : casesCalled(name.replace(/s$/, ""), 3).cases.map(meaningOfCase);
});

export function readName(cursor: Cursor): Named | undefined {
  const { at } = cursor;
  const [whole, multiple, name] = cursor.peek(NAME_HERE) ?? [];
  const meanings = whole ? meaningsOf(name.toLowerCase()) : [];
  if (!whole || meanings.length === 0) return undefined;
  if (meanings.length > 1)
    cursor.refuse({ reason: "which-case", at, found: name, fixes: meanings.map((each) => each.case?.name ?? name) });

  cursor.at += whole.length;
  const repeat = readRepeat(cursor) * Number(cursor.take(SPACED_TIMES)?.[1] ?? 1);
  const times = repeat * (multiple ? (/^d/i.test(multiple) ? 2 : 3) : 1);
  const place = { kind: "move", at, end: cursor.at, bareLowerCase: false, isNamed: true } as const;
  const [meaning] = meanings;
  const written = meaning.moves.map(({ letter, from, to, turns }) => ({ ...place, letter, from, to, turns }));
  return { ...meaning, at, end: cursor.at, written, times };
}

/** No algorithm in use is longer. */
const LONGEST_LABELLED = 25;
/** Whoever labels their moves does so from the start, and the check is slow. */
const MOST_CHECKED = 8;

/** Refuses a name beside moves that do what it does. It is then likelier to be their label than a second helping. */
export function refuseLabels(names: readonly Named[], written: readonly WrittenMove[], cursor: Cursor): void {
  for (const named of names.slice(0, MOST_CHECKED)) {
    const first = written.indexOf(named.written[0]);
    const next = first + named.written.length;
    const neighbours = range(LONGEST_LABELLED).flatMap((more) => [
      written.slice(Math.max(first - 1 - more, 0), first),
      written.slice(next, next + 1 + more),
    ]);
    if (neighbours.some((some) => doesTheSame(some, named)))
      cursor.refuse({ reason: "label", at: named.at, found: cursor.text.slice(named.at, named.end) });
  }
}

function doesTheSame(written: readonly WrittenMove[], { moves: own, case: known }: Meaning): boolean {
  if (written.some(({ isNamed, to }) => isNamed || to > 2)) return false;
  const moves = written.map(({ letter, turns, from, to }) => moveOf(letter, turns, from, to));
  if (!known) return formatMoves(moves) === formatMoves(own);
  return recognise(applyMoves(solvedCube(3), invert(moves)), known.set)?.case === known;
}
