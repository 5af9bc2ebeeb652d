/** What several of the contests' messages have. */

import type { Results } from "../../src/contest/entries.js";
import type { Round } from "../../src/contest/rounds.js";
import type { Language } from "../../src/core/language.js";
import { literalName } from "../../src/core/sentences.js";
import type { Placement } from "../../src/discord/answer.js";
import type { ControlUse } from "../../src/discord/interaction.js";
import { contestText } from "../../src/locales/index.js";
import type { EventId } from "../../src/wca/events.js";
import { formatAttempts, formatAverage, formatResult } from "../../src/wca/results/attempts.js";
import { ranksByAverage, usualFormat } from "../../src/wca/results/formats.js";
import { NO_ATTEMPT } from "../../src/wca/results/scoring.js";
import { type Button, button } from "../shared/controls/components.js";
import { lobbyControl, standingsControl } from "./ids.js";

/** With its escapes. Ten rows, or five podiums, then fit in a message. */
const LONGEST_NAME = 40;
const graphemes = new Intl.Segmenter();

/** A member's name in a list. */
export function shortName(name: string): string {
  const whole = literalName(name) || "?";
  if (whole.length <= LONGEST_NAME) return whole;
  let shown = "";
  for (const { segment } of graphemes.segment(name)) {
    const longer = shown + literalName(segment);
    if (longer.length >= LONGEST_NAME) break;
    shown = longer;
  }
  return `${shown}…`;
}

const MEDALS = ["🥇", "🥈", "🥉"];

/** Never `1.`, which Discord would renumber where two share a place. */
export function positionMark(position: number, hasMedal: boolean): string {
  return hasMedal ? MEDALS[position - 1] : `#${position}`;
}

interface Score {
  readonly event: EventId;
  readonly best: number;
  readonly average: number;
}

/** What an entry is ranked by. An unfinished average has none yet. */
export function resultOf({ event, best, average }: Score): string {
  return ranksByAverage(usualFormat(event)) ? formatAverage(event, average) : formatResult(event, best);
}

export function measureOf(event: EventId, measure: "best" | "average", value: number): string {
  return measure === "best" ? formatResult(event, value) : formatAverage(event, value);
}

export function attemptsOf(event: EventId, { attempts }: Pick<Results, "attempts">): string[] {
  const made = attempts.findLastIndex(({ result }) => result !== NO_ATTEMPT) + 1;
  return formatAttempts(event, usualFormat(event), attempts).slice(0, made);
}

/** A control rewrites a private message, and answers a public one in private. */
export function placementOf({ message }: ControlUse): Placement {
  return message?.isPrivate ? "update" : "private";
}

export function enterButton(round: Round, language: Language, label = contestText(language).buttons.enter): Button {
  return button(label, lobbyControl.idFor({ round: round.id, button: "enter" }));
}

export function standingsButton(round: Round, event: EventId | undefined, language: Language): Button {
  const id = standingsControl.idFor({ round: round.id, event, page: 0, button: "open" });
  return button(contestText(language).buttons.standings, id);
}
