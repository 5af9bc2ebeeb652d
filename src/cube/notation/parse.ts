import { TurnwiseError } from "../../core/problem.js";
import type { Note } from "../model/notes.js";
import { Cursor, type Objection } from "./cursor.js";
import { readMove, readRepeat, skipFiller, type WrittenMove } from "./tokens.js";

const MAX_MOVES = 100_000;
const MAX_NESTING = 32;

/** Every node but a move knows how many moves it expands to, so that too many are refused before expanding. */
export type Node =
  | WrittenMove
  | { readonly kind: "sequence"; readonly length: number; readonly items: readonly Node[] }
  | { readonly kind: "repeat"; readonly length: number; readonly body: Node; readonly times: number }
  | { readonly kind: "commutator" | "conjugate"; readonly length: number; readonly a: Node; readonly b: Node };

export interface Algorithm {
  readonly text: string;
  readonly root: Node;
  /** The moves in the text, each once, before any expansion. */
  readonly written: readonly WrittenMove[];
  readonly notes: readonly Note[];
  readonly ambiguity: Objection | undefined;
}

const OPENING = /(\^)\(|(?:(\d+) ?[*×x] ?|(\d+))?([([{])/y;
const CLOSING: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
const SUFFIX_ALONE = /(?:[\d']+|w[\d']*|i(?![a-z]))/iy;

/** Parses text that has been through `plainText`. */
export function parseAlgorithm(text: string): Algorithm {
  return new Parser(text).parse();
}

class Parser {
  private readonly cursor: Cursor;
  private readonly written: WrittenMove[] = [];
  private readonly known = new Map<string, WrittenMove>();
  /** NISS groups, which were found on the inverse scramble. */
  private readonly onInverse: Node[] = [];

  constructor(text: string) {
    this.cursor = new Cursor(text);
  }

  parse(): Algorithm {
    const { cursor, written } = this;
    const normal = this.sequence(0, false);
    if (cursor.next) cursor.refuse({ reason: "unopened", at: cursor.at, found: cursor.next });
    const root = this.onInverse.length > 0 ? sequenceOf([normal, repeatOf(sequenceOf(this.onInverse), -1)]) : normal;
    return { text: cursor.text, root, written, notes: cursor.notes, ambiguity: cursor.ambiguity };
  }

  /** Reads up to the end, a closing bracket or, directly inside square brackets, a comma or colon. */
  private sequence(depth: number, inSquare: boolean): Node {
    const { cursor } = this;
    const items: Node[] = [];
    for (;;) {
      const move = this.move();
      if (move) {
        items.push(move);
        if (this.written.push(move) > MAX_MOVES) throw tooManyMoves();
      } else if (!cursor.next || (inSquare ? ")]},:" : ")]}").includes(cursor.next)) break;
      else if (!inSquare && ",;".includes(cursor.next)) cursor.at++;
      else items.push(this.group(depth + 1));
    }
    return sequenceOf(items);
  }

  /**
   * The next move after any filler. A word is read only once, and keeps its first place in the text: that halves the
   * time of a long sequence, which would otherwise miss its benchmark's target.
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
    if (move?.end === at + word.length) known.set(word, move);
    return move;
  }

  private group(depth: number): Node {
    const { cursor } = this;
    const [, niss, times, count, bracket = "("] = cursor.take(OPENING) ?? this.refuseHere();
    const at = cursor.at - 1;
    if (depth > MAX_NESTING) throw new TurnwiseError({ code: "too-deep", limit: MAX_NESTING });
    if (niss && depth > 1) cursor.refuse({ reason: "nested-niss", at, found: "^(" });
    const leading = Number(times ?? count ?? 1);
    if (leading === 0) cursor.refuse({ reason: "zero", at, found: "0" });

    const body = bracket === "[" ? this.squareBody(depth) : this.sequence(depth, false);
    if (cursor.next !== CLOSING[bracket]) {
      cursor.refuse({ reason: "unclosed", at, found: bracket, fixes: [CLOSING[bracket]] });
    }
    cursor.at++;
    const group = repeatOf(body, leading * readRepeat(cursor));
    if (!niss) return group;
    cursor.note({ code: "niss" });
    this.onInverse.push(group);
    return sequenceOf([]);
  }

  /** `A`, `A, B` or `A: B`. After a colon comes another such body, as blindfolded solvers write `[U: R, D]`. */
  private squareBody(depth: number): Node {
    const { cursor } = this;
    if (depth > MAX_NESTING) throw new TurnwiseError({ code: "too-deep", limit: MAX_NESTING });
    const a = this.sequence(depth, true);
    const separator = cursor.take(/[,:]/y)?.[0];
    if (!separator) return a;
    if (separator === ":") {
      const inner = cursor.peek(/[^[\]]*[,:]/y) ? this.squareBody(depth + 1) : this.squareBody(depth);
      return limited({ kind: "conjugate", length: 2 * lengthOf(a) + lengthOf(inner), a, b: inner });
    }
    const b = this.sequence(depth, true);
    if (cursor.peek(/[,:]/y)) cursor.refuse({ reason: "third-part", at: cursor.at, found: cursor.next });
    return limited({ kind: "commutator", length: 2 * (lengthOf(a) + lengthOf(b)), a, b });
  }

  private refuseHere(): never {
    const cursor: Cursor = this.cursor;
    const { at } = cursor;
    if (cursor.next === ";") cursor.refuse({ reason: "third-part", at, found: ";" });
    if (cursor.peek(/https?:/y)) throw new TurnwiseError({ code: "bad-link" });
    const number = at > 0 && cursor.peek(/\d+\.(?= )/y)?.[0];
    if (number) cursor.refuse({ reason: "second-scramble", at, found: number });
    const suffix = cursor.peek(SUFFIX_ALONE)?.[0];
    if (suffix) {
      const previous = cursor.wordBefore(at);
      const canJoin = /\s/.test(cursor.text[at - 1] ?? "") && /[URFDLBMESxyzw)\]]$/i.test(previous);
      const fixes = canJoin ? [previous + suffix] : [];
      cursor.refuse({ reason: "stray-suffix", at, found: suffix, fixes });
    }
    cursor.refuse({ reason: "unexpected", at, found: String.fromCodePoint(cursor.text.codePointAt(at) as number) });
  }
}

function lengthOf(node: Node): number {
  return node.kind === "move" ? 1 : node.length;
}

function sequenceOf(items: readonly Node[]): Node {
  return limited({ kind: "sequence", length: items.reduce((sum, item) => sum + lengthOf(item), 0), items });
}

function repeatOf(body: Node, times: number): Node {
  if (times === 1 || lengthOf(body) === 0) return body;
  return limited({ kind: "repeat", length: lengthOf(body) * Math.abs(times), body, times });
}

function limited(node: Node): Node {
  if (lengthOf(node) > MAX_MOVES) throw tooManyMoves();
  return node;
}

function tooManyMoves(): TurnwiseError {
  return new TurnwiseError({ code: "too-many-moves", limit: MAX_MOVES });
}
