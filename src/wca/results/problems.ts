/** What is refused, asked and remarked about results. */

import type { Place } from "../../core/problem.js";

export type ResultReason =
  | "unreadable"
  | "zero"
  | "too-long"
  | "penalty"
  | "wrong-sum"
  | "misplaced-average"
  | "no-such-attempt"
  | "repeated-number"
  | "unnumbered"
  | "multi-blind"
  | "too-fast"
  | "cubes";

export type ResultProblem =
  | { code: "bad-result"; reason: ResultReason; found: string; place: Place }
  | { code: "no-results"; of: "times" | "multi-blind" | "moves" }
  | { code: "too-many-attempts"; limit: number; place: Place }
  | { code: "over-time-limit"; cubes: number; minutes: number; place: Place }
  | { code: "illegal-move"; reason: "slice" | "amount" | "unknown"; found: string; place: Place }
  | { code: "solution-too-long"; limit: number; place: Place }
  /** It has no place, because that would be a hint. */
  | { code: "not-solved" }
  | { code: "derived-solution"; place: Place };

/** Each way in which typed results can be unclear, and what they may then mean, the likeliest first. */
export const FORKS = {
  /** `1234` */
  digits: ["hundredths", "seconds", "minutes"],
  /** `1:02:33` */
  colons: ["hundredths", "hours"],
  /** `8/10 54.03` */
  unit: ["minutes", "seconds"],
  /** `3: 12.34`, `1.12.34 2.13.45`, or `4. 56` */
  numbering: ["number", "time"],
  /** `ao5: 12.34 13.45` */
  label: ["attempt", "average"],
  /** `DNF (12.34)` */
  dnf: ["together", "apart"],
  /** `12,34,13,45` */
  commas: ["together", "apart"],
  /** `12.34+ 2` */
  plus: ["together", "apart"],
} as const;

export type Fork = keyof typeof FORKS;

/** What a short list does to the entry so far. */
export type Joining = "add" | "replace";

export type ResultDoubt =
  | { kind: "typed-results"; fork: Fork; found: string }
  | { kind: "earlier-results"; earlier: readonly string[] }
  | { kind: "solution-notation" };

export type ResultMeaning =
  /** `attempts` is the entry that would result. `sample` starts where this reading of the text differs from the others. */
  | { kind: "attempts"; attempts: readonly string[]; sample?: string; joining?: Joining }
  | { kind: "solution"; wide: boolean; niss: boolean; moves: string; length: number };

export type ResultNote =
  | { code: "multi-blind-dnf"; solved: number; attempted: number }
  /** `next` is the first free place, counted from 1. */
  | { code: "already-entered"; next?: number }
  | { code: "other-average"; stated: string; average: string }
  | { code: "lower-case" }
  | { code: "brackets-ignored" }
  | { code: "other-count"; stated: number; length: number };

declare module "../../core/readings.js" {
  interface DoubtsByPart {
    results: ResultDoubt;
  }
  interface MeaningsByPart {
    results: ResultMeaning;
  }
}

declare module "../../core/problem.js" {
  interface ProblemsByPart {
    results: ResultProblem;
  }
}
