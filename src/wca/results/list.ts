/** Makes tokens into a list of attempts, or into attempts with their places. */

import { TurnwiseError } from "../../core/problem.js";
import type { EventId } from "../events.js";
import { type Attempt, NOT_MADE } from "./attempts.js";
import { type Cursor, sticky } from "./cursor.js";
import { attemptsIn, usualFormat } from "./formats.js";
import { checkCount, type Token, type Tokens, tokensOf } from "./tokens.js";

export interface TypedList {
  readonly attempts: readonly Attempt[];
  /** Where they were numbered: the place of each, from 0. */
  readonly places?: readonly number[];
  readonly statedAverage?: number;
}

export function listAt(cursor: Cursor, event: EventId): TypedList {
  const count = attemptsIn(usualFormat(event));
  const all = tokensOf(cursor, event);
  const { tokens, statedAverage } = withoutAverage(cursor, all, count);
  checkCount(cursor, tokens, event);
  const list = tokens.some(({ kind }) => kind === "number")
    ? numbered(cursor, { ...all, tokens }, count)
    : { attempts: unnumbered(cursor, tokens, count) };
  if (list.attempts.length === 0)
    throw new TurnwiseError({ code: "no-results", of: event === "333mbf" ? "multi-blind" : "times" });
  return { ...list, statedAverage };
}

function attemptsAmong(tokens: readonly Token[]): Attempt[] {
  return tokens.flatMap((token) => (token.kind === "attempt" ? [token.attempt] : []));
}

const ENDS_LINE = sticky(String.raw`[^\s,;]{1,20} {0,3}(?:\n|$)`);

/** A stated average stands before or after the attempts, with its label on either side. */
function withoutAverage(
  cursor: Cursor,
  { tokens, isFromTimer }: Tokens,
  count: number,
): { tokens: readonly Token[]; statedAverage?: number } {
  const index = tokens.findIndex(({ kind }) => kind === "average");
  const label = tokens[index];
  if (label?.kind !== "average") return { tokens };
  const [before, after] = [tokens.slice(0, index), tokens.slice(index + 1)].map((part) => attemptsAmong(part).length);
  const [previous, next] = [tokens[index - 1], tokens[index + 1]];

  const findValue = (): Token | undefined => {
    if (before === 0) {
      if (next?.kind !== "attempt" || (label.isHeading && after <= count)) return undefined;
      const isApart = label.isSign || isFromTimer || cursor.peek(ENDS_LINE, next.at);
      return isApart || cursor.choose("label", label.at) === "average" ? next : undefined;
    }
    if (after === 0 && !label.isSign) return before === 1 || before > count ? previous : undefined;
    if (index === 1 && after > 1) return previous;
    const isLast = after === 1 && next.kind === "attempt" && (before > 1 || !label.isSign);
    return isLast ? next : cursor.refuse("misplaced-average", label.at);
  };
  const value = findValue();
  const rest = tokens.filter((token) => token !== label && token !== value);
  const second = rest.find(({ kind }) => kind === "average");
  if (second) cursor.refuse("misplaced-average", second.at);
  return { tokens: rest, statedAverage: value?.kind === "attempt" ? value.attempt.result : undefined };
}

/** Dashes may part the attempts, or be bullets. Otherwise each stands for an empty place. */
function unnumbered(cursor: Cursor, tokens: readonly Token[], count: number): Attempt[] {
  const attempts = attemptsAmong(tokens);
  const dash = tokens.find(({ kind }) => kind === "dash");
  const alternates = attempts.length > 0 && tokens.every(({ kind }, index) => kind !== tokens[index - 1]?.kind);
  if (!dash || alternates || attempts.length === count) return attempts;
  if (tokens.length !== count && attempts.length === 0) return [];
  if (tokens.length !== count) cursor.refuse("unnumbered", dash.at);
  return tokens.map((token) => (token.kind === "attempt" ? token.attempt : NOT_MADE));
}

function numbered(cursor: Cursor, { tokens: all, isFromTimer }: Tokens, count: number): TypedList {
  const tokens = all.filter(({ kind }) => kind !== "dash");
  const attempts = attemptsAmong(tokens);
  const lines = tokens.flatMap((token, index) => {
    const next = tokens[index + 1];
    return token.kind === "number" ? [{ ...token, attempt: next?.kind === "attempt" ? next.attempt : NOT_MADE }] : [];
  });
  const filled = lines.filter(({ attempt }) => attempt !== NOT_MADE);
  const isFull = attempts.length === count;
  // A whole list may have been put into a form without deleting its empty numbers.
  if (isFull && filled.length <= 1 && lines.length > filled.length) return { attempts };
  const stray = tokens.find(({ kind }, index) => kind === "attempt" && tokens[index - 1]?.kind !== "number");
  if (stray) cursor.refuse("unnumbered", stray.at);
  const isRun = filled.every(({ number }, index) => number === filled[0].number + index);
  if (isFromTimer || (isFull && isRun)) return { attempts };

  for (const [index, { number, at }] of lines.entries()) {
    if (number < 1 || number > count) cursor.refuse("no-such-attempt", at);
    if (lines.findIndex((other) => other.number === number) < index) cursor.refuse("repeated-number", at);
  }
  return { attempts: lines.map(({ attempt }) => attempt), places: lines.map(({ number }) => number - 1) };
}
