/** `/contest enter`, and the form that does the same. */

import { askWhichRound, deadlineOf, type Entered, enter } from "../../src/contest/entering.js";
import { attemptsLeft, entryIn } from "../../src/contest/entries.js";
import { FEWEST_MOVES, isOpen, optionsNaming, roundWithId } from "../../src/contest/rounds.js";
import { findRound } from "../../src/contest/schedule.js";
import type { Language } from "../../src/core/language.js";
import { rethrowWith, TurnwiseError } from "../../src/core/problem.js";
import { type Line, noteLines, when } from "../../src/core/report.js";
import { UNIT_MS } from "../../src/core/timing.js";
import { type FormResponse, type Message, slowReply } from "../../src/discord/answer.js";
import type { ControlUse } from "../../src/discord/interaction.js";
import { contestText, puzzleText } from "../../src/locales/index.js";
import type { Store } from "../../src/store/store.js";
import type { EventId } from "../../src/wca/events.js";
import { attemptsAsTyped, formatAverage, formatResult } from "../../src/wca/results/attempts.js";
import { attemptsIn, usualFormat } from "../../src/wca/results/formats.js";
import { explainResultNote } from "../../src/wca/results/notes.js";
import { buttonRows, field } from "../shared/controls/components.js";
import { type ControlHandler, onControl, type Subcommand, subcommand } from "../shared/define.js";
import { form, ifInTime, isSubmitted, reopen } from "../shared/form.js";
import { messageOf } from "../shared/message.js";
import { resultsControl } from "./ids.js";
import { eventMessage, formButton, openingMessage, otherEventsMenu } from "./lobby.js";
import { actOf, OPTIONS, wantedBy } from "./options.js";
import { codeOf, measureOf, standingsButton } from "./parts.js";

/** For so long, results in the channel of a contest that has ended are taken to be late for it. */
const LATE_MS = UNIT_MS.day;

export function enterCommand(store: Store): Subcommand {
  const { event, results, round, channel } = OPTIONS;
  return subcommand({
    name: "enter",
    label: (language) => contestText(language).commands.enter,
    options: { event, results, round, channel },
    example: { event: "333", results: "12.34 11.02 DNF 14.34+ 13.50" },
    run: (values, context) =>
      slowReply("private", async (services) => {
        const [act, { language }] = [actOf(context), context];
        const round = await findRound(store, act, { ...wantedBy(values), lingerMs: values.results ? LATE_MS : 0 });
        if (values.results === undefined) {
          const visit = { store, act, round, language, services };
          return values.event ? eventMessage(visit, values.event) : openingMessage(visit);
        }
        const [only, ...others] = round.events;
        if (!values.event && others.length > 0) throw new TurnwiseError({ code: "missing-option", options: ["event"] });
        const event = values.event ?? only;
        if (values.round === undefined && isOpen(round, act.time))
          await store.read((db) => askWhichRound(db, act, round, event, values.channel !== undefined));
        const entered = await enter(store, act, round.id, event, values.results).catch((error) =>
          rethrowWith(optionsNaming(round), error),
        );
        return enteredMessage(entered, language);
      }),
  });
}

export function resultsHandler(store: Store): ControlHandler {
  return onControl(resultsControl, ({ round: roundId, event, isForm }, use) => {
    const { language } = use;
    const formWith = (value: string | undefined): FormResponse => resultsForm(roundId, event, value, language);
    // An empty form loses nothing, since a shorter list never replaces an entry without a question.
    if (!isForm)
      return { kind: "slow-form", work: async () => formWith(await ifInTime(typedSoFar(store, roundId, event, use))) };
    if (!isSubmitted(use)) return reopen(use, ([typed]) => formWith(typed));
    return slowReply("private", async () =>
      enteredMessage(await enter(store, actOf(use), roundId, event, use.fields.results ?? ""), language),
    );
  });
}

async function typedSoFar(store: Store, roundId: number, event: EventId, use: ControlUse): Promise<string | undefined> {
  const { serverId, member } = actOf(use);
  const entry = await store.read(async (db) => entryIn(db, await roundWithId(db, serverId, roundId), event, member.id));
  return entry?.rankKey === undefined ? undefined : (entry.solution ?? attemptsAsTyped(event, entry.attempts));
}

function resultsForm(round: number, event: EventId, value: string | undefined, language: Language): FormResponse {
  const { form: words } = contestText(language);
  const count = attemptsIn(usualFormat(event));
  const [label, description, placeholder] =
    event === FEWEST_MOVES
      ? [words.solution, words.solutionHelp, "R U' F2 …"]
      : event === "333mbf"
        ? [words.result, words.multiBlindHelp, "8/10 54:03"]
        : [
            words.times(count),
            words.timesHelp,
            ["12.34", "14.34+", "DNF", "1:02.33", "11.02"].slice(0, count).join("  "),
          ];
  const id = resultsControl.idFor({ round, event, isForm: true }) as string;
  return form(id, puzzleText(language).events[event], [field("results", label, { description, placeholder, value })]);
}

function enteredMessage(
  { round, entry, replaced, notes, isOvertaken, place, achievements }: Entered,
  language: Language,
): Message {
  const text = contestText(language);
  const { event, best, average, solution, rankKey } = entry;
  const left = attemptsLeft(entry);
  const score = [
    ...(average === 0 ? [] : [text.entered.average(usualFormat(event), formatAverage(event, average))]),
    text.entered.best(formatResult(event, best)),
  ];
  const summary: Line[] = solution
    ? [{ text: text.entered.solves(best), code: solution, name: "solution" }]
    : [
        { text: text.entered.read, code: codeOf(event, entry) },
        ...when(entry.attempts.length > 1, { text: score.join(" · ") }),
      ];
  const lines: Line[] = [
    { text: text.eventHeading(round, event), style: "heading" },
    ...when(isOvertaken, { text: text.entered.overtaken, style: "note" }),
    ...(rankKey === undefined ? [{ text: text.entered.cleared }] : summary),
    ...(place ? [{ text: text.entered.place(place.position, place.entrants) }] : []),
    ...achievements.map(({ scope, measure, value, previous }) => ({
      text: text.entered.record(
        scope,
        measure,
        measureOf(event, measure, value),
        previous === undefined ? undefined : measureOf(event, measure, previous),
      ),
    })),
    ...noteLines(notes.map((note) => explainResultNote(note, language))),
    ...when(left > 0, { text: text.entered.left(left) }),
    ...(replaced
      ? [
          {
            text: text.entered.replaced,
            code: codeOf(event, replaced),
            style: "small",
          } as const,
        ]
      : []),
    ...when(event === FEWEST_MOVES, { text: text.fewestMoves.sealed, style: "small" }),
    { text: text.entered.until(deadlineOf(round, entry)), style: "small" },
  ];
  return messageOf({ lines }, { language }, [
    ...buttonRows(formButton(round, entry, language, left > 0), standingsButton(round, event, language)),
    ...otherEventsMenu(round, language),
  ]);
}
