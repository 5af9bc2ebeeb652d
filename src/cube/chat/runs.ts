/**
 * The sequences in a message. Words end one. A seam (a line break, a mark, a likely typo) may or may not: a whole
 * scramble stands alone, and anything shorter goes on across it.
 */

import { sum } from "../../core/collections.js";
import { COMMENT } from "./mask.js";
import { isMistyped, isName, isProse, type Token } from "./tokens.js";

/** Moves with nothing but spaces between them, or one group. */
interface Stretch {
  readonly moves: Token[];
  /** What lies between it and the stretch before. */
  readonly seam: string;
  /** The tokens on either side of it. */
  readonly before: Token | undefined;
  after: Token | undefined;
}

/** A whole scramble: its turns today and from older timers, its faces, and other moves that may have strayed in. */
export const SCRAMBLE = { shortest: 16, usual: 20, longest: 21, older: 25, faces: 5, strays: 3 };
const POCKET_SCRAMBLE = { shortest: 9, longest: 11 };
/** A big cube's has at least so many turns, of which this share is wide. One for blindfolded solving has fewer. */
const BIG_SCRAMBLE = { shortest: 40, wide: 0.15 };
/** Scrambles are often written in groups of up to so many turns. */
const LONGEST_GROUP = 5;

const OUTER_TURN = /^[23]?[URFDLB]w?[2'`]{0,2}$/;
/** Any other single word between two moves is likelier to be a mistyped one. */
const JOINING_WORD = /^(?:[A-Za-z][a-z]{2}[a-z']*|[^URFDLBurfdlb\d][a-z]|[\d.:]{2,})$/;
const SEPARATOR = /^[-/|=<>~&]$/;
const AROUND_A_NAME = /^(?:[()*']|\d+'?)$/;

export function countOf(moves: readonly Token[]): number {
  return sum(moves.map(({ count }) => count));
}

/** Outer turns, or one pair of brackets around them. An algorithm of that length has fewer faces, or other moves. */
export function isScramble(moves: readonly Token[]): boolean {
  if (countOf(moves) < SCRAMBLE.shortest) return false;
  const turns = moves.length === 1 ? moves : moves.filter(isOuterTurn);
  const faces = new Set(turns.flatMap(({ text }) => text.match(/[URFDLB]/g) ?? []));
  const others = countOf(moves) - countOf(turns);
  return faces.size >= SCRAMBLE.faces && countOf(turns) >= SCRAMBLE.shortest && others <= SCRAMBLE.strays;
}

export function isOuterTurn({ text }: Token): boolean {
  return OUTER_TURN.test(text);
}

/** The moves of each sequence, in order. */
export function runsOf(tokens: readonly Token[]): Token[][] {
  return chainsOf(tokens).flatMap((chain) => {
    const isBig = isBigScramble(chain.flatMap(({ moves }) => moves));
    const runs: Token[][] = [];
    let isWhole = false;
    chain.forEach((stretch, index) => {
      const run = runs[runs.length - 1];
      if (index > 0 && goesOn(run, isWhole, chain[index - 1], stretch, isBig)) run.push(...stretch.moves);
      else {
        runs.push([...stretch.moves]);
        isWhole = false;
      }
      // One that has grown far beyond a scramble's length without being one never will be.
      const grown = runs[runs.length - 1];
      isWhole ||= grown.length - stretch.moves.length < 2 * SCRAMBLE.longest && isScramble(grown);
    });
    return runs;
  });
}

/** Stretches that only seams divide. */
function chainsOf(tokens: readonly Token[]): Stretch[][] {
  const chains: Stretch[][] = [];
  let last: Stretch | undefined;
  let gap: Token[] = [];
  for (const token of tokens) {
    if (token.count === 0) {
      if (last && gap.length === 0) last.after = token;
      gap.push(token);
      continue;
    }
    if (last && gap.length === 0 && isOfAPiece(last.moves, token)) last.moves.push(token);
    else {
      if (!(last && isSeam(gap))) chains.push([]);
      last = { moves: [token], seam: gap.map(({ text }) => text).join(""), before: gap.at(-1), after: undefined };
      chains[chains.length - 1].push(last);
    }
    gap = [];
  }
  return chains;
}

/** A rotation after a whole scramble starts its solution. */
function isOfAPiece(moves: readonly Token[], next: Token): boolean {
  const startsSolution =
    /^[xyz]/.test(next.text) && moves.length <= SCRAMBLE.longest + SCRAMBLE.strays && isScramble(moves);
  return moves[0].kind === "move" && next.kind === "move" && !startsSolution;
}

function isSeam(gap: readonly Token[]): boolean {
  if (gap.some(isName)) return gap.every((token) => isName(token) || AROUND_A_NAME.test(token.text));
  const words = gap.filter(({ kind }) => kind !== "mark");
  if (words.length === 0) return !gap.some(({ text }) => SEPARATOR.test(text));
  return gap.length === 1 && words[0].kind !== "wall" && !JOINING_WORD.test(words[0].text);
}

function isBigScramble(moves: readonly Token[]): boolean {
  const wide = moves.filter(({ text }) => text.includes("w"));
  return (
    moves.length >= BIG_SCRAMBLE.shortest &&
    wide.length >= BIG_SCRAMBLE.wide * moves.length &&
    arePlain(moves.slice(0, -2))
  );
}

/** Outer turns, but for a typo or a letter of the sentence. */
function arePlain(moves: readonly Token[]): boolean {
  return moves.every((move) => isOuterTurn(move) || isMistyped(move.text) || move.text.length === 1);
}

function goesOn(run: readonly Token[], isWhole: boolean, previous: Stretch, next: Stretch, isBig: boolean): boolean {
  const { moves, seam } = next;
  const endsLine = seam.includes("\n");
  const isInGroups =
    seam === previous.seam && countOf(moves) <= countOf(previous.moves) && countOf(previous.moves) <= LONGEST_GROUP;
  if (isInGroups && run.length > previous.moves.length) return true;
  if ((isWhole && isInSentence(next)) || (isInSentence(previous) && isScramble(moves))) return false;
  if (isBig) return !(endsLine && previous.moves.length >= BIG_SCRAMBLE.shortest);
  const isOnePocketScramble = run.length === previous.moves.length && isPocketScramble(run);
  if (isOnePocketScramble && (endsLine || isPocketScramble(moves))) return false;
  if (!(isWhole || isScramble(moves))) return true;
  // The lines of a reconstruction.
  if (seam.includes(COMMENT) && !isScramble(previous.moves) && !isScramble(moves)) return true;

  // What a whole scramble lacks of the usual length may have been cut off it, but a label such as `B:` is no turn.
  const isLabel = run.length === 1 && /^[.:]/.test(seam);
  const fits = Math.max(run.length, moves.length) < SCRAMBLE.usual && run.length + moves.length <= SCRAMBLE.longest;
  return fits && !isLabel && next.after?.text !== COMMENT && arePlain([...run, ...moves]);
}

/** One letter that touches a word. */
function isInSentence({ moves, before, after }: Stretch): boolean {
  return moves.length === 1 && moves[0].text.length === 1 && [before, after].some((token) => token && isProse(token));
}

function isPocketScramble(moves: readonly Token[]): boolean {
  const { shortest, longest } = POCKET_SCRAMBLE;
  return moves.length >= shortest && moves.length <= longest && moves.every(({ text }) => /^[URF][2']?$/.test(text));
}
