/** `/contest records`: a server's records, and a member's bests with a chart. */

import { correctionsOf } from "../../src/contest/corrections.js";
import { progressFigure } from "../../src/contest/pictures/progress.js";
import {
  type Bests,
  bestsOf,
  historyOf,
  MEASURES,
  type Outcome,
  recordsOf,
  type ServerRecord,
} from "../../src/contest/records.js";
import { FEWEST_MOVES } from "../../src/contest/rounds.js";
import { type Act, type Member, memberWithId } from "../../src/contest/servers.js";
import { maxBy } from "../../src/core/collections.js";
import type { Language } from "../../src/core/language.js";
import { type Line, type Picture, when } from "../../src/core/report.js";
import { literalName } from "../../src/core/sentences.js";
import { type Message, slowReply } from "../../src/discord/answer.js";
import { figurePicture } from "../../src/imaging/picture.js";
import { contestText, puzzleText } from "../../src/locales/index.js";
import type { Database } from "../../src/store/schema.js";
import type { Store } from "../../src/store/store.js";
import type { EventId } from "../../src/wca/events.js";
import { formatResult } from "../../src/wca/results/attempts.js";
import { pointsOf } from "../../src/wca/results/scoring.js";
import { button, buttonRows, menuRows } from "../shared/controls/components.js";
import { type ControlHandler, onControl, type Subcommand, subcommand } from "../shared/define.js";
import { DISPLAY_OPTIONS, type Display, displayFor, displayOfRevision } from "../shared/display.js";
import { inPages, messageOf } from "../shared/message.js";
import { keepingByline, shareButton } from "../shared/share.js";
import { correctionsButton, correctionsMessage } from "./corrections.js";
import { recordsControl } from "./ids.js";
import { actOf, OPTIONS } from "./options.js";
import { measureOf, shortName } from "./parts.js";

export function recordsCommand(store: Store): Subcommand {
  return subcommand({
    name: "records",
    label: (language) => contestText(language).commands.records,
    options: { event: OPTIONS.event, member: OPTIONS.member, private: DISPLAY_OPTIONS.private },
    run({ event, member, ...shown }, context) {
      const [act, display] = [actOf(context), displayFor(shown, context)];
      return slowReply(display.placement, () =>
        store.read((db) =>
          event || member
            ? bestsMessage(db, member ?? act.member, event, act, display)
            : recordsMessage(db, act, display),
        ),
      );
    },
  });
}

export function recordsHandler(store: Store): ControlHandler {
  return onControl(recordsControl, ({ member: id, button: pressed }, use) => {
    const act = actOf(use);
    const display = pressed === "menu" ? displayOfRevision(use, false) : displayFor({ private: true }, use);
    return slowReply(display.placement, () =>
      store.read(async (db) => {
        if (pressed === "server") return recordsMessage(db, act, display);
        if (pressed === "corrections")
          return correctionsMessage(await correctionsOf(db, act.serverId, { memberId: act.member.id }), use.language);
        const member = id === undefined ? act.member : await memberWithId(db, act.serverId, id);
        const event = OPTIONS.event.read(use.values[0], "event");
        return keepingByline(await bestsMessage(db, member, event, act, display), use, display);
      }),
    );
  });
}

function recordLine({ event, measure, value, names, time }: ServerRecord, language: Language): Line {
  return {
    text: contestText(language).records.held(
      measure,
      measureOf(event, measure, value),
      names.map(shortName).join(", "),
      time,
    ),
  };
}

async function recordsMessage(db: Database, { serverId, time }: Act, display: Display): Promise<Message> {
  const { language } = display;
  const text = contestText(language);
  const records = await recordsOf(db, serverId, time);
  // An event is one line with breaks in it, so that no page parts it from its records.
  const lines = [...new Set(records.map(({ event }) => event))].map((event) => {
    const held = records.filter((record) => record.event === event).map((record) => recordLine(record, language).text);
    return { text: [`**${puzzleText(language).events[event]}**`, ...held].join("\n") };
  });
  const bests = button(text.buttons.bests, recordsControl.idFor({ member: undefined, button: "bests" }), {
    primary: true,
  });
  const heading: Line = { text: text.records.heading, style: "heading" };
  if (lines.length === 0) return messageOf({ lines: [heading, { text: text.records.none }] }, display);
  return inPages([heading, ...lines], language, buttonRows(bests, shareButton(display)));
}

async function bestsMessage(
  db: Database,
  member: Member,
  wanted: EventId | undefined,
  act: Act,
  display: Display,
): Promise<Message> {
  const { serverId, time } = act;
  const { language } = display;
  const text = contestText(language);
  const bests = await bestsOf(db, serverId, member.id, time);
  const event = wanted ?? (bests.length > 0 ? maxBy(bests, ({ rounds }) => rounds).event : undefined);
  const history = event ? await historyOf(db, serverId, member.id, event, time) : [];
  const records = event ? await recordsOf(db, serverId, time, [event]) : [];
  const corrections = member.id === act.member.id ? await correctionsOf(db, serverId, { memberId: member.id }) : [];

  const lines: Line[] = [
    { text: text.records.bestsOf(literalName(member.name) || "?"), style: "heading" },
    ...bests.map((each) => bestsLine(each, language)),
    ...when(history.length === 0, { text: text.records.noResults(wanted) }),
    ...(event && records.length > 0 ? [{ text: text.records.ofServer(event), style: "heading" } as const] : []),
    ...records.map((record) => recordLine(record, language)),
    ...when(corrections.length > 0, { text: text.corrections.count(corrections.length), style: "small" }),
  ];
  const options = bests.map((each) => ({
    label: puzzleText(language).events[each.event],
    value: each.event,
    default: each.event === event,
  }));
  const others = options.some((option) => !option.default);
  return messageOf({ lines, picture: event && chartOf(member, event, history, language) }, display, [
    ...(others ? menuRows(recordsControl.idFor({ member: member.id, button: "menu" }), text.menus.chart, options) : []),
    ...buttonRows(
      button(text.buttons.records, recordsControl.idFor({ member: undefined, button: "server" })),
      corrections.length > 0 ? correctionsButton(language) : undefined,
      shareButton(display),
    ),
  ]);
}

function bestsLine({ event, rounds, ...values }: Bests, language: Language): Line {
  const [best, average] = MEASURES.map((measure) => values[measure] && measureOf(event, measure, values[measure]));
  return { text: contestText(language).records.bests(event, best || undefined, average || undefined, rounds) };
}

function chartOf(
  { name }: Member,
  event: EventId,
  history: readonly Outcome[],
  language: Language,
): Picture | undefined {
  const { records: words } = contestText(language);
  const isMultiBlind = event === "333mbf";
  const series = MEASURES.toReversed()
    .map((measure) => ({
      name: isMultiBlind ? words.points : words.measures[measure],
      values: history.map(({ [measure]: value }) => (value > 0 ? (isMultiBlind ? pointsOf(value) : value) : undefined)),
    }))
    .filter(({ values }) => values.some((value) => value !== undefined));
  if (series.length === 0) return undefined;
  const format = (value: number): string =>
    isMultiBlind || event === FEWEST_MOVES || value <= 0 ? String(value) : formatResult(event, value);
  const subtitle = words.chart(event, history.length);
  const labels = history.map(({ opensAt }) => new Date(opensAt).toISOString().slice(5, 10));
  const alt = words.chartAlt(
    subtitle,
    series[0].name,
    series[0].values.map((value) => (value === undefined ? "DNF" : format(value))),
  );
  return figurePicture(
    { name: `${event}-progress`, alt },
    progressFigure({ title: name, subtitle, labels, series, format, higherIsBetter: isMultiBlind }),
  );
}
