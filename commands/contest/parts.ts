/** What several of the contests' messages have. */

import type { Entry, Results } from "../../src/contest/entries.js";
import type { Round } from "../../src/contest/rounds.js";
import type { Language } from "../../src/core/language.js";
import { literalName } from "../../src/core/sentences.js";
import { graphemesOf } from "../../src/imaging/fonts/pieces.js";
import { contestText } from "../../src/locales/index.js";
import type { EventId } from "../../src/wca/events.js";
import { formatAttempts, formatAverage, formatResult, isMade } from "../../src/wca/results/attempts.js";
import { ranksByAverage, usualFormat } from "../../src/wca/results/formats.js";
import { type Button, button } from "../shared/controls/components.js";
import { lobbyControl, standingsControl } from "./ids.js";

/** With its escapes. Ten rows, or five podiums, then fit in a message. */
const LONGEST_NAME = 40;

/** A member's name in a list. */
export function shortName(name: string): string {
  const whole = literalName(name) || "?";
  if (whole.length <= LONGEST_NAME) return whole;
  let shown = "";
  for (const grapheme of graphemesOf(name)) {
    const longer = shown + literalName(grapheme);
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

/** What an entry is ranked by. An unfinished average has none yet. */
export function resultOf({ event, best, average }: Pick<Entry, "event" | "best" | "average">): string {
  return ranksByAverage(usualFormat(event)) ? formatAverage(event, average) : formatResult(event, best);
}

export function measureOf(event: EventId, measure: "best" | "average", value: number): string {
  return measure === "best" ? formatResult(event, value) : formatAverage(event, value);
}

export function attemptsOf(event: EventId, { attempts }: Pick<Results, "attempts">): string[] {
  const made = attempts.findLastIndex(isMade) + 1;
  return formatAttempts(event, usualFormat(event), attempts).slice(0, made);
}

/** An entry as it goes in code marks. */
export function codeOf(event: EventId, results: Results): string {
  return results.solution ?? attemptsOf(event, results).join("  ");
}

export function enterButton(round: Round, language: Language): Button {
  return button(contestText(language).buttons.enter, lobbyControl.idFor({ round: round.id, button: "enter" }));
}

export function standingsButton(round: Round, event: EventId | undefined, language: Language): Button {
  const id = standingsControl.idFor({ round: round.id, event, page: 0, button: "open" });
  return button(contestText(language).buttons.standings, id);
}
