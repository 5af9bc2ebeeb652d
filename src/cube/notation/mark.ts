import { formatMoves, type Move } from "../model/move.js";
import type { Slip } from "../model/slips.js";
import { parseAlgorithm } from "./parse.js";
import { unroll } from "./tree.js";

/** How much of a long line is shown on either side of the mark. */
const REACH = 40;

/**
 * The line of a solution that holds a slip, as it was typed, with the slip between » and «. A move that brackets
 * repeat or invert is not there to be marked, so that one is shown among the expanded moves.
 */
export function markSlip({ kind, position }: Slip, typed: string, moves: readonly Move[]): string {
  const index = Math.min(position, moves.length) - 1;
  if (index < 0) return "»?«";
  const own = spansIn(typed);
  const isMarkable = !own[index].isInverted && own.filter(({ at }) => at === own[index].at).length === 1;
  const text = isMarkable ? typed : formatMoves(moves);
  const { at, end } = (isMarkable ? own : spansIn(text))[index];

  const move = text.slice(at, end);
  const marked = kind !== "missing" ? `»${move}«` : position > moves.length ? `${move} »?«` : `»?« ${move}`;
  const before = text.slice(text.lastIndexOf("\n", at) + 1, at).trimStart();
  const after = text.slice(end).split("\n", 1)[0].trimEnd();
  const head = before.length > REACH ? before.slice(-REACH).replace(/^\S*(?= )|^/, "…") : before;
  const tail = after.length > REACH ? after.slice(0, REACH).replace(/(?<= )\S*$|$/, "…") : after;
  return head + marked + tail;
}

interface Span {
  readonly at: number;
  readonly end: number;
  readonly isInverted: boolean;
}

/** For each expanded move, where it comes from in the text. */
function spansIn(text: string): Span[] {
  return unroll<Span>(
    parseAlgorithm(text, { located: true }).root,
    ({ at, end }) => ({ at, end, isInverted: false }),
    ({ at, end }) => ({ at, end, isInverted: true }),
  );
}
