/** What a member does: opens an event's scrambles, and enters results. */

import { TurnwiseError } from "../core/problem.js";
import { UNIT_MS } from "../core/timing.js";
import type { Database } from "../store/schema.js";
import type { Store } from "../store/store.js";
import type { EventId } from "../wca/events.js";
import { judgeSolution } from "../wca/results/fewest-moves.js";
import type { ResultNote } from "../wca/results/notes.js";
import { readAttempts } from "../wca/results/read.js";
import { attemptsLeft, type Entry, entryIn, entryOf, NO_RESULTS, type Results, saveEntry } from "./entries.js";
import { type Achievement, achievementsOf } from "./records.js";
import {
  checkHas,
  checkOpen,
  FEWEST_MOVES,
  isOpen,
  isSealed,
  optionsNaming,
  type Round,
  readingOf,
  roundWithId,
} from "./rounds.js";
import { storedScrambles } from "./scrambles.js";
import { type Act, inServer, isFirstDelivery, rememberMember } from "./servers.js";
import { type Place, placeOf } from "./standings.js";

/** When a member's time for fewest moves is up. */
export function endOfHour({ closesAt }: Round, openedAt: number): number {
  return Math.min(openedAt + UNIT_MS.hour, closesAt);
}

/** Until when an entry can be changed. */
export function deadlineOf(round: Round, { event, openedAt }: Entry): number {
  return event === FEWEST_MOVES && openedAt !== undefined ? endOfHour(round, openedAt) : round.closesAt;
}

/** The first opening is on disk before the scrambles are shown, since it starts the hour of fewest moves. */
export async function openScrambles(store: Store, act: Act, round: Round, event: EventId): Promise<Entry> {
  const memberId = act.member.id;
  const known = await store.read((db) => entryIn(db, round, event, memberId));
  if (known?.openedAt !== undefined) return known;
  return inServer(store, act.serverId, async (db) => {
    checkOpen(await roundWithId(db, act.serverId, round.id), act.time);
    await rememberMember(db, act);
    const entry = (await entryIn(db, round, event, memberId)) ?? {
      ...NO_RESULTS,
      openedAt: undefined,
      changedAt: undefined,
    };
    return saveEntry(db, round, { ...entry, event, memberId, openedAt: entry.openedAt ?? act.time });
  });
}

/**
 * Results count only for the scrambles that they were solved on, and a command does not say which those were. So it
 * asks where the member's last ones in this event were another round's, and this round is not plainly meant.
 */
export async function askWhichRound(
  db: Database,
  act: Act,
  round: Round,
  event: EventId,
  isNamed: boolean,
): Promise<void> {
  // A solution is verified against its scramble.
  if (event === FEWEST_MOVES) return;
  const latest = db
    .selectFrom("entries")
    .innerJoin("rounds", "rounds.id", "round_id")
    .selectAll("entries")
    .where("entries.server_id", "=", act.serverId)
    .where("member_id", "=", act.member.id)
    .where("event", "=", event)
    .orderBy((eb) => eb.fn.coalesce("changed_at", "opened_at"), "desc")
    .limit(1);
  const row = await (isNamed ? latest.where("channel_id", "=", round.channelId) : latest).executeTakeFirst();
  if (!row || row.round_id === round.id) return;
  const [last, own] = [entryOf(row), await entryIn(db, round, event, act.member.id)];
  const isPlain = own
    ? isFinished(last) || (!isFinished(own) && round.channelId === act.channelId)
    : isFinished(last) && last.openedAt === undefined;
  if (isPlain) return;
  const other = await roundWithId(db, act.serverId, row.round_id);
  const rounds = isOpen(other, act.time) ? [other, round] : [round];
  throw new TurnwiseError({
    code: "ambiguous",
    doubt: {
      kind: "other-scrambles",
      event,
      round: other,
      closedAt: isOpen(other, act.time) ? undefined : other.closesAt,
    },
    readings: rounds.map((each) => readingOf(each, { ...optionsNaming(each), event })),
  });
}

function isFinished(entry: Entry): boolean {
  return entry.rankKey !== undefined && attemptsLeft(entry) === 0;
}

export interface Entered {
  readonly round: Round;
  readonly entry: Entry;
  /** What was there before, if this has changed or dropped any of it. */
  readonly replaced: Entry | undefined;
  readonly notes: readonly ResultNote[];
  /** A later change had already arrived, and stands. */
  readonly isOvertaken: boolean;
  /** Undefined while it is sealed, or has no result. */
  readonly place: Place | undefined;
  readonly achievements: readonly Achievement[];
}

/** All that the reply needs is read in the same transaction, so that a saved entry is never reported as a failure. */
export function enter(store: Store, act: Act, roundId: number, event: EventId, text: string): Promise<Entered> {
  const { serverId, member, time } = act;
  return inServer(store, serverId, async (db) => {
    const round = await roundWithId(db, serverId, roundId);
    checkHas(round, event);
    const earlier = await entryIn(db, round, event, member.id);
    const outcome = async (entry: Entry, facts: Partial<Entered>): Promise<Entered> => ({
      round,
      entry,
      replaced: undefined,
      notes: [],
      isOvertaken: false,
      place: isSealed(round, event, time) ? undefined : await placeOf(db, round, entry),
      achievements: await achievementsOf(db, round, entry, time),
      ...facts,
    });
    if (!(await isFirstDelivery(db, act))) {
      if (!earlier) throw new TurnwiseError({ code: "no-entry", event, round });
      return outcome(earlier, {});
    }
    checkOpen(round, time);
    if (earlier && time < (earlier.changedAt ?? 0)) return outcome(earlier, { isOvertaken: true });
    if (event === FEWEST_MOVES) checkWithinHour(round, earlier, time);

    const { notes, ...results } = await readResults(db, round, event, text, earlier ?? NO_RESULTS);
    await rememberMember(db, act);
    const entry = await saveEntry(db, round, {
      ...results,
      event,
      memberId: member.id,
      openedAt: earlier?.openedAt,
      changedAt: time,
    });
    const isKept = earlier?.attempts.every(({ result }, index) => !result || result === entry.attempts[index]?.result);
    return outcome(entry, { notes, replaced: isKept ? undefined : earlier });
  });
}

function checkWithinHour(round: Round, entry: Entry | undefined, time: number): void {
  if (entry?.openedAt === undefined) throw new TurnwiseError({ code: "hour-not-begun" });
  const endedAt = endOfHour(round, entry.openedAt);
  if (time >= endedAt) throw new TurnwiseError({ code: "hour-over", endedAt });
}

/** The entry that a text makes of an earlier one. */
export async function readResults(
  db: Database,
  round: Round,
  event: EventId,
  text: string,
  earlier: Results,
): Promise<Results & { notes: readonly ResultNote[] }> {
  if (event !== FEWEST_MOVES) return { ...readAttempts(text, event, earlier.attempts), solution: undefined };
  const stored = await storedScrambles(db, round, event);
  if (!stored) throw new TurnwiseError({ code: "hour-not-begun" });
  const { result, solution, notes } = judgeSolution(stored.scrambles[0], text);
  return { attempts: [{ result }], solution, notes };
}
