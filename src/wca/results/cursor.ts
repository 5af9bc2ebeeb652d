/** One pass over typed results, which takes one way at each fork. */

import { TurnwiseError } from "../../core/problem.js";
import { placeIn } from "../../core/typed-text.js";
import { FORKS, type Fork, type ResultNote, type ResultReason } from "./problems.js";

/** For each fork, the index of its way. A fork that is left out takes its first. */
export type Ways = Partial<Record<Fork, number>>;

/** A pattern that matches only at the cursor, in any case. */
export function sticky(source: string): RegExp {
  return new RegExp(source, "iuy");
}

const WORD = sticky(String.raw`[^\s;]{1,40}`);

export class Cursor {
  at = 0;
  /** The forks on the way, each with the index where it first came up. */
  readonly forks = new Map<Fork, number>();
  readonly notes: ResultNote[] = [];

  constructor(
    readonly text: string,
    private readonly ways: Ways = {},
  ) {}

  peek(pattern: RegExp, at = this.at): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match) this.at += match[0].length;
    return match;
  }

  /** One choice serves every such fork in the text, since people write a list in one way. */
  choose<Name extends Fork>(fork: Name, at: number): (typeof FORKS)[Name][number] {
    if (!this.forks.has(fork)) this.forks.set(fork, at);
    return FORKS[fork][this.ways[fork] ?? 0];
  }

  wordAt(at: number): string {
    return this.peek(WORD, at)?.[0] ?? "";
  }

  refuse(reason: ResultReason, at = this.at): never {
    throw new TurnwiseError({ code: "bad-result", reason, found: this.wordAt(at), place: placeIn(this.text, at) });
  }
}
