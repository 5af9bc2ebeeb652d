/** Forms, and reopening one with what was typed into it. A refusal repeats that, so it is read back from there. */

import { crc32 } from "node:zlib";
import type { APILabelComponent } from "discord-api-types/v10";
import { LANGUAGES, type Language } from "../src/core/language.js";
import type { Line } from "../src/core/report.js";
import { printable } from "../src/core/sentences.js";
import { withoutMarkdown } from "../src/core/typed-text.js";
import type { Answer } from "../src/discord/answer.js";
import type { ControlUse } from "../src/discord/interaction.js";
import { type Button, button } from "./controls/components.js";
import { withTag } from "./controls/custom-id.js";
import { chatText } from "./text.js";

/** Discord keeps a form's draft under its id, and would show that in place of other values. */
export function form(id: string, title: string, components: APILabelComponent[]): Answer {
  const values = components.flatMap(({ component }) => ("value" in component && component.value ? [component] : []));
  const custom_id = values.length > 0 ? withTag(id, crc32(JSON.stringify(values)).toString(36)) : id;
  return { kind: "form", form: { custom_id, title, components } };
}

export function typedLines(typed: Readonly<Record<string, string>>, language: Language): Line[] {
  return Object.entries(typed)
    .filter(([, value]) => value.trim())
    .map(([name, value], index) => ({
      text: index === 0 ? chatText(language).youTyped : "",
      // Code marks would come back as primes.
      code: (value.startsWith("`") ? withoutMarkdown(value) : value).split(/\r?\n/).map(printable).join("\n"),
      name,
    }));
}

export function isSubmitted({ fields }: ControlUse): boolean {
  return Object.keys(fields).length > 0;
}

/** It has the form's own id, so the form's handler gets it, with no fields. */
export function reopenButton({ customId, language }: ControlUse): Button {
  return button(chatText(language).buttons.reopen, customId, { primary: true });
}

/** Opens a form with what the message of a `reopenButton` repeats: the fields that were filled in, in order. */
export function reopen({ message }: ControlUse, formWith: (typed: readonly (string | undefined)[]) => Answer): Answer {
  const { content = "", attachments = [] } = message ?? {};
  const start = Math.min(
    ...LANGUAGES.map((language) => content.indexOf(chatText(language).youTyped)).filter((at) => at >= 0),
  );
  const typed = [...content.slice(start).matchAll(/```\n([^`]*)\n```|`([^`]*)`/g)].map(
    ([, block, line]) => block ?? line,
  );
  return formWith(typed.map((value) => (attachments.some(({ filename }) => filename === value) ? undefined : value)));
}
