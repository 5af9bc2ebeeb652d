/** Commands as a reader would type them, in the names and choices that their own Discord shows. */

import { type Language, translated } from "../../src/core/language.js";
import type { Command } from "../../src/core/operation.js";
import type { Option } from "../../src/core/option.js";
import type { Puzzle } from "../../src/core/puzzle.js";

/** A slash command, under its puzzle's name. */
export interface Usage {
  readonly puzzle: Puzzle;
  readonly command: Command;
}

/** By option: what takes the place of an example's value that has English words in it. */
const exampleValues = translated<Readonly<Record<string, string | readonly string[]>>>({
  en: {},
  zh: {
    name: "小鱼",
    photos: ["一个角.jpg", "对角.jpg"],
    inner: "9点 3 逆时针",
    middle: "11点 1 顺时针",
    outer: "1点 2 顺时针",
    groups: "常见",
    screenshot: "罗盘.png",
  },
});

export function exampleLine(usage: Usage, language: Language): string {
  const example = Object.entries(usage.command.example ?? {});
  const given = example.map(([name, value]) => [name, exampleValues(language)[name] ?? value]);
  return commandLine(usage, Object.fromEntries(given), language);
}

export function commandLine({ puzzle, command: { label, options } }: Usage, given: object, language: Language): string {
  const typed = Object.entries(given).flatMap(([name, value]) => {
    const option = options[name];
    if (!option) return `${name}:${value}`;
    if (option.prompt.kind !== "files") return `${option.label(language)[0]}:${asShown(value, option, language)}`;
    const files = [value].flat();
    return option.prompt.slots
      .slice(0, files.length)
      .map((slot, index) => `${slot.label(language)[0]}:${files[index]}`);
  });
  return [`/${puzzle.label(language)[0]}`, label(language)[0], ...typed].join(" ");
}

/** A choice's value is an English word, so it serves only those who see the choice in English. */
function asShown(value: unknown, { prompt }: Option, language: Language): unknown {
  const choice = prompt.kind === "words" ? prompt.choices.find((each) => each.value === value) : undefined;
  return choice && language !== "en" ? choice.name(language) : value;
}
