/** Attempts, and how they are written. */

import { range } from "../../core/collections.js";
import type { EventId } from "../events.js";
import { attemptsIn, type Format, usualFormat } from "./formats.js";
import { byResult, DNF, DNS, decodeMultiBlind, HOUR, MINUTE, NO_ATTEMPT, SECOND, TEN_MINUTES } from "./scoring.js";

export interface Attempt {
  /** In the WCA's encoding, with its penalties included. */
  readonly result: number;
  /** How many penalties of two seconds it has. Absent where there are none. */
  readonly penalties?: number;
}

export const NOT_MADE: Attempt = { result: NO_ATTEMPT };

export function isMade({ result }: Attempt): boolean {
  return result !== NO_ATTEMPT;
}

/** The attempts, followed by empty places up to a count. */
export function padded(attempts: readonly Attempt[], count: number): Attempt[] {
  return range(count).map((place) => attempts[place] ?? NOT_MADE);
}

const SLOW_EVENTS: readonly EventId[] = ["444", "555", "666", "777", "minx", "444bf", "555bf"];

/** Whether most people take minutes over an attempt, and nobody under ten seconds. */
export function takesMinutes(event: EventId): boolean {
  return SLOW_EVENTS.includes(event);
}

const twoDigits = (number: number): string => `${Math.floor(number)}`.padStart(2, "0");

/** `0:54`, `10:02` or `1:02:33`. */
function formatClock(time: number): string {
  const minutes = Math.floor(time / MINUTE);
  const head = time < HOUR ? minutes : `${Math.floor(time / HOUR)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits((time % MINUTE) / SECOND)}`;
}

function formatHundredths(number: number): string {
  return (number / 100).toFixed(2);
}

export function formatResult(event: EventId, result: number): string {
  if (result <= NO_ATTEMPT) return result === DNF ? "DNF" : result === DNS ? "DNS" : "—";
  if (event === "333fm") return `${result}`;
  if (event === "333mbf") {
    const { solved, attempted, seconds } = decodeMultiBlind(result);
    return `${solved}/${attempted} ${formatClock(seconds * SECOND)}`;
  }
  if (result < MINUTE) return formatHundredths(result);
  return result < TEN_MINUTES ? `${formatClock(result)}.${twoDigits(result % SECOND)}` : formatClock(result);
}

export function formatAverage(event: EventId, average: number): string {
  return event === "333fm" && average > 0 ? formatHundredths(average) : formatResult(event, average);
}

export function formatAttempt(event: EventId, { result, penalties = 0 }: Attempt): string {
  return formatResult(event, result) + "+".repeat(penalties);
}

/** The two that a complete average of 5 drops are in brackets. */
export function formatAttempts(event: EventId, format: Format, attempts: readonly Attempt[]): string[] {
  const isTrimmed = format === "a" && attempts.filter(isMade).length === attemptsIn(format);
  const order = range(attempts.length).sort((one, other) => byResult(attempts[one].result, attempts[other].result));
  const dropped = isTrimmed ? [order[0], order.at(-1)] : [];
  return attempts
    .map((attempt) => formatAttempt(event, attempt))
    .map((text, place) => (dropped.includes(place) ? `(${text})` : text));
}

/** Text to prefill a form. It names every place, so it reads back as these attempts whatever was entered before. */
export function attemptsAsTyped(event: EventId, attempts: readonly Attempt[]): string {
  const count = attemptsIn(usualFormat(event));
  if (count === 1) return attempts.map((attempt) => asTyped(event, attempt) || "-").join("");
  return padded(attempts, count)
    .map((attempt, place) => `${place + 1}. ${asTyped(event, attempt)}`.trim())
    .join("\n");
}

function asTyped(event: EventId, attempt: Attempt): string {
  const text = isMade(attempt) ? formatAttempt(event, attempt) : "";
  // Without its decimals, `1:02:33` could also be 1:02.33, and without its minutes `2.45` could be 2:45.
  return text.replace(/^\d+:\d+:\d+/, "$&.00").replace(/^\d\./, takesMinutes(event) ? "0:0$&" : "$&");
}
