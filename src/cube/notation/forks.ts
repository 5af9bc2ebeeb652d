/** A fork is a place where a text of moves has several meanings. Each way through it is an edit that leaves only one. */

import { moveOf } from "../model/move.js";
import type { Choice, CubeDoubt } from "../model/questions.js";

interface Edit {
  readonly at: number;
  readonly end: number;
  readonly text: string;
}

export interface Way {
  readonly choice: Choice;
  readonly edits: readonly Edit[];
  /** The parser reads the unedited text this way. */
  readonly isLiteral?: boolean;
}

export interface Fork {
  readonly doubt: CubeDoubt;
  readonly at: number;
  /** The likeliest first. */
  readonly ways: readonly Way[];
}

/** The way in which a stretch of the text stands for other moves, or for none. */
export function respelling(found: string, at: number, moves: string): Way {
  return { choice: { kind: "spelling", found, moves }, edits: [{ at, end: at + found.length, text: moves }] };
}

/** The way in which what was found means what the parser takes it for, written in brackets to confirm that. */
export function vouchedFor(found: string, at: number, turns: "wide" | "slice" | "cube" | "faces", moves = found): Way {
  const edits = [{ at, end: at + found.length, text: `(${moves})` }];
  return { choice: { kind: "as-typed", found, turns }, edits, isLiteral: true };
}

/** `U 2R` is what a space in the wrong place makes of `U2 R`. Takes two words, and where the second starts. */
export function misplacedSpace(previous: string, found: string, at: number): Way[] {
  if (!/[^'2]$/.test(previous) || !/^2[URFDLB]w?[2']?$/.test(found)) return [];
  return [respelling(`${previous} ${found}`, at - previous.length - 1, `${previous}2 ${found.slice(1)}`)];
}

export function insertion(at: number, text: string): Edit {
  return { at, end: at, text };
}

/** Takes edits that don't overlap. */
export function edited(text: string, edits: readonly Edit[]): string {
  const inOrder = edits.toSorted((a, b) => a.at - b.at);
  const parts = inOrder.map((edit, index) => text.slice(inOrder[index - 1]?.end ?? 0, edit.at) + edit.text);
  return (parts.join("") + text.slice(inOrder.at(-1)?.end ?? 0)).replace(/ {2,}/g, " ").trim();
}

/** Brackets round a single move confirm that it is no typo. The answers to questions are written that way. */
export function isVouchedFor(text: string, at: number, end: number): boolean {
  return text[at - 1] === "(" && text[end] === ")";
}

/** `R' D R, U2`, from `start` to `end`. */
export function commutatorOrSequence(text: string, start: number, comma: number, end: number): Fork {
  // A comment would swallow a bracket on its line.
  const closing = /\/\/.*$/.test(text.slice(comma, end)) ? "\n]" : "]";
  const ways: Way[] = [
    { choice: { kind: "commutator" }, edits: [insertion(start, "["), insertion(end, closing)] },
    { choice: { kind: "sequence" }, edits: [{ at: comma, end: comma + 1, text: " " }], isLiteral: true },
  ];
  return { doubt: { kind: "comma" }, at: comma, ways };
}

/** `R U R' U' x6`, whose moves start at `start`. */
export function repeatOrRotation(text: string, start: number, { at, end }: Omit<Edit, "text">): Fork {
  const found = text.slice(at, end);
  const times = Number(found.slice(1));
  const closing = { at: at - Number(text[at - 1] === " "), end, text: `)${times}` };
  const ways: Way[] = [
    { choice: { kind: "repeat", found, times }, edits: [insertion(start, "("), closing] },
    vouchedFor(found, at, "cube", moveOf("x", times % 4).name),
  ];
  return { doubt: { kind: "repeat-or-rotation", found }, at, ways };
}

/** `(R U) x2`, whose bracket has closed at `at`. */
export function twiceOrRotation(spaced: string, at: number): Fork {
  const [found, end] = [spaced.trim(), at + spaced.length];
  const ways: Way[] = [
    { choice: { kind: "repeat", found, times: 2 }, edits: [{ at, end, text: "2" }] },
    { choice: { kind: "as-typed", found, turns: "cube" }, edits: [{ at, end, text: " (x2)" }], isLiteral: true },
  ];
  return { doubt: { kind: "repeat-or-rotation", found }, at: end - found.length, ways };
}

/** A semicolon may be a typo for the prime, whose key is next to it. Three or more are taken for separators. */
export function primesOrSemicolons(text: string, places: readonly number[]): Fork[] {
  return (places.length > 2 ? [] : places).flatMap((place): Fork[] => {
    const move = /(?:[URFDLBMES]w?|[urfdlbxyz])$/.exec(text.slice(Math.max(place - 2, 0), place))?.[0];
    if (!move) return [];
    const [found, at] = [`${move};`, place - move.length];
    const spaced = (way: Way): Way => ({ ...way, edits: [...way.edits, insertion(place + 1, " ")] });
    const ways = [respelling(found, at, `${move}'`), { ...respelling(found, at, move), isLiteral: true }].map(spaced);
    return [{ doubt: { kind: "typo", found }, at, ways }];
  });
}
