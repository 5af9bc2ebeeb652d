/** `/contest standings`, with the solutions of fewest moves once they are unsealed. */

import { correctionsOf } from "../../src/contest/corrections.js";
import { entryIn } from "../../src/contest/entries.js";
import { checkHas, FEWEST_MOVES, isOpen, isSealed, type Round, roundWithId } from "../../src/contest/rounds.js";
import { findRound } from "../../src/contest/schedule.js";
import { storedScrambles } from "../../src/contest/scrambles.js";
import type { Act, Member } from "../../src/contest/servers.js";
import { countOf, standingOf } from "../../src/contest/standings.js";
import type { Language } from "../../src/core/language.js";
import { TurnwiseError } from "../../src/core/problem.js";
import { type Line, when } from "../../src/core/report.js";
import { type Message, slowReply } from "../../src/discord/answer.js";
import { contestText, puzzleText } from "../../src/locales/index.js";
import type { Database } from "../../src/store/schema.js";
import type { Store } from "../../src/store/store.js";
import type { EventId } from "../../src/wca/events.js";
import { usualFormat } from "../../src/wca/results/formats.js";
import { unknownControl } from "../shared/controls/codec.js";
import { buttonRows, menuRows, type Part } from "../shared/controls/components.js";
import { type IdFor, pagingRows, type Stepping } from "../shared/controls/stepping.js";
import { type ControlHandler, onControl, type Subcommand, subcommand } from "../shared/define.js";
import { DISPLAY_OPTIONS, type Display, displayFor, displayOfRevision } from "../shared/display.js";
import { messageOf } from "../shared/message.js";
import { keepingByline, shareButton } from "../shared/share.js";
import { correctionsButton } from "./corrections.js";
import { standingsControl } from "./ids.js";
import { actOf, OPTIONS, wantedBy } from "./options.js";
import { enterButton, positionMark, shortName } from "./parts.js";
import { botsBest, solutionMessage, solutionsMenu } from "./solutions.js";
import { pictureOf, type Row, type Table, tableFor } from "./tables.js";

export function standingsCommand(store: Store): Subcommand {
  const { event, round, member, channel } = OPTIONS;
  return subcommand({
    name: "standings",
    label: (language) => contestText(language).commands.standings,
    options: { event, round, member, channel, private: DISPLAY_OPTIONS.private },
    run(values, context) {
      const [act, display] = [actOf(context), displayFor(values, context)];
      return slowReply(display.placement, async () => {
        const round = await findRound(store, act, wantedBy(values));
        const view = {
          round,
          event: values.event ?? firstTable(round, act),
          page: 0,
          member: values.member ?? act.member,
        };
        return store.read((db) => standingsMessage(db, view, act, display));
      });
    },
  });
}

/** The overall table, unless only one event has anything to show. */
function firstTable(round: Round, { time }: Act): EventId | undefined {
  const shown = round.events.filter((event) => !isSealed(round, event, time));
  return shown.length > 1 ? undefined : (shown[0] ?? round.events[0]);
}

const OVERALL = "overall";

export function standingsHandler(store: Store): ControlHandler {
  return onControl(standingsControl, ({ round: id, event, page, button }, use) => {
    const act = actOf(use);
    const isNew = button === "open" || button === "podium" || button === "solutions";
    const display = isNew ? displayFor({ private: true }, use) : displayOfRevision(use, false);
    return slowReply(display.placement, () =>
      store.read(async (db) => {
        const round = await roundWithId(db, act.serverId, id);
        const [picked = ""] = use.values;
        if (button === "solutions") return pickedSolution(db, round, picked, act, display);
        const chosen = button === "menu" && picked !== OVERALL ? OPTIONS.event.read(picked, "event") : event;
        const view = {
          round,
          event: chosen ?? (isNew ? firstTable(round, act) : undefined),
          page: isNew ? 0 : page,
          member: act.member,
        };
        if (view.event) checkHas(round, view.event);
        return keepingByline(await standingsMessage(db, view, act, display), use, display);
      }),
    );
  });
}

async function pickedSolution(
  db: Database,
  round: Round,
  memberId: string,
  { time }: Act,
  display: Display,
): Promise<Message> {
  if (isSealed(round, FEWEST_MOVES, time)) return unknownControl();
  const standing = await standingOf(db, round, FEWEST_MOVES, memberId);
  const set = await storedScrambles(db, round, FEWEST_MOVES);
  if (!standing?.solution || !set) throw new TurnwiseError({ code: "no-entry", event: FEWEST_MOVES, round });
  return solutionMessage(round, set, { ...standing, solution: standing.solution }, display);
}

interface View {
  readonly round: Round;
  readonly event: EventId | undefined;
  readonly page: number;
  /** Whose row is marked. */
  readonly member: Member;
}

async function standingsMessage(db: Database, view: View, act: Act, display: Display): Promise<Message> {
  const { round, event, page, member } = view;
  const { language } = display;
  const text = contestText(language);
  const open = isOpen(round, act.time);
  const heading: Line = {
    text: event ? text.eventHeading(round, event) : text.standings.overall(round),
    style: "heading",
  };
  const isOwn = member.id === act.member.id;
  const corrections = isOwn ? await correctionsOf(db, round.serverId, { memberId: member.id }) : [];
  const correction = corrections.find((each) => each.round.id === round.id && (event ?? each.event) === each.event);
  const correctionMark = when(correction, {
    text: text.corrections.mark(correction?.after.length === 0),
    style: "small",
  });
  const buttons = [
    open ? enterButton(round, language) : undefined,
    correction && correctionsButton(language),
    shareButton(display),
  ];

  if (event && isSealed(round, event, act.time)) {
    const hasEntered = (await entryIn(db, round, event, member.id))?.rankKey !== undefined;
    const lines = [
      heading,
      { text: text.standings.sealed(await countOf(db, round, event), round.closesAt) },
      ...when(hasEntered, { text: text.standings.hasEntered(shortName(member.name)) }),
      ...correctionMark,
    ];
    return messageOf({ lines }, display, [...buttonRows(...buttons), ...tablesMenu(view, language)]);
  }

  const table = await tableFor(db, { round, event, page, memberId: member.id, time: act.time, language });
  const set = event === FEWEST_MOVES ? await storedScrambles(db, round, event) : undefined;
  const best = set && botsBest(set, display);
  const isAbsent = !isOwn && !table.own && !table.rows.some((row) => row.isOwn);
  const lines: Line[] = [
    heading,
    { text: text.standings.state(event && usualFormat(event), table.entrants, round.closesAt, open), style: "small" },
    ...(table.rows.length > 0 ? table.rows.flatMap(rowLines) : [{ text: text.standings.empty(open) }]),
    ...(table.own ? [{ text: "⋯" }, ...rowLines(table.own)] : []),
    ...when(isAbsent, { text: text.standings.absent(shortName(member.name)) }),
    ...(best?.lines ?? []),
    ...correctionMark,
    ...when(!event, {
      text: text.standings.points(isSealed(round, FEWEST_MOVES, act.time) && round.events.includes(FEWEST_MOVES)),
      style: "small",
    }),
    ...when(table.pages > 1, { text: text.standings.page(table.page + 1, table.pages), style: "small" }),
  ];
  return messageOf({ lines, picture: pictureOf(table, language) }, display, [
    ...pageButtons(table, language),
    ...buttonRows(...(best?.buttons ?? []), ...buttons),
    ...solutionsMenu(table, language),
    ...tablesMenu(view, language),
  ]);
}

function rowLines({ position, medal, result, name, isOwn, details, solution }: Row): Line[] {
  const line = `${positionMark(position, medal)} **${result}** ${shortName(name)}${isOwn ? " ◀" : ""}`;
  if (solution) return [{ text: line }, { text: "", code: solution, name: `solution-${position}`, style: "small" }];
  return [{ text: line }, ...when(details.length > 0, { text: details.join("  "), style: "small" })];
}

function pageButtons({ round, event, page, pages }: Table, language: Language): Part[] {
  const idFor: IdFor<Stepping> = ({ step, button }) =>
    standingsControl.idFor({ round: round.id, event, page: step, button });
  return pagingRows(page, pages, idFor, language);
}

function tablesMenu({ round, event: shown }: View, language: Language): Part[] {
  if (round.events.length === 1) return [];
  const text = contestText(language);
  const options = [undefined, ...round.events].map((event) => ({
    label: event ? puzzleText(language).events[event] : text.menus.overall,
    value: event ?? OVERALL,
    default: event === shown,
  }));
  const id = standingsControl.idFor({ round: round.id, event: undefined, page: 0, button: "menu" });
  return menuRows(id, text.menus.table, options);
}
