/** What the bot posts by itself: a round's announcement, and its podiums. */

import { ANNOUNCEMENT, EVENTS_IN_A_POST, type Post } from "../../src/contest/outbox.js";
import { FEWEST_MOVES, type Round } from "../../src/contest/rounds.js";
import { type Line, when } from "../../src/core/report.js";
import type { Message } from "../../src/discord/answer.js";
import { contestText, puzzleText } from "../../src/locales/index.js";
import type { Database } from "../../src/store/schema.js";
import { usualFormat } from "../../src/wca/results/formats.js";
import { button, buttonRows } from "../shared/controls/components.js";
import { messageOf } from "../shared/message.js";
import { lobbyControl, standingsControl } from "./ids.js";
import { positionMark, shortName, standingsButton } from "./parts.js";
import { pictureOf, type Table, tableFor } from "./tables.js";

/** The id of a control that no other message has. */
export function markOf({ round, part }: Post): string {
  const id =
    part === ANNOUNCEMENT
      ? lobbyControl.idFor({ round: round.id, button: "announcement" })
      : standingsControl.idFor({ round: round.id, event: undefined, page: part, button: "podium" });
  return id as string;
}

/** Undefined for a later part that has nothing left to say. */
export async function messageFor(db: Database, post: Post): Promise<Message | undefined> {
  return post.part === ANNOUNCEMENT ? announcement(post) : podiums(db, post);
}

function announcement(post: Post): Message {
  const { round } = post;
  const { language } = round;
  const text = contestText(language);
  const lines: Line[] = [
    { text: `🏁 ${text.roundName(round)}`, style: "heading" },
    ...round.events.map((event) => ({
      text: `- ${puzzleText(language).events[event]} · ${text.formats[usualFormat(event)]}`,
    })),
    { text: text.deadline(round.closesAt, true) },
    { text: text.posts.howTo(round.repeats ? round.duration : undefined), style: "small" },
  ];
  const enter = button(text.buttons.enter, markOf(post), { primary: true });
  return messageOf({ lines }, { language }, buttonRows(enter, standingsButton(round, undefined, language)));
}

async function podiums(db: Database, post: Post): Promise<Message | undefined> {
  const { round, part } = post;
  const { language } = round;
  const text = contestText(language);
  const request = { round, page: 0, memberId: undefined, time: round.closesAt, language };
  const tables: Table[] = [];
  for (const event of round.events) tables.push(await tableFor(db, { ...request, event }));
  const entered = tables.filter(({ entrants }) => entrants > 0);
  const shown = entered.slice((part - 1) * EVENTS_IN_A_POST, part * EVENTS_IN_A_POST);
  const isFirst = part === 1;
  if (!isFirst && shown.length === 0) return undefined;

  const overall = isFirst && entered.length > 1 ? await tableFor(db, { ...request, event: undefined }) : undefined;
  const lines: Line[] = [
    ...when(isFirst, { text: `🏆 ${text.posts.results(round)}`, style: "heading" }),
    ...when(entered.length === 0, { text: text.standings.empty(false) }),
    ...[...shown, ...(overall ? [overall] : [])].flatMap((table) => podiumLines(table, round)),
  ];
  const pictured = isFirst ? (overall ?? entered.at(0)) : undefined;
  const solutionsId = standingsControl.idFor({ round: round.id, event: FEWEST_MOVES, page: 0, button: "open" });
  const rows = buttonRows(
    button(text.buttons.standings, markOf(post), { primary: true }),
    shown.some(({ event }) => event === FEWEST_MOVES) ? button(text.buttons.solutions, solutionsId) : undefined,
  );
  return messageOf({ lines, picture: pictured && pictureOf(pictured, language) }, { language }, rows);
}

/** Ties can put any number on a podium. */
const MOST_ON_A_PODIUM = 4;

function podiumLines({ event, entrants, rows }: Table, { language }: Round): Line[] {
  const { posts: words } = contestText(language);
  const medallists = rows.filter(({ medal }) => medal);
  return [
    { text: words.podium(event, entrants) },
    ...medallists.slice(0, MOST_ON_A_PODIUM).map(({ position, result, single, name }) => ({
      text: `${positionMark(position, true)} **${result}**${single ? ` (${single})` : ""} ${shortName(name)}`,
    })),
    ...when(medallists.length > MOST_ON_A_PODIUM, { text: words.moreTied, style: "small" }),
    ...when(medallists.length === 0, { text: words.noSuccess, style: "small" }),
  ];
}
