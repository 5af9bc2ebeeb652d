import type { Language } from "../src/core/language.js";
import type { Command } from "../src/core/operation.js";
import { PASSING_TROUBLES, type Problem } from "../src/core/problem.js";
import type { Puzzle } from "../src/core/puzzle.js";
import type { Line } from "../src/core/report.js";
import type { Message } from "../src/discord/answer.js";
import type { Interaction } from "../src/discord/interaction.js";
import { caretLines, explainProblem } from "../src/puzzles.js";
import { buttonRows } from "./controls/components.js";
import { isSubmitted, reopenButton, typedLines } from "./form.js";
import { messageOf } from "./message.js";
import { chatText } from "./text.js";

/** These are no fault of the input, so an example would not help. */
const NOT_THE_INPUT: readonly Problem["code"][] = [...PASSING_TROUBLES, "unknown-control"];

/** A slash command, under its puzzle's name. */
export interface Usage {
  readonly puzzle: Puzzle;
  readonly command: Command;
}

/** Names the cause, shows a command that works, and gives back what was typed so that it need not be typed again. */
export function refusalMessage(problem: Problem | undefined, interaction: Interaction, usage?: Usage): Message {
  const { language } = interaction;
  const text = chatText(language);
  const lines: Line[] = [
    { text: problem ? explainProblem(problem, language) : text.unexpected, code: problem && caretLines(problem) },
  ];
  if (interaction.kind === "control") lines.push(...typedLines(interaction.fields, language));
  if (interaction.kind === "command" && usage) {
    const given = Object.entries(interaction.options).filter(([, value]) => typeof value !== "object");
    const command = commandLine(usage, Object.fromEntries(given), language);
    if (given.length > 0) lines.push(...typedLines({ command }, language));
  }
  if (usage && problem && !NOT_THE_INPUT.includes(problem.code)) {
    lines.push({ text: text.example(commandLine(usage, usage.command.example ?? {}, language)) });
  }
  const canReopen = interaction.kind === "control" && isSubmitted(interaction) && problem?.code !== "unknown-control";
  return messageOf({ lines }, { language }, canReopen ? buttonRows(reopenButton(interaction)) : []);
}

/** As someone would type it, in the names that their own Discord shows. */
function commandLine({ puzzle, command: { label, options } }: Usage, given: object, language: Language): string {
  const typed = Object.entries(given).flatMap(([name, value]) => {
    const option = options[name];
    if (option?.prompt.kind !== "files") return `${option?.label(language)[0] ?? name}:${value}`;
    const files = [value].flat();
    return option.prompt.slots
      .slice(0, files.length)
      .map((slot, index) => `${slot.label(language)[0]}:${files[index]}`);
  });
  return [`/${puzzle.label(language)[0]}`, label(language)[0], ...typed].join(" ");
}
