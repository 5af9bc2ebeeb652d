/** Joins typed attempts to a member's entry so far, without losing a result unasked. */

import { range } from "../../core/collections.js";
import { type Attempt, isMade, padded } from "./attempts.js";
import type { TypedList } from "./list.js";
import type { Joining, ResultNote } from "./problems.js";

export interface Joined {
  readonly attempts: Attempt[];
  /** Set where this is only one thing that the member may want, and so needs a question. */
  readonly joining?: Joining;
  readonly note?: ResultNote;
}

/** The entries that a list may lead to. `earlier` has a place for each attempt of the format. */
export function joined({ attempts: typed, places }: TypedList, earlier: readonly Attempt[]): Joined[] {
  const put = (into: readonly number[]): Attempt[] =>
    earlier.map((attempt, place) => typed[into.indexOf(place)] ?? attempt);
  if (places) return [{ attempts: put(places) }];

  const alone = padded(typed, earlier.length);
  if (typed.length === earlier.length) return [{ attempts: alone }];

  const free = range(earlier.length).filter((place) => !isMade(earlier[place]));
  const tail = earlier.filter(isMade).slice(-typed.length);
  if (tail.length === typed.length && tail.every((attempt, index) => isSame(attempt, typed[index]))) {
    // It may instead be a new attempt with the same result, so the note says how to enter that.
    const note: ResultNote = { code: "already-entered", ...(free.length > 0 && { next: free[0] + 1 }) };
    return [{ attempts: [...earlier], note }];
  }

  const repeats = earlier.flatMap((attempt, place) => (isMade(attempt) ? attempt.result === alone[place].result : []));
  if (repeats.every(Boolean)) return [{ attempts: alone }];
  if (typed.length === free.length && !repeats.includes(true)) return [{ attempts: put(free) }];

  const after = free.filter((place) => place > earlier.findLastIndex(isMade));
  const room = [after, free].find(({ length }) => length >= typed.length);
  const replacing: Joined = { attempts: alone, joining: "replace" };
  return room ? [{ attempts: put(room), joining: "add" }, replacing] : [replacing];
}

function isSame(one: Attempt, other: Attempt): boolean {
  return one.result === other.result && (one.penalties ?? 0) === (other.penalties ?? 0);
}
