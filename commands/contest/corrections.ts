/** What a member sees of the changes that admins made to their entries. Only they see the reasons. */

import type { Correction } from "../../src/contest/corrections.js";
import type { Language } from "../../src/core/language.js";
import type { Line } from "../../src/core/report.js";
import { literalName } from "../../src/core/sentences.js";
import type { Message } from "../../src/discord/answer.js";
import { contestText } from "../../src/locales/index.js";
import { type Button, button } from "../shared/controls/components.js";
import { inPages } from "../shared/message.js";
import { recordsControl } from "./ids.js";
import { codeOf, shortName } from "./parts.js";

const MOST_SHOWN = 5;

export function correctionsButton(language: Language): Button {
  return button(
    contestText(language).buttons.corrections,
    recordsControl.idFor({ member: undefined, button: "corrections" }),
  );
}

export function correctionLine({ round, event, admin, time, reason, after }: Correction, language: Language): Line {
  const by = admin === undefined ? undefined : shortName(admin);
  const { made } = contestText(language).corrections;
  return { text: made(after.length === 0, by, event, round.number, time, reason && literalName(reason)) };
}

export function correctionsMessage(corrections: readonly Correction[], language: Language): Message {
  const { corrections: words } = contestText(language);
  const lines = corrections.slice(0, MOST_SHOWN).flatMap((correction): Line[] => {
    const { event, before, after } = correction;
    const [was, is] = [codeOf(event, before), codeOf(event, { attempts: after, solution: undefined })];
    return [
      correctionLine(correction, language),
      ...(was ? [{ text: words.before, code: was, style: "small" } as const] : []),
      ...(is ? [{ text: words.after, code: is, style: "small" } as const] : []),
    ];
  });
  const heading =
    corrections.length > 0 ? words.heading(Math.min(corrections.length, MOST_SHOWN), corrections.length) : words.none;
  return inPages([{ text: heading, style: "heading" }, ...lines], language);
}
