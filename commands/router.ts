import { lazy } from "../src/core/collections.js";
import { readOptions, type Suggestion } from "../src/core/option.js";
import type { Answer } from "../src/discord/answer.js";
import type { Interaction } from "../src/discord/interaction.js";
import type { App, Route } from "../src/discord/responder.js";
import { DEFAULT_LANGUAGE } from "../src/locales/fallback.js";
import { definitionsOf } from "./definitions.js";
import { unknownControl } from "./shared/controls/codec.js";
import type { ControlHandler, Subcommand, TopLevelCommand } from "./shared/define.js";
import type { Usage } from "./shared/examples.js";
import { isSubmitted } from "./shared/form.js";
import { orQuestion, readingHandler } from "./shared/question.js";
import { mendingMessage, refusalMessage } from "./shared/refusal.js";
import { shareHandler } from "./shared/share.js";
import { lighter } from "./shared/unattached.js";

const MOST_SUGGESTIONS = 25;

interface Match extends Route {
  /** The command whose precondition applies. A control that all commands share has none. */
  readonly parent?: TopLevelCommand;
  /** The slash command to show after a refusal. */
  readonly usage?: Usage;
}

const UNKNOWN: Route = { name: "unknown", run: unknownControl };

/** Leads each interaction to the subcommand, message command or control that answers it. */
export function appFor(commands: readonly TopLevelCommand[], common: readonly ControlHandler[] = []): App {
  const subcommands = new Map<string, { parent: TopLevelCommand; command: Subcommand }>(
    commands.flatMap((parent) =>
      parent.subcommands.map((command) => [`${parent.name} ${command.name}`, { parent, command }] as const),
    ),
  );
  const messageCommands = new Map(
    commands.flatMap((parent) =>
      parent.messageCommands.map((command) => [command.name(DEFAULT_LANGUAGE), { parent, command }] as const),
    ),
  );
  const readings = readingHandler({
    answer: (interaction) => route(interaction).run(),
    giveBack: (interaction) => mendingMessage(interaction, find(interaction)?.usage),
  });
  const controls: { parent?: TopLevelCommand; handler: ControlHandler }[] = [
    ...[shareHandler, readings, ...common].map((handler) => ({ handler })),
    ...commands.flatMap((parent) => parent.controls.map((handler) => ({ parent, handler }))),
  ];

  const loaders = commands.flatMap((parent) =>
    (parent.lazyControls ?? []).map(({ prefix, load }) => ({
      prefix,
      load: lazy(async () => {
        for (const handler of await load()) controls.push({ parent, handler });
      }),
    })),
  );

  const find = (interaction: Interaction): Match | undefined => {
    switch (interaction.kind) {
      case "command": {
        const usage = subcommands.get(interaction.name);
        if (!usage) return undefined;
        const { options, run } = usage.command;
        const call = { name: interaction.name, options: interaction.options };
        return {
          name: interaction.name,
          parent: usage.parent,
          usage,
          run: () => orQuestion(call, interaction, () => run(readOptions(options, interaction.options), interaction)),
        };
      }
      case "message-command": {
        const found = messageCommands.get(interaction.name);
        if (!found) return undefined;
        const { parent, command } = found;
        const usage = { parent, command: command.example };
        const run = (): Answer => {
          for (const { guardMessage } of commands) guardMessage?.(interaction.target);
          return command.run(interaction.target, interaction);
        };
        return { name: interaction.name, parent, usage, run };
      }
      case "control": {
        const found = controls.find(({ handler }) => interaction.customId.startsWith(handler.prefix));
        if (!found) return undefined;
        const { parent, handler } = found;
        const answer = (): Answer => handler.run(interaction);
        const call = { customId: interaction.customId, fields: interaction.fields };
        const run = isSubmitted(interaction) ? (): Answer => orQuestion(call, interaction, answer) : answer;
        return { name: handler.name, parent, run };
      }
      case "autocomplete": {
        const { name, option, typed, language } = interaction;
        const found = subcommands.get(name);
        const prompt = found?.command.options[option]?.prompt;
        const suggest = (): Suggestion[] => (prompt?.kind === "text" && prompt.suggest?.(typed, language)) || [];
        return {
          name: "autocomplete",
          parent: found?.parent,
          run: () => ({ kind: "choices", choices: suggest().slice(0, MOST_SUGGESTIONS) }),
        };
      }
      default:
        return undefined;
    }
  };

  const route = (interaction: Interaction): Route => {
    const { name, parent, run }: Match = find(interaction) ?? UNKNOWN;
    return {
      name,
      run() {
        parent?.precondition?.check(interaction);
        return run();
      },
    };
  };

  return {
    definitions: () => definitionsOf(commands),
    prepare: (interaction) =>
      loaders.find(({ prefix }) => interaction.kind === "control" && interaction.customId.startsWith(prefix))?.load(),
    route,
    explain(problem, interaction) {
      const { parent, usage } = find(interaction) ?? {};
      return refusalMessage(problem, interaction, usage, problem && parent?.waysOn?.(problem, interaction.language));
    },
    lighter,
  };
}
