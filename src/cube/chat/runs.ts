/** Splits a message's moves into runs, and marks each run that may be the rest of the one before. */

import { BIG_SCRAMBLE, SCRAMBLE } from "../notation/sizes.js";
import { CUES, STEP_AFTER, standsBesideMoves, THEN } from "./cues.js";
import { COMMENT, unmasked } from "./mask.js";
import { countOf, isBigScramble, isPadded, isPocketScramble, isScramble, turnOneFace } from "./shapes.js";
import { type Chat, endOf, isName, isProse, isSlip, type Token } from "./tokens.js";

interface Run {
  readonly moves: Token[];
  /** It may be the rest of the run before it. */
  readonly isLoose: boolean;
}

/** Moves with nothing between them but spaces, names and typos. */
interface Stretch {
  readonly moves: Token[];
  /** What lies between it and the stretch before, where that is only marks or a word such as "then". */
  readonly seam: string | undefined;
}

/** Scrambles are often written in groups of up to so many turns. */
const LONGEST_GROUP = 5;
/** No cross needs more turns. */
const LONGEST_CROSS = 8;

/** Enough for a 7x7x7's scramble with a turn on each line. More would be slow to judge, so they all join the last one. */
const MOST_STRETCHES = 120;

const THUMBS_UP = "(y)";
const MARKS_ALONE = /^[\p{P}\p{Sm}\p{Sk}$ \n\p{Cc}]*$/u;
/** The reader of moves passes over these. */
const PAUSE = /^[,.;· \p{Cc}]*$/u;
/** What is put between the items of a list, and is no part of any notation. */
export const SEPARATOR = /^(?![-/|=<>~&] )[ ,.;\n]*(?:[-/|=<>~&!?:→•]+|(?:and )?then)[ ,\n]*$/i;
/** A mistyped move between two others: an amount with a wrong key before it. */
const GARBLED = /^ ?[A-Z]?[^A-Za-z\s][2'] $/;
const AROUND_A_NAME = /^(?:[()*']|\d+'?)$/;

export function runsOf(chat: Chat): Run[] {
  const stretches = stretchesOf(chat);
  const runs: Run[] = [];
  for (let index = 0; index < stretches.length; ) {
    const run = runs.at(-1)?.moves ?? [];
    const verdict = goesOn(run, stretches, index, chat);
    const taken = stretches.slice(index, verdict === "yes" ? index + 1 : endOfScramble(stretches, index));
    const moves = taken.flatMap((stretch) => stretch.moves);
    if (verdict === "yes") run.push(...moves);
    else runs.push({ moves, isLoose: verdict === "maybe" && taken.length === 1 });
    index += taken.length;
  }
  return runs;
}

function stretchesOf({ text, tokens }: Chat): Stretch[] {
  const stretches: Stretch[] = [];
  let gap: Token[] = [];
  for (const token of tokens) {
    if (token.count === 0) {
      gap.push(token);
      continue;
    }
    const last = stretches.at(-1)?.moves;
    if (last && (stretches.length === MOST_STRETCHES || (gap.length === 0 && isOfAPiece(last, token)))) {
      last.push(token);
      gap = [];
      continue;
    }
    const between = last ? text.slice(endOf(last), token.at) : "";
    const isSeam = !/\n *\n/.test(between) && (MARKS_ALONE.test(between) || THEN.test(between));
    const seam = last && (isSeam || isWithin(gap) || GARBLED.test(between)) ? between : undefined;
    if (last && isWithin(gap) && !isScramble(last.slice(-SCRAMBLE.older))) last.push(token);
    else stretches.push({ moves: [token], seam });
    gap = [];
  }
  return stretches;
}

/** A name or a typo stays among the moves, for the reader of moves to spell out or to point at. */
function isWithin(gap: readonly Token[]): boolean {
  if (gap.some(isName)) return gap.every((token) => isName(token) || AROUND_A_NAME.test(token.text));
  return gap.length === 1 && isSlip(gap[0]);
}

/** A rotation after a whole scramble may start its solution. */
function isOfAPiece(moves: readonly Token[], next: Token): boolean {
  const isApart = /^[xyz][2']?$/.test(next.text) || next.kind === "group";
  return !(isApart && moves.length <= SCRAMBLE.fewestMoves && isScramble(moves));
}

/** The index after the last stretch of a scramble that is laid out in even lines or groups from this one on. */
function endOfScramble(stretches: readonly Stretch[], from: number): number {
  const moves = [...stretches[from].moves];
  const width = moves.length;
  // Lines that are wrapped by their letters differ a little in their turns.
  const slack = width > LONGEST_CROSS ? 2 : 0;
  const ends: [end: number, length: number][] = [];
  for (let to = from + 1; to < stretches.length && moves.length < BIG_SCRAMBLE.longest; to++) {
    const { seam, moves: next } = stretches[to];
    const isEven = to === from + 1 || Math.abs(stretches[to - 1].moves.length - width) <= slack;
    if (!seam || !isEven || seam !== stretches[from + 1].seam || seam.includes(COMMENT)) break;
    if (!MARKS_ALONE.test(seam) || Math.max(width, next.length) >= BIG_SCRAMBLE.shortest) break;
    moves.push(...next);
    // Two parts are too few to show a layout: one may be a cross, or the mark between them a mistyped turn.
    const isUnsure = Math.min(width, next.length) <= LONGEST_CROSS || !PAUSE.test(seam);
    if (to > from + 1 || !isUnsure) ends.push([to + 1, moves.length]);
  }
  if (isBigScramble(moves)) return ends.at(-1)?.[0] ?? from + 1;
  const isWhole = ([end, length]: (typeof ends)[number]): boolean =>
    length >= SCRAMBLE.shortest &&
    (length < SCRAMBLE.longest || length === SCRAMBLE.older || isPadded(moves.slice(0, length))) &&
    isScramble(moves.slice(0, length)) &&
    !stretches.slice(from, end).some((stretch) => isScramble(stretch.moves));
  return ends.findLast(isWhole)?.[0] ?? from + 1;
}

/** Whether the stretch at this index belongs to the run before it. */
function goesOn(run: Token[], stretches: readonly Stretch[], index: number, chat: Chat): "yes" | "maybe" | "no" {
  const { moves, seam } = stretches[index];
  if (seam === undefined) return "no";
  const previous = stretches[index - 1];
  // Comments show that the lines are those of one solve.
  if (seam.includes(COMMENT))
    return isScramble(previous.moves) || isScramble(moves) ? "no" : isPocketScramble(run) ? "maybe" : "yes";
  if (seam.trim() === ":" && moves[0].text.startsWith("[") && !isScramble(moves)) return "yes";
  if (isListed(previous, stretches[index], stretches.at(index + 1))) return "yes";
  if (run.length === 1 && /^ ?[-.:]/.test(seam) && isLabel(run[0], chat)) return "no";
  if (/[^ ]/.test(seam) && (isSmallTalk(previous.moves, chat) || isSmallTalk(moves, chat))) return "no";

  const isRunWhole = run.length <= BIG_SCRAMBLE.longest && isScramble(run);
  const areBothWhole = isRunWhole ? isScramble(moves) : isPocketScramble(run) && isPocketScramble(moves);
  if (areBothWhole) return "no";
  if (isRunWhole && endsAsStep(moves, chat)) return "no";
  if (isRunWhole || isScramble(moves)) return besideScramble(run, stretches[index], chat);
  const word = wordAfter(moves, chat);
  const startsSentence =
    endsAsStep(moves, chat) || (word !== undefined && (seam.includes(".") || !standsBesideMoves(word)));
  if (seam.includes("\n") || SEPARATOR.test(unmasked(seam)) || THEN.test(seam)) return "maybe";
  return PAUSE.test(seam) && /[,.;]/.test(seam) && startsSentence ? "maybe" : "yes";
}

/** Single moves with the same mark between them all, or small groups with the same pause. */
function isListed(previous: Stretch, { moves, seam = "" }: Stretch, next: Stretch | undefined): boolean {
  const width = previous.moves.length;
  const isRepeated = seam === previous.seam || (seam === next?.seam && moves.length === width);
  const widest = PAUSE.test(seam) && !seam.includes("\n") ? LONGEST_GROUP : 1;
  return isRepeated && moves.length <= width && width <= widest;
}

/** `goesOn`, where the run or the stretch is a whole scramble already, and the other may still be a part of it. */
function besideScramble(run: readonly Token[], { moves, seam = "" }: Stretch, chat: Chat): "yes" | "maybe" | "no" {
  const word = wordAfter(moves, chat);
  const both = [...run, ...moves];
  const length = countOf(both);
  if (isPadded(both)) return "yes";
  const fits = length <= SCRAMBLE.longest || (isBigScramble(both) && length <= BIG_SCRAMBLE.longest);
  if (!/[^ ]/.test(seam)) {
    if (moves[0].text === THUMBS_UP) return "no";
    const isGrip = moves.every(({ text }) => /^[xyz]/.test(text));
    if (isGrip) return word ? "no" : moves[0].text === "x" ? "maybe" : "yes";
    return length < SCRAMBLE.longest ? "yes" : "maybe";
  }

  const isPunctuation = PAUSE.test(seam) || SEPARATOR.test(unmasked(seam));
  const maySlip = seam.startsWith(";") && !/[2']$/.test(run[run.length - 1].text);
  const mayFit = fits || length <= SCRAMBLE.fewestMoves;
  if (maySlip) return fits || (mayFit && !isScramble(run)) ? "yes" : "maybe";
  if (!isPunctuation && !THEN.test(seam)) return mayFit ? "yes" : "maybe";
  const isWord = moves.length === 1 && moves[0].text.length === 1 && word !== undefined && !standsBesideMoves(word);
  if (isWord || /^[xyz]/.test(moves[0].text)) return "no";
  if (THEN.test(seam)) return "maybe";
  // The mark between the two may be a mistyped turn.
  const isDoubled = PAUSE.test(seam) && !/^ \S/.test(seam) && turnOneFace(run[run.length - 1], moves[0]);
  return mayFit && !isDoubled ? "maybe" : "no";
}

/** Whether what looks like a move labels the scramble after it: "E1.", "Group B -". */
function isLabel(token: Token, chat: Chat): boolean {
  const isNamed = [CUES.letterBefore, CUES.roundBefore, /scramble $/i].some((cue) => cue.test(chat.before([token])));
  return /^(?:[^URFDLB]1|E2)$/.test(token.text) || (isNamed && /^[A-Z]\d?$/.test(token.text));
}

/** Whether lower-case letters are words of the sentence: "how r u", "u will love it". */
function isSmallTalk(moves: readonly Token[], chat: Chat): boolean {
  const beside = [chat.beside(moves[0], -1), chat.beside(moves[moves.length - 1], 1)];
  return moves.every(({ text }) => /^[a-z]$/.test(text)) && beside.some((token) => token && isProse(token));
}

function wordAfter(moves: readonly Token[], chat: Chat): string | undefined {
  const after = chat.beside(moves[moves.length - 1], 1);
  return after && isProse(after) ? after.text : undefined;
}

/** Whether a comment or the name of a step follows the moves. */
export function endsAsStep(moves: readonly Token[], chat: Chat): boolean {
  return chat.beside(moves[moves.length - 1], 1)?.text === COMMENT || STEP_AFTER.test(chat.after(moves));
}
