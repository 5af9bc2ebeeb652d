/** Commands as a reader would type them, in the names and choices that their own Discord shows. */

import type { Language } from "../../src/core/language.js";
import type { Command } from "../../src/core/operation.js";
import type { Option } from "../../src/core/option.js";

import { examplesText } from "../../src/locales/index.js";

/** A subcommand, under the name of its top-level command. */
export interface Usage {
  readonly parent: Pick<Command, "label">;
  readonly command: Command;
}

export function exampleLine(usage: Usage, language: Language): string {
  const example = Object.entries(usage.command.example ?? {});
  const given = example.map(([name, value]) => [name, examplesText(language).values[name] ?? value]);
  return commandLine(usage, Object.fromEntries(given), language);
}

export function commandLine({ parent, command: { label, options } }: Usage, given: object, language: Language): string {
  const typed = Object.entries(given).flatMap(([name, value]) => {
    const option = options[name];
    if (!option) return `${name}:${value}`;
    if (option.prompt.kind !== "files") return `${option.label(language)[0]}:${asShown(value, option, language)}`;
    const files = [value].flat();
    return option.prompt.slots
      .slice(0, files.length)
      .map((slot, index) => `${slot.label(language)[0]}:${files[index]}`);
  });
  return [`/${parent.label(language)[0]}`, label(language)[0], ...typed].join(" ");
}

function asShown(value: unknown, { prompt }: Option, language: Language): unknown {
  const choice = prompt.kind === "words" ? prompt.choices.find((each) => each.value === value) : undefined;
  return choice ? examplesText(language).choice(choice.value, choice.name(language)) : value;
}
