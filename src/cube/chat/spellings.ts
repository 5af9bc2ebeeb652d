/** From the tokens of a sequence to a text for the reader of moves. */

import { ifReadable } from "../../core/problem.js";
import { formatMoves } from "../model/move.js";
import { parseMoves, readMoves } from "../notation/read.js";
import { CUES, timesAround } from "./cues.js";
import { POSSESSIVE, unmasked } from "./mask.js";
import { SEPARATOR } from "./runs.js";
import { isScramble } from "./shapes.js";
import { type Chat, endOf, isName, type Token } from "./tokens.js";

/** The moves as they were typed, without the marks that only list them. */
export function textOf(moves: readonly Token[], { text }: Chat): string {
  const gaps = moves.map(({ at }, index) => (index > 0 ? unmasked(text.slice(endOf([moves[index - 1]]), at)) : ""));
  const isListed = (gap: string): boolean =>
    (SEPARATOR.test(gap) && gap.startsWith(" ")) ||
    ((SEPARATOR.test(gap) || /^ ?[,.;] ?$/.test(gap)) && gaps.indexOf(gap) !== gaps.lastIndexOf(gap));
  return unmasked(
    moves
      .map((move, index) => (isListed(gaps[index]) && !move.text.startsWith("[") ? " " : gaps[index]) + move.text)
      .join(""),
  );
}

/** Several texts where the sentence may repeat or invert the moves, or where their last prime may be a closing quote. */
export function spellingsOf(moves: readonly Token[], chat: Chat): string[] {
  const last = moves[moves.length - 1];
  // A final `x3` or more is a repeat, since nobody rotates a cube three times.
  const endsInCount = moves.length > 2 && moves.at(-2)?.kind === "move" && /^x(?:[3-9]|\d\d)$/.test(last.text);
  const once = endsInCount ? moves.slice(0, -1) : moves;
  const typed = textOf(once, chat);
  // The reader refuses a name that only labels the moves beside it.
  const hasName = [moves[0], last].some(isName);
  if (hasName && !ifReadable(() => parseMoves(typed))) return [];

  const unquoted = typed.replace(/'$/, "");
  const isClosing = unquoted !== typed && (isInQuotes(moves, chat) || chat.text[endOf(moves)] === POSSESSIVE);
  const texts = !isClosing ? [typed] : /[2')\]]$/.test(unquoted) ? [unquoted] : [unquoted, typed];

  const times = timesAround(chat.before(once), chat.after(once), isScramble(once));
  if (CUES.undoBefore.test(chat.before(once)) || CUES.undoAfter.test(chat.after(once)))
    return [`(${texts[0]})${times ?? ""}'`, ...texts];
  if (!times) return texts;
  const isGroup = once.length === 1 && last.kind === "group" && /^[([].*[)\]]$/s.test(typed);
  if (isGroup && !isScramble(once)) return [`${typed}${times}`];
  const repeated = `(${texts[0]})${times}`;
  if (isScramble(once)) return [...texts, repeated];
  return last.kind === "group" ? [`${typed}${times}`, repeated] : [repeated, ...texts];
}

/** A single quote has opened on the line, and nothing after the moves closes it. */
function isInQuotes(moves: readonly Token[], { text }: Chat): boolean {
  const [start, end] = [moves[0].at, endOf(moves)];
  const before = text.slice(Math.max(start - 200, 0), start);
  return /(?<![\w'])'(?:[a-z][^'\n]*)?$/i.test(before) && !/^[^'\n]*[a-z.!?]'(?!\w)/.test(text.slice(end, end + 200));
}

/** The moves of a text or a link as the bot would write them, if they can be read. */
export function spelledOut(text: string, part: "scramble" | "everything"): string | undefined {
  return ifReadable(() => formatMoves(readMoves([[text, part]], undefined).sequences[0]));
}
