/** Reads a member's results as people and timers write them, and asks where they can be read in several ways. */

import { distinctBy } from "../../core/collections.js";
import { TurnwiseError } from "../../core/problem.js";
import { MOST_READINGS, type Reading } from "../../core/readings.js";
import { placeIn } from "../../core/typed-text.js";
import type { EventId } from "../events.js";
import { type Attempt, attemptsAsTyped, formatAttempt, formatAverage, padded } from "./attempts.js";
import { Cursor, type Ways } from "./cursor.js";
import { attemptsIn, usualFormat } from "./formats.js";
import { joined } from "./join.js";
import { listAt, type TypedList } from "./list.js";
import { FORKS, type Fork, type ResultNote } from "./problems.js";
import { NO_ATTEMPT, SECOND, scoreOf, TEN_MINUTES } from "./scoring.js";
import { tidied } from "./tokens.js";

/** These forks only change how many attempts there are, so the format can settle them. */
const SETTLED_BY_COUNT: readonly Fork[] = ["dnf", "commas", "plus"];
/** These leave the size of a time to guesswork, so they are asked even where only one way gives a time. */
const ALWAYS_ASKED: readonly Fork[] = ["digits", "colons", "unit"];

interface Pass {
  readonly list: TypedList;
  readonly cursor: Cursor;
}

/**
 * The entry after some text, for any event but fewest moves. It has a place for each attempt of the usual format.
 * `earlier` is the entry so far, or empty.
 */
export function readAttempts(
  text: string,
  event: EventId,
  earlier: readonly Attempt[],
): { attempts: Attempt[]; notes: ResultNote[] } {
  const count = attemptsIn(usualFormat(event));
  const entry = padded(earlier, count);
  const passes = settled(passesOver(tidied(text), event), count);
  const [{ list, cursor }] = passes;
  const isUnclear = passes.length > 1 || ALWAYS_ASKED.some((fork) => cursor.forks.has(fork));
  const [{ attempts, joining, note }] = joined(list, entry);
  if (isUnclear || joining) throw question(passes, isUnclear, event, entry);
  return { attempts, notes: [...cursor.notes, ...(note ? [note] : []), ...averageNotes(list, attempts, event)] };
}

/** A pass for each choice of ways that can be read, the likeliest first. With none, the likeliest one's refusal. */
function passesOver(text: string, event: EventId): Pass[] {
  const passes: Pass[] = [];
  const refusals: TurnwiseError[] = [];
  const queue: Ways[] = [{}];
  for (const ways of queue) {
    const cursor = new Cursor(text, ways);
    try {
      passes.push({ list: listAt(cursor, event), cursor });
    } catch (error) {
      if (!(error instanceof TurnwiseError)) throw error;
      refusals.push(error);
    }
    const taken = { ...ways };
    for (const fork of cursor.forks.keys()) {
      if (fork in ways) continue;
      for (let way = 1; way < FORKS[fork].length; way++) queue.push({ ...taken, [fork]: way });
      taken[fork] = 0;
    }
  }
  if (passes.length === 0) throw refusals[0];
  return passes;
}

function settled(passes: readonly Pass[], count: number): Pass[] {
  const full = passes.filter(({ list }) => list.attempts.length === count);
  const isCounted = full.some(({ cursor }) => SETTLED_BY_COUNT.some((fork) => cursor.forks.has(fork)));
  return distinctBy(isCounted ? full : passes, ({ list }) => JSON.stringify([list.attempts, list.places]));
}

function question(
  passes: readonly Pass[],
  isUnclear: boolean,
  event: EventId,
  entry: readonly Attempt[],
): TurnwiseError {
  const shown = (attempts: readonly Attempt[]): string[] => attempts.map((attempt) => formatAttempt(event, attempt));
  const lists = passes.map(({ list }) => shown(list.attempts));
  const differing = lists[0].findIndex((text, index) => lists.some((other) => other[index] !== text));
  const from = Math.max(Math.min(differing, ...lists.map(({ length }) => length - 1)), 0);
  const choices = passes.map(({ list }, index) =>
    joined(list, entry).map(
      ({ attempts, joining }): Reading => ({
        options: { results: attemptsAsTyped(event, attempts) },
        meaning: {
          kind: "attempts",
          attempts: shown(attempts),
          ...(isUnclear && { sample: lists[index].slice(from).join(", ") }),
          ...(joining && { joining }),
        },
      }),
    ),
  );
  // Every way to read the text gets a button before any gets a second.
  const ordered = [...choices.map(([first]) => first), ...choices.flatMap((readings) => readings.slice(1))];
  const readings = distinctBy(ordered, ({ options }) => `${options.results}`).slice(0, MOST_READINGS);
  if (!isUnclear)
    return new TurnwiseError({
      code: "ambiguous",
      doubt: { kind: "earlier-results", earlier: shown(entry) },
      readings,
    });

  const [{ cursor }] = passes;
  const forks = [...cursor.forks];
  const [fork, at] = forks.find(([name]) => ALWAYS_ASKED.includes(name)) ?? forks[0];
  const doubt = { kind: "typed-results", fork, found: cursor.wordAt(at) } as const;
  return new TurnwiseError({ code: "ambiguous", doubt, readings, place: placeIn(cursor.text, at) });
}

/** An average that disagrees with the attempts may point to a slip in one of them. */
function averageNotes({ statedAverage }: TypedList, attempts: readonly Attempt[], event: EventId): ResultNote[] {
  const results = attempts.map(({ result }) => result);
  const { average } = scoreOf(event, usualFormat(event), results);
  if (statedAverage === undefined || average === NO_ATTEMPT) return [];
  // A timer averages times that have not been cut.
  if (Math.abs(statedAverage - average) <= (average < TEN_MINUTES ? 1 : SECOND)) return [];
  return [
    { code: "other-average", stated: formatAverage(event, statedAverage), average: formatAverage(event, average) },
  ];
}
