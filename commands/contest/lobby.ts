/** A member's way into a round: its events, and each one's scrambles. All of it is private. */

import { correctionsOf } from "../../src/contest/corrections.js";
import { deadlineOf, endOfHour, openScrambles } from "../../src/contest/entering.js";
import { attemptsLeft, type Entry, entriesIn, entryIn } from "../../src/contest/entries.js";
import { checkHas, checkOpen, FEWEST_MOVES, isOpen, type Round, roundWithId } from "../../src/contest/rounds.js";
import { currentRounds } from "../../src/contest/schedule.js";
import { scramblesOf } from "../../src/contest/scrambles.js";
import type { Act } from "../../src/contest/servers.js";
import type { Language } from "../../src/core/language.js";
import { type Line, when } from "../../src/core/report.js";
import type { Services } from "../../src/core/services.js";
import { type Message, slowReply } from "../../src/discord/answer.js";
import type { ControlUse } from "../../src/discord/interaction.js";
import { contestText, puzzleText } from "../../src/locales/index.js";
import type { Store } from "../../src/store/store.js";
import type { EventId } from "../../src/wca/events.js";
import { scramblesReport, withScrambles } from "../../src/wca/operations/scramble.js";
import { usualFormat } from "../../src/wca/results/formats.js";
import { pageSizeOf } from "../puzzle/scrambles.js";
import { unknownControl } from "../shared/controls/codec.js";
import { type Button, button, buttonRows, menuRows, type Part } from "../shared/controls/components.js";
import { type IdFor, pagingRows, type Stepping } from "../shared/controls/stepping.js";
import { type ControlHandler, onControl } from "../shared/define.js";
import { placementOf } from "../shared/display.js";
import { messageOf } from "../shared/message.js";
import { correctionLine, correctionsButton } from "./corrections.js";
import { lobbyControl, resultsControl, scramblesControl } from "./ids.js";
import { actOf, OPTIONS } from "./options.js";
import { codeOf, resultOf, standingsButton } from "./parts.js";

/** One member's look at a round. */
export interface Visit {
  readonly store: Store;
  readonly act: Act;
  readonly round: Round;
  readonly language: Language;
  readonly services: Services;
}

export function lobbyHandlers(store: Store): ControlHandler[] {
  async function visitTo(id: number, use: ControlUse, services: Services): Promise<Visit> {
    const act = actOf(use);
    const round = await store.read((db) => roundWithId(db, act.serverId, id));
    return { store, act, round, language: use.language, services };
  }
  return [
    onControl(lobbyControl, ({ round: id, button: pressed }, use) =>
      slowReply(pressed === "menu" ? placementOf(use) : "private", async (services) => {
        const visit = await visitTo(id, use, services);
        const { act, round } = visit;
        if (pressed === "menu")
          return eventMessage(visit, OPTIONS.event.read(use.values[0], "event") ?? unknownControl());
        if (isOpen(round, act.time)) return openingMessage(visit);
        // An old announcement still leads to its contest. The list says which round that is now.
        const current = (await currentRounds(store, act)).find(({ channelId }) => channelId === round.channelId);
        return current && isOpen(current, act.time)
          ? lobbyMessage({ ...visit, round: current }, round)
          : lobbyMessage(visit);
      }),
    ),
    onControl(scramblesControl, ({ round: id, event, page }, use) =>
      slowReply(placementOf(use), async (services) => scramblesMessage(await visitTo(id, use, services), event, page)),
    ),
  ];
}

/** The list of events or, where there is only one, that event. */
export function openingMessage(visit: Visit): Promise<Message> {
  const { round, act } = visit;
  return round.events.length === 1 && isOpen(round, act.time)
    ? eventMessage(visit, round.events[0])
    : lobbyMessage(visit);
}

async function lobbyMessage({ store, act, round, language }: Visit, superseded?: Round): Promise<Message> {
  const text = contestText(language);
  const [entries, corrections] = await store.read(
    async (db) =>
      [
        await entriesIn(db, round, act.member.id),
        await correctionsOf(db, act.serverId, { memberId: act.member.id }),
      ] as const,
  );
  const open = isOpen(round, act.time);
  const statusLines = round.events.map((event) => {
    const entry = entries.find((each) => each.event === event);
    return {
      text: text.lobby.status(
        event,
        entry?.rankKey === undefined ? undefined : resultOf(entry),
        entry ? attemptsLeft(entry) : 0,
      ),
    };
  });
  const correction = corrections.find((each) => each.round.id === round.id || each.round.id === superseded?.id);
  const lines: Line[] = [
    ...(superseded ? [{ text: text.lobby.superseded(superseded.number), style: "note" } as const] : []),
    { text: text.roundName(round), style: "heading" },
    { text: text.deadline(round.closesAt, open) },
    ...statusLines,
    ...(correction ? [correctionLine(correction, language)] : []),
    ...when(open, { text: text.lobby.pick, style: "small" }),
  ];
  return messageOf({ lines }, { language }, [
    ...(open ? eventMenu(round, language) : []),
    ...buttonRows(standingsButton(round, undefined, language), correction && correctionsButton(language)),
  ]);
}

function eventMenu(round: Round, language: Language, placeholder = contestText(language).menus.event): Part[] {
  const options = round.events.map((event) => ({
    label: puzzleText(language).events[event],
    description: contestText(language).formats[usualFormat(event)],
    value: event,
  }));
  return menuRows(lobbyControl.idFor({ round: round.id, button: "menu" }), placeholder, options);
}

export function otherEventsMenu(round: Round, language: Language): Part[] {
  return round.events.length > 1 ? eventMenu(round, language, contestText(language).menus.anotherEvent) : [];
}

export function formButton(round: Round, { event, rankKey }: Entry, language: Language, primary: boolean): Button {
  const { buttons } = contestText(language);
  const [first, again] =
    event === FEWEST_MOVES ? [buttons.solution, buttons.changeSolution] : [buttons.results, buttons.change];
  const id = resultsControl.idFor({ round: round.id, event, isForm: false });
  return button(rankKey === undefined ? first : again, id, { primary });
}

/** An event's scrambles. A slip of the thumb must not start the hour of fewest moves, so that has a button first. */
export async function eventMessage(visit: Visit, event: EventId): Promise<Message> {
  const { store, act, round, language } = visit;
  checkHas(round, event);
  checkOpen(round, act.time);
  const isTimed = event === FEWEST_MOVES;
  if (!isTimed || (await store.read((db) => entryIn(db, round, event, act.member.id))))
    return scramblesMessage(visit, event, 0);
  const text = contestText(language);
  const lines: Line[] = [
    { text: text.eventHeading(round, event), style: "heading" },
    { text: text.fewestMoves.hour(endOfHour(round, act.time) === round.closesAt ? round.closesAt : undefined) },
    { text: text.fewestMoves.rules },
    { text: text.fewestMoves.sealed, style: "small" },
  ];
  const id = scramblesControl.idFor({ round: round.id, event, page: 0, button: "open" });
  const start = button(text.buttons.startHour, id, { primary: true });
  return messageOf({ lines }, { language }, [...buttonRows(start), ...otherEventsMenu(round, language)]);
}

/** The characters of a message that its other lines leave for scrambles. */
const ROOM = 1200;

async function scramblesMessage(
  { store, act, round, language, services }: Visit,
  event: EventId,
  page: number,
): Promise<Message> {
  checkHas(round, event);
  checkOpen(round, act.time);
  const text = contestText(language);
  const { scrambles } = await scramblesOf(store, round, event, services);
  const size = pageSizeOf(scrambles, ROOM);
  const [from, to] = [page * size, Math.min((page + 1) * size, scrambles.length)];
  if (from >= to) return unknownControl();
  const scrambled = await withScrambles({ event, count: scrambles.length, palette: "standard" }, scrambles);
  const {
    lines: [, ...sheet],
    picture,
  } = scramblesReport(scrambled, from, to, language);

  const corrections = await store.read((db) => correctionsOf(db, act.serverId, { memberId: act.member.id }));
  const correction = corrections.find((each) => each.round.id === round.id && each.event === event);
  const entry = await openScrambles(store, act, round, event);
  const endsAt = deadlineOf(round, entry);
  const isInTime = act.time < endsAt;
  const isPaged = size < scrambles.length;
  const lines: Line[] = [
    { text: text.eventHeading(round, event), style: "heading" },
    {
      text:
        event === FEWEST_MOVES
          ? text.fewestMoves.endsAt(endsAt, isInTime)
          : text.lobby.task(event, usualFormat(event), endsAt),
    },
    ...sheet,
    ...when(isPaged, { text: puzzleText(language).report.page(from + 1, to, scrambles.length), style: "small" }),
    ...when(entry.rankKey !== undefined, {
      text: text.lobby.yours,
      code: codeOf(event, entry),
    }),
    ...when(correction, { text: text.corrections.mark(correction?.after.length === 0), style: "small" }),
  ];
  const idFor: IdFor<Stepping> = ({ step, button }) =>
    scramblesControl.idFor({ round: round.id, event, page: step, button });
  return messageOf({ lines, picture }, { language }, [
    ...pagingRows(page, Math.ceil(scrambles.length / size), idFor, language),
    ...buttonRows(
      isInTime ? formButton(round, entry, language, true) : undefined,
      standingsButton(round, event, language),
      correction && correctionsButton(language),
    ),
    ...otherEventsMenu(round, language),
  ]);
}
