/** Forms, and reopening one with what was typed into it. A refusal repeats that, so it is read back from there. */

import { setTimeout } from "node:timers/promises";
import { crc32 } from "node:zlib";
import type { APILabelComponent, APITextDisplayComponent } from "discord-api-types/v10";
import type { Language } from "../../src/core/language.js";
import type { Line } from "../../src/core/report.js";
import { printable } from "../../src/core/sentences.js";
import type { Services } from "../../src/core/services.js";
import { withoutMarkdown } from "../../src/core/typed-text.js";
import type { Answer, FormResponse } from "../../src/discord/answer.js";
import type { ControlUse } from "../../src/discord/interaction.js";
import { chatText, inEveryLanguage } from "../../src/locales/index.js";
import { type Button, button } from "./controls/components.js";
import { withTag } from "./controls/custom-id.js";

/** Discord keeps a form's draft under its id, and would show that in place of other values. */
export function form(
  id: string,
  title: string,
  components: (APILabelComponent | APITextDisplayComponent)[],
): FormResponse {
  const inputs = components.flatMap((part) => ("component" in part ? [part.component] : []));
  const values = inputs.filter((input) => "value" in input && input.value);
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

export function isSubmitted({ fields, uploads }: ControlUse): boolean {
  return Object.keys({ ...fields, ...uploads }).length > 0;
}

/** Its id is the form's own, so the form's handler gets it, with no fields. Its tag names those that were filled in. */
export function reopenButton({ customId, fields, language }: ControlUse): Button {
  const filled = Object.keys(fields).filter((name) => fields[name].trim());
  const id = Object.keys(fields).length > 1 ? withTag(customId, `=${filled.join()}`) : customId;
  return button(chatText(language).buttons.reopen, id, { primary: true });
}

/** The fields that a `reopenButton`'s message repeats. A form of one field names none, and neither do older buttons. */
export function repeatedFields({ customId }: ControlUse): string[] | undefined {
  return / =(\S*)$/.exec(customId)?.[1].split(",");
}

/** Leaves time to open the form within Discord's 3 seconds. A text that is late can still be copied from its file. */
const DOWNLOAD_MS = 1500;

/** A field whose file could not be sent has no code, but it keeps its place. */
const FIELD = new RegExp(
  ["```\n([^`]*)\n```", "`([^`]*)`", ...inEveryLanguage(({ tooLong }) => tooLong)].join("|"),
  "g",
);

/** Opens a form with what the message of a `reopenButton` repeats: the fields that were filled in, in order. */
export function reopen(
  { message }: ControlUse,
  formWith: (typed: readonly (string | undefined)[]) => FormResponse,
): Answer {
  const { content = "", attachments = [] } = message ?? {};
  const labels = inEveryLanguage(({ youTyped }) => youTyped).map((label) => content.indexOf(label));
  const typed = [...content.slice(Math.min(...labels.filter((at) => at >= 0))).matchAll(FIELD)].map(
    ([, block, line]): string | undefined => block ?? line,
  );
  const whole = (code: string | undefined, services: Services): string | undefined | Promise<string | undefined> => {
    const file = attachments.find(({ filename }) => filename === code);
    if (!file) return code;
    const text = services.download(file).then((bytes) => new TextDecoder().decode(bytes).trimEnd());
    return Promise.race([text.catch(() => undefined), setTimeout(DOWNLOAD_MS, undefined, { ref: false })]);
  };
  return {
    kind: "slow-form",
    work: async (services) => formWith(await Promise.all(typed.map((code) => whole(code, services)))),
  };
}
