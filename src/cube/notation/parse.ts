import { lazy } from "../../core/collections.js";
import { TurnwiseError } from "../../core/problem.js";
import { Cursor, type Objection } from "./cursor.js";
import { skipFiller } from "./filler.js";
import { commutatorOrSequence, type Fork, primesOrSemicolons, repeatOrRotation, twiceOrRotation } from "./forks.js";
import { type Meaning, movesOfName, NAME, type Named, readName, refuseLabels } from "./names.js";
import { refuseOtherPuzzle } from "./other-puzzles.js";
import { readFormerRotation, readMove, readRepeat, type WrittenMove } from "./tokens.js";
import { commutatorOf, conjugateOf, lengthOf, limited, type Node, repeatOf, sequenceOf, slashOf } from "./tree.js";
import { refuseHere } from "./words.js";

const MAX_NESTING = 32;

export interface Algorithm {
  readonly text: string;
  readonly root: Node;
  /** The moves that are spelled out in the text, each once, before any expansion. */
  readonly written: readonly WrittenMove[];
  /** The same without most repeats of a word, which is far quicker to look through. */
  readonly distinct: readonly WrittenMove[];
  /** `written`, with each repeat of a word at its own place in the text. It costs a second parse, on first use. */
  readonly located: () => readonly WrittenMove[];
  readonly names: readonly Named[];
  readonly forks: readonly Fork[];
  readonly hasNiss: boolean;
  /** Where the round brackets open that could be NISS. */
  readonly plainGroups: readonly number[];
  readonly ambiguity: Objection | undefined;
}

const OPENING = /(\^)\(|(?:(\d+) ?[*×x] ?|(\d+))?([([{])/y;
const CLOSING: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
/** What joins two turns that are made at once. */
const PLUS = /(?<=[\w'])\+(?=\w)|(?<=[\w'] )\+ (?=\w)/y;
/** After brackets, this is a repeat to some and a rotation to others. */
const SPACED_X2 = / +x2(?![\w'])/iy;
/** Nobody rotates a cube three times, so this is probably meant as a repeat. */
const REPEAT_LIKE = /^x(?:[3-9]|[1-9]\d+)$/i;
const COLON_BEFORE_SQUARE = /: *(?=\[)/y;

/** Parses text that has been through `plainText`. Unless `isLocated`, moves that are spelled alike may share one place. */
export function parseAlgorithm(text: string, isLocated = false): Algorithm {
  return new Parser(text, isLocated).parse();
}

/** The same, where a backtick is a prime and another puzzle's marks are refused by its name. */
export function parse(typed: string): Algorithm {
  const text = typed.replaceAll("`", "'").trim();
  try {
    return parseAlgorithm(text);
  } catch (error) {
    refuseOtherPuzzle(text);
    throw error;
  }
}

class Parser {
  private readonly cursor: Cursor;
  private readonly written: WrittenMove[] = [];
  private readonly names: Named[] = [];
  private readonly hasNames: boolean;
  private readonly known = new Map<string, WrittenMove>();
  private readonly knownNames = new Map<Meaning, Node>();
  /** NISS groups, which were found on the inverse scramble. */
  private readonly onInverse: Node[] = [];
  private readonly plainGroups: number[] = [];
  private readonly semicolons: number[] = [];

  constructor(
    text: string,
    private readonly isLocated: boolean,
  ) {
    this.cursor = new Cursor(text);
    this.hasNames = NAME.test(text);
  }

  parse(): Algorithm {
    const { cursor, names, written, onInverse, plainGroups } = this;
    const normal = this.sequence(0, false);
    if (cursor.next) cursor.refuse({ reason: "unopened", at: cursor.at, found: cursor.next });
    const root = sequenceOf([normal, repeatOf(sequenceOf(onInverse), -1)]);
    refuseLabels(names, written, cursor);
    const { text, ambiguity } = cursor;
    const forks = [...cursor.forks, ...primesOrSemicolons(text, this.semicolons)];
    const distinct = [...new Set(written)];
    const located = lazy(() => parseAlgorithm(text, true).written);
    const hasNiss = onInverse.length > 0;
    return { text, root, written, distinct, located, names, forks, hasNiss, plainGroups, ambiguity };
  }

  /** Reads up to the end, a closing bracket or, directly inside square brackets, a comma, colon or slash. */
  private sequence(depth: number, inSquare: boolean): Node {
    const { cursor } = this;
    const start = cursor.at;
    const items: Node[] = [];
    /** How many items come before each comma. */
    const commas: { items: number; at: number }[] = [];
    /** Where the moves start that an `x3` could repeat: on its line, and after any earlier one. */
    let repeatFrom = { items: 0, at: start };
    /** The set-up of `U: [R, D]` reaches back to the start of its line, or to the last square bracket. */
    let setupFrom = 0;
    for (;;) {
      const { line } = cursor;
      const name = this.hasNames ? this.name() : undefined;
      const move = name ? undefined : this.move();
      if (cursor.line !== line) {
        setupFrom = items.length;
        repeatFrom = { items: items.length, at: cursor.text.lastIndexOf("\n", cursor.at - 1) + 1 };
      }
      if (move && move.turns > 2 && REPEAT_LIKE.test(cursor.text.slice(move.at, move.end))) {
        if (items.length > repeatFrom.items) cursor.forks.push(repeatOrRotation(cursor.text, repeatFrom.at, move));
        repeatFrom = { items: items.length + 1, at: move.end };
      }
      if (name) items.push(name);
      else if (move) items.push(this.wrote(move));
      else if (!cursor.next || (inSquare ? ")]},:/" : ")]}").includes(cursor.next)) break;
      else if (!inSquare && cursor.take(/,/y)) commas.push({ items: items.length, at: cursor.at - 1 });
      else if (!inSquare && cursor.take(/;/y)) this.semicolons.push(cursor.at - 1);
      else if (!cursor.take(PLUS)) {
        const setup = items.length > setupFrom && cursor.take(COLON_BEFORE_SQUARE) ? items.splice(setupFrom) : [];
        const isSquare = cursor.next === "[";
        items.push(conjugateOf(sequenceOf(setup), this.group(depth + 1)));
        if (isSquare) setupFrom = items.length;
      }
    }
    const sequence = sequenceOf(items);
    const [comma] = commas;
    if (commas.length === 1 && comma.items > 0 && comma.items < items.length && lengthOf(sequence) > 2)
      cursor.forks.push(commutatorOrSequence(cursor.text, start, comma.at, cursor.at));
    return sequence;
  }

  /**
   * The next move after any filler. A word that was seen before is not read again, which halves the time for a long
   * sequence. Its move then has the first one's place in the text.
   */
  private move(): WrittenMove | undefined {
    const { cursor, known } = this;
    const { at } = cursor;
    const word = cursor.spacedWord;
    const seen = known.get(word);
    if (seen) {
      cursor.at += word.length;
      return seen;
    }
    skipFiller(cursor);
    const move = readMove(cursor);
    // A fork needs its own place.
    const mayFork = move && move.turns > 2;
    if (move?.at === at + 1 && move.end === at + word.length && !mayFork && !this.isLocated) known.set(word, move);
    return move;
  }

  /** Like a word, a name is spelled out only once. */
  private name(): Node | undefined {
    skipFiller(this.cursor);
    const named = readName(this.cursor, this.written.length);
    if (!named) return undefined;
    this.names.push(named);
    const once = this.knownNames.get(named.meaning) ?? sequenceOf(movesOfName(named));
    if (!this.isLocated) this.knownNames.set(named.meaning, once);
    return repeatOf(once, named.times);
  }

  private wrote(move: WrittenMove): WrittenMove {
    limited(this.written.push(move));
    return move;
  }

  private group(depth: number): Node {
    const { cursor } = this;
    const [opening, caret, times, count, bracket = "("] = cursor.take(OPENING) ?? refuseHere(cursor);
    const at = cursor.at - 1;
    if (depth > MAX_NESTING) throw new TurnwiseError({ code: "too-deep", limit: MAX_NESTING });
    if (caret && depth > 1) cursor.refuse({ reason: "nested-niss", at, found: "^(" });
    const leading = Number(times ?? count ?? 1);
    if (leading === 0) cursor.refuse({ reason: "zero", at, found: "0" });

    const before = this.written.length;
    const body = bracket === "[" ? this.squareBody(depth) : this.sequence(depth, false);
    if (cursor.next !== CLOSING[bracket]) {
      cursor.refuse({ reason: "unclosed", at, found: bracket, fixes: [CLOSING[bracket]] });
    }
    cursor.at++;
    const closed = cursor.at;
    const group = repeatOf(body, leading * readRepeat(cursor));
    const x2 = cursor.at === closed && lengthOf(body) > 1 ? cursor.peek(SPACED_X2)?.[0] : undefined;
    const isGrip =
      x2 && this.written.length > before && this.written.slice(before).every(({ letter }) => "xyz".includes(letter));
    if (x2 && !isGrip) cursor.forks.push(twiceOrRotation(x2, closed));
    if (opening === "(" && depth === 1) this.plainGroups.push(at);
    if (!caret) return group;
    this.onInverse.push(group);
    return sequenceOf([]);
  }

  /** `A`, `A, B` or `A/B`, after any set-ups that end in a colon, as blindfolded solvers write `[U: R, D]`. */
  private squareBody(depth: number): Node {
    const { cursor } = this;
    const rotation = readFormerRotation(cursor);
    if (rotation) return this.wrote(rotation);

    const parts = [this.sequence(depth, true)];
    while (cursor.take(/:/y)) parts.push(this.sequence(depth, true));
    const a = parts.pop() as Node;
    const setup = sequenceOf(parts);
    const separator = cursor.take(/[,/]/y)?.[0];
    if (!separator) return conjugateOf(setup, a);
    const b = this.sequence(depth, true);
    if (cursor.peek(/[,:/]/y)) cursor.refuse({ reason: "third-part", at: cursor.at, found: cursor.next });
    return conjugateOf(setup, separator === "," ? commutatorOf(a, b) : slashOf(a, b));
  }
}
