import { readOptions, type Suggestion } from "../src/core/option.js";
import type { Puzzle } from "../src/core/puzzle.js";
import type { Answer } from "../src/discord/answer.js";
import type { Interaction } from "../src/discord/interaction.js";
import type { App, Route } from "../src/discord/responder.js";
import { definitionsOf } from "./definitions.js";
import { unknownControl } from "./shared/controls/packing.js";
import type { ControlHandler, PuzzleCommands, Subcommand } from "./shared/define.js";
import type { Usage } from "./shared/examples.js";
import { isSubmitted } from "./shared/form.js";
import { subcommandsOf } from "./shared/operation.js";
import { orQuestion, readingHandler } from "./shared/question.js";
import { mendingMessage, refusalMessage } from "./shared/refusal.js";
import { shareHandler } from "./shared/share.js";
import { lighter } from "./shared/unattached.js";

const MOST_SUGGESTIONS = 25;

interface Match extends Route {
  /** The slash command to show after a refusal. */
  readonly usage?: Usage;
}

const UNKNOWN: Route = { name: "unknown", run: unknownControl };

/** Leads each interaction to the subcommand, message command or control that answers it. */
export function appFor(puzzles: readonly PuzzleCommands[], common: readonly ControlHandler[] = []): App {
  const subcommands = new Map<string, { puzzle: Puzzle; command: Subcommand }>(
    puzzles.flatMap((commands) => {
      const { puzzle } = commands;
      return subcommandsOf(commands).map((command) => [`${puzzle.name} ${command.name}`, { puzzle, command }] as const);
    }),
  );
  const messageCommands = new Map(
    puzzles.flatMap(({ puzzle, messageCommands }) =>
      messageCommands.map((command) => [command.name("en"), { puzzle, command }] as const),
    ),
  );
  const readings = readingHandler({
    answer: (interaction) => (find(interaction) ?? UNKNOWN).run(),
    giveBack: (interaction) => mendingMessage(interaction, find(interaction)?.usage),
  });
  const controls = [shareHandler, readings, ...common, ...puzzles.flatMap(({ controls }) => controls)];

  const find = (interaction: Interaction): Match | undefined => {
    switch (interaction.kind) {
      case "command": {
        const usage = subcommands.get(interaction.name);
        if (!usage) return undefined;
        const { options, run } = usage.command;
        const call = { name: interaction.name, options: interaction.options };
        return {
          name: interaction.name,
          usage,
          run: () => orQuestion(call, interaction, () => run(readOptions(options, interaction.options), interaction)),
        };
      }
      case "message-command": {
        const found = messageCommands.get(interaction.name);
        if (!found) return undefined;
        const { puzzle, command } = found;
        const usage = { puzzle, command: command.example };
        return { name: interaction.name, usage, run: () => command.run(interaction.target, interaction) };
      }
      case "control": {
        const handler = controls.find(({ prefix }) => interaction.customId.startsWith(prefix));
        if (!handler) return undefined;
        const run = (): Answer => handler.run(interaction);
        const call = { customId: interaction.customId, fields: interaction.fields };
        return { name: handler.name, run: isSubmitted(interaction) ? () => orQuestion(call, interaction, run) : run };
      }
      case "autocomplete": {
        const { name, option, typed, language } = interaction;
        const prompt = subcommands.get(name)?.command.options[option]?.prompt;
        const suggest = (): Suggestion[] => (prompt?.kind === "text" && prompt.suggest?.(typed, language)) || [];
        return {
          name: "autocomplete",
          run: () => ({ kind: "choices", choices: suggest().slice(0, MOST_SUGGESTIONS) }),
        };
      }
      default:
        return undefined;
    }
  };

  return {
    definitions: () => definitionsOf(puzzles),
    route: (interaction) => find(interaction) ?? UNKNOWN,
    explain: (problem, interaction) => refusalMessage(problem, interaction, find(interaction)?.usage),
    lighter,
  };
}
