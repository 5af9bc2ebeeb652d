/** A chat message as moves, words, and the marks between them. */

import { sum } from "../../core/collections.js";
import { WORDS } from "../../locales/words.js";
import { NAME } from "../notation/names.js";
import { movesInWord, STEP_NAME } from "../notation/words.js";
import { unmasked } from "./mask.js";

export interface Token {
  /** A `lookalike` is taken for no move, but could be one: `U-perm`, `B)`. No sequence goes on across a `wall`. */
  readonly kind: "move" | "group" | "word" | "lookalike" | "mark" | "wall";
  readonly text: string;
  readonly at: number;
  /** How many moves it holds. */
  readonly count: number;
}

const FEW_WORDS = 40;

/** A message without its markup, and its tokens. */
export class Chat {
  readonly tokens: readonly Token[];
  private readonly places: ReadonlyMap<number, number>;

  constructor(readonly text: string) {
    this.tokens = withGroups(tokensOf(text), text);
    this.places = new Map(this.tokens.map(({ at }, index) => [at, index]));
  }

  /** The token before (-1) or after (1) another. */
  beside({ at }: Token, side: -1 | 1): Token | undefined {
    return this.tokens[(this.places.get(at) ?? Number.NaN) + side];
  }

  /** The few words that come before some moves. */
  before([{ at }]: readonly Token[]): string {
    return unmasked(this.text.slice(Math.max(at - FEW_WORDS, 0), at));
  }

  after(moves: readonly Token[]): string {
    return unmasked(this.text.slice(endOf(moves), endOf(moves) + FEW_WORDS));
  }
}

export function endOf(moves: readonly Token[]): number {
  const { at, text } = moves[moves.length - 1];
  return at + text.length;
}

const EMOTICON = /(?<=^|\s|\b[A-Z]w?[2']?)[:;=]-?[DSb](?![\w'])/.source;
const TIME = /\d{1,5}[.:]\d+/.source;
const LETTER = `(?!${WORDS.chat.unspacedLetter})[\\p{L}\\d]`;
const WORD = `(?:\\d-(?=\\d[A-Za-z]))?${LETTER}(?:${LETTER}|['\`]){0,400}(?:@\\d+)?`;
const WALL = /\n[ \n]*\n|[!?]|[^\p{ASCII}×·]/u.source;
const TOKEN = new RegExp(`(${EMOTICON})|(${TIME}|${WORD})|(${WALL})|[^ ]`, "gu");

/** One letter with an amount, or an amount alone: `Q2`, `U''`, `U23`, `2'`. */
const MISTYPED = /^(?:[A-Z]w?[\d']{1,3}|[urfdlb][\d']{2,3}|\d')$/;
/** A capital that is no English word, in any alphabet. */
const NEARLY_A_MOVE = /^(?![AI]$)\p{Lu}[2']?$/u;
/** A turn with one key too many, or two turns with a wrong key for their space. */
const EXTRA_KEY = /^(?:.[URFDLB]w?[2']?|[URFDLB]w?(?:[2']?.|.[2'])|[URFDLB]w?[2']?.[URFDLB]w?[2']?|[a-z][2'])$/u;
/** Real words and abbreviations that `EXTRA_KEY` would match. */
const SHORT_WORD =
  /^(?:Do|Be|By|Up|Us|U[mh]|Dr|O[RF]|IF|U[KS]|DM|[PWNCE]R|PB|GL|[xX]D|[23]D|RIP|LOL|DNF|BLD|F2L|FOR|BAD|RED|DID|LED)$/;
/** Real words and numbers. Any other single word between two moves is likelier to be a mistyped move. */
const JOINING_WORD = /^(?:[A-Za-z][a-z]{2}[a-z']*|[^URFDLBurfdlb\d][a-z]|[\d.:]{2,})$/;

const NAMES = new RegExp(`${NAME.source}[\\d']*`, "gi");

/** A name such as "T perm" becomes one `lookalike`, because it labels the moves beside it as often as it adds to them. */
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
  return Array.from(text.matchAll(TOKEN), ({ 0: found, 1: emoticon, 2: word, 3: wall, index: at }): Token => {
    if (wall) return { kind: "wall", text: found, at, count: 0 };
    const [before, after] = [text.slice(Math.max(at - 4, 0), at), text.slice(at + found.length, at + found.length + 4)];
    // Before moves, `:D` may be a label's colon and the first of them.
    if (emoticon)
      return { kind: /^ [URFDLB](?![a-z]{2})/.test(after) ? "lookalike" : "word", text: found, at, count: 0 };
    const kind = kindOf(found, Boolean(word), before, after);
    return { kind, text: found, at, count: kind === "move" ? (found.match(/[URFDLBMES]/gi)?.length ?? 1) : 0 };
  });
}

/** Such a word stays among the moves, so that `readMoves` can refuse it or ask about it. */
export function isMistyped(word: string): boolean {
  return MISTYPED.test(word) && !isMoves(word);
}

/** Between two moves, it is likelier to be a slipped key than a word of the sentence. */
export function isSlip({ kind, text }: Token): boolean {
  if (kind === "wall") return /^[\p{Sc}§°¬]$/u.test(text);
  return kind !== "mark" && !JOINING_WORD.test(text);
}

/** At one `side` of a sequence, it may be a move with a slipped key. `word` is any that it touches. */
export function isNearMove({ kind, text }: Token, side: -1 | 1, word: string | undefined): boolean {
  const startsNoSentence = !word || /^(?:please|pls|thanks|is|for)$/i.test(word);
  if (text === "I" && side === -1) return true;
  // These are no words, so after moves they must be typos.
  if (side === 1 && kind !== "move" && /^(?:[URFDLB][cgjkqvxz]|[ghjmpqstv])$/.test(text)) return true;
  if (side === 1 && /^(?:[URFDLB]?[a-z]|[I2']|F2L)$/.test(text)) return startsNoSentence && kind !== "move";
  if (kind === "word") return EXTRA_KEY.test(text) && !SHORT_WORD.test(text) && !/^[:;=]/.test(text);
  const isSmile = side === 1 ? /^[:;=]|^B\)/.test(text) : /^[a-z]\)/.test(text);
  return kind === "lookalike" && !isSmile && !/^(?:[a-z]|[23]D)$/.test(text);
}

/** Two or three faces: unspaced moves, or short for a step or a piece. */
export function isAbbreviation(word: string): boolean {
  return /^[URFDLB]{2,3}$/.test(word) && !STEP_NAME.test(word);
}

/** A word of a sentence, in any script. */
export function isProse({ kind, text }: Token): boolean {
  return (kind === "word" || kind === "wall") && /^\p{L}/u.test(text);
}

function isMoves(word: string): boolean {
  return isAbbreviation(word) || Boolean(movesInWord(word.replace(/@\d+$/, "")));
}

function kindOf(found: string, isWord: boolean, before: string, after: string): Token["kind"] {
  // An amount that has come away from its move, or a letter that is no move, may be a typo.
  if (/^[2']$/.test(found) && /\b[A-Z] $/.test(before) && !/^[\w.):]/.test(after)) return "lookalike";
  if (!isWord) return "mark";
  if (/^(?:Uu|Rr|Ff|Dd|Ll|Bb)$/.test(found) && before.endsWith("(") && after.startsWith(")")) return "move";
  if (!isMoves(found) && !MISTYPED.test(found)) return NEARLY_A_MOVE.test(found) ? "lookalike" : "word";
  const isPartOfWord =
    found.length === 1 && (/^[-&/][a-z]{2}|^[-&.][^\WURFDLB\da-z]/.test(after) || /[a-z][-&/]$/.test(before));
  const isDimension = /^[23]D$/.test(found) && /^[ -][a-z]{3}/.test(after);
  const isEmoticon = (found === "D" && /^[:;] *(?:\n|$)/.test(after)) || (found === "B" && after.startsWith("-)"));
  return isPartOfWord || isDimension || isEmoticon ? "lookalike" : "move";
}

const OPENING = new Map([")(", "][", "}{"].map(([closing, opening]) => [closing, opening]));
const REPEAT = new RegExp(
  `(?:\\d+| ?[*×^] ?\\d+|[xX]\\d+| x \\d+(?![\\d'])| \\d{1,3}(?= ?(?:${WORDS.chat.times}|\\n|$)))?'?`,
  "y",
);
const COUNT_BEFORE = /(?:\^|(?<![\w'])\d{1,5}[*×x]?)$/;

/** Brackets with nothing but moves in them become one token, with their repeat. Any others belong to the sentence. */
function withGroups(tokens: readonly Token[], text: string): Token[] {
  const kept: Token[] = [];
  /** Where in `kept` the open brackets are, and the last token that no group may hold. */
  const open: number[] = [];
  let lastProse = -1;
  let end = 0;
  for (const token of tokens) {
    if (token.at < end) {
      // A repeat may run into the next move: `(R U)3F`.
      const rest = token.text.slice(end - token.at);
      if (rest) kept.push({ kind: "move", text: rest, at: end, count: 1 });
      continue;
    }
    const opening = OPENING.get(token.text);
    const from = opening && kept[open.at(-1) ?? -1]?.text === opening ? open.pop() : undefined;
    const count = from !== undefined && from > lastProse ? sum(kept.slice(from).map((each) => each.count)) : 0;
    if (from !== undefined && count > 0) {
      const group = groupOf(text, kept[from].at, token.at, count);
      kept.length = kept.findLastIndex(({ at }) => at < group.at) + 1;
      kept.push(group);
      end = group.at + group.text.length;
      continue;
    }
    if ("([{".includes(token.text)) open.push(kept.length);
    if (opening || token.kind === "word" || token.kind === "wall") lastProse = kept.length;
    kept.push(...(opening && from === undefined ? unopened(kept.pop(), token) : [token]));
  }
  return kept;
}

function groupOf(text: string, opening: number, closing: number, count: number): Token {
  const at = opening - (COUNT_BEFORE.exec(text.slice(Math.max(opening - 8, 0), opening))?.[0].length ?? 0);
  REPEAT.lastIndex = closing + 1;
  REPEAT.test(text);
  return { kind: "group", text: text.slice(at, REPEAT.lastIndex), at, count };
}

/** A letter with an unopened bracket is no move: `B)` is an emoticon, and `b)` an item of a list. */
function unopened(previous: Token | undefined, bracket: Token): Token[] {
  if (previous?.kind !== "move" || previous.at + 1 !== bracket.at) return previous ? [previous, bracket] : [bracket];
  return [{ kind: "lookalike", text: previous.text + bracket.text, at: previous.at, count: 0 }];
}
