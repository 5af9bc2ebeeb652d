import { isAboutState } from "../../src/contest/problems.js";
import type { Language } from "../../src/core/language.js";
import { PASSING_TROUBLES, type Problem } from "../../src/core/problem.js";
import type { Line } from "../../src/core/report.js";
import type { Message } from "../../src/discord/answer.js";
import type { Interaction } from "../../src/discord/interaction.js";
import { chatText } from "../../src/locales/index.js";
import { caretLines, explainProblem, PUZZLES } from "../../src/puzzles.js";
import { type Button, buttonRows, type Part } from "./controls/components.js";
import { commandLine, exampleLine, type Usage } from "./examples.js";
import { isSubmitted, reopenButton, typedLines } from "./form.js";
import { messageOf } from "./message.js";

/** Sending the same form again would be refused again. */
const NO_RETRY: readonly Problem["code"][] = ["unknown-control", "servers-only", "missing-permission"];
/** These are no fault of the input, so an example would not help. */
const NOT_THE_INPUT: readonly Problem["code"][] = [...PASSING_TROUBLES, ...NO_RETRY, "no-storage"];

/** Names the cause, shows a command that works, and gives back what was typed so that it need not be typed again. */
export function refusalMessage(
  problem: Problem | undefined,
  interaction: Interaction,
  usage?: Usage,
  waysOn: Button[] = [],
): Message {
  const { language } = interaction;
  const text = chatText(language);
  const cause = problem ? explainProblem(withShownNames(problem, usage, language), language) : text.unexpected;
  const lines: Line[] = [{ text: cause, code: problem && caretLines(problem) }, ...givenBack(interaction, usage)];
  if (usage?.command.example && problem && !NOT_THE_INPUT.includes(problem.code) && !isAboutState(problem)) {
    lines.push({ text: text.example(exampleLine(usage, language)) });
  }
  const retry = problem && NO_RETRY.includes(problem.code) ? [] : reopenRows(interaction);
  return messageOf({ lines }, { language }, [...retry, ...buttonRows(...waysOn)]);
}

/** For someone who meant none of a question's readings. */
export function mendingMessage(interaction: Interaction, usage?: Usage): Message {
  const lines = [{ text: chatText(interaction.language).mendIt }, ...givenBack(interaction, usage)];
  return messageOf({ lines }, interaction, reopenRows(interaction));
}

function givenBack(interaction: Interaction, usage: Usage | undefined): Line[] {
  const { language } = interaction;
  if (interaction.kind === "control") return typedLines(interaction.fields, language);
  if (interaction.kind !== "command" || !usage) return [];
  const given = Object.entries(interaction.options).filter(([, value]) => typeof value !== "object");
  const command = commandLine(usage, Object.fromEntries(given), language);
  return given.length > 0 ? typedLines({ command }, language) : [];
}

function reopenRows(interaction: Interaction): Part[] {
  return interaction.kind === "control" && isSubmitted(interaction) ? buttonRows(reopenButton(interaction)) : [];
}

/**
 * Puts the option names that the user's Discord shows in place of the library's. A form has no command of its own, so
 * its names are looked up in every operation.
 */
function withShownNames(problem: Problem, usage: Usage | undefined, language: Language): Problem {
  const commands = [...(usage ? [usage.command] : []), ...PUZZLES.flatMap(({ operations }) => operations)];
  const shown = (name: string): string =>
    commands.find(({ options }) => name in options)?.options[name].label(language)[0] ?? name;
  const named = { ...problem, belongsIn: problem.belongsIn && shown(problem.belongsIn) };
  switch (named.code) {
    case "bad-option":
    case "text-too-long":
      return { ...named, option: shown(named.option) };
    case "missing-option":
      return { ...named, options: named.options.map(shown) };
    case "conflicting-options":
      return { ...named, options: [shown(named.options[0]), shown(named.options[1])] };
    default:
      return named;
  }
}
