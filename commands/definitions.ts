import { createRequire } from "node:module";
import type {
  ApplicationCommandOptionBase,
  SharedNameAndDescription,
  SlashCommandSubcommandBuilder,
} from "@discordjs/builders";
import {
  ApplicationCommandType,
  ChannelType,
  Locale,
  type LocalizationMap,
  type RESTPostAPIApplicationCommandsJSONBody,
} from "discord-api-types/v10";
import type { Label, Worded } from "../src/core/language.js";
import type { Command } from "../src/core/operation.js";
import type { Option } from "../src/core/option.js";
import { DEFAULT_LANGUAGE } from "../src/locales/fallback.js";
import { languageOf } from "../src/locales/index.js";
import type { TopLevelCommand } from "./shared/define.js";

/** The copy that discord.js requires. Importing the package would load a second one. */
const builders: typeof import("@discordjs/builders") = createRequire(import.meta.url)("@discordjs/builders");

const POSTABLE = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildVoice,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
] as const;

/** The commands as Discord registers them, in every language. */
export function definitionsOf(commands: readonly TopLevelCommand[]): RESTPostAPIApplicationCommandsJSONBody[] {
  const slash = commands.map(({ name, label, subcommands, precondition }) => {
    const builder = labelled(new builders.SlashCommandBuilder(), name, label);
    for (const subcommand of subcommands) builder.addSubcommand(builderFor(subcommand));
    return { ...builder.toJSON(), ...precondition?.definition };
  });
  const inAppsMenu = commands.flatMap(({ messageCommands, precondition }) =>
    messageCommands.map(({ name }) => {
      const builder = new builders.ContextMenuCommandBuilder()
        .setType(ApplicationCommandType.Message)
        .setName(name(DEFAULT_LANGUAGE))
        .setNameLocalizations(translations(name));
      return { ...builder.toJSON(), ...precondition?.definition };
    }),
  );
  return [...slash, ...inAppsMenu];
}

function builderFor({ name, label, options }: Command): SlashCommandSubcommandBuilder {
  const builder = labelled(new builders.SlashCommandSubcommandBuilder(), name, label);
  for (const [optionName, option] of Object.entries(options)) addOption(builder, optionName, option);
  return builder;
}

function addOption(
  builder: SlashCommandSubcommandBuilder,
  name: string,
  { label, prompt, required = false }: Option,
): unknown {
  const named = <Builder extends ApplicationCommandOptionBase>(option: Builder): Builder =>
    labelled(option, name, label).setRequired(required);
  switch (prompt.kind) {
    case "text":
      return builder.addStringOption((option) =>
        prompt.suggest ? named(option).setAutocomplete(true) : named(option),
      );
    case "switch":
      return builder.addBooleanOption(named);
    case "member":
      return builder.addUserOption(named);
    case "channel":
      return builder.addChannelOption((option) => named(option).addChannelTypes(...POSTABLE));
    case "files":
      return prompt.slots.map((slot, index) =>
        builder.addAttachmentOption((option) =>
          labelled(option, slot.name, slot.label).setRequired(required && index === 0),
        ),
      );
    case "numbers":
      return builder.addIntegerOption((option) => named(option).addChoices(...prompt.choices));
    case "count":
      return builder.addIntegerOption((option) => named(option).setMinValue(1).setMaxValue(prompt.most));
    case "words": {
      const choices = prompt.choices.map(({ name, value }) => ({
        name: name(DEFAULT_LANGUAGE),
        name_localizations: translations(name),
        value,
      }));
      return builder.addStringOption((option) => named(option).addChoices(choices));
    }
  }
}

function labelled<Builder extends SharedNameAndDescription>(
  builder: Builder,
  name: string,
  label: Worded<Label>,
): Builder {
  return builder
    .setName(name)
    .setDescription(label(DEFAULT_LANGUAGE)[1])
    .setNameLocalizations(translations((language) => label(language)[0]))
    .setDescriptionLocalizations(translations((language) => label(language)[1]));
}

/** Each of Discord's locales gets the language that its users are answered in. */
const TRANSLATED = Object.values(Locale)
  .map((locale) => ({ locale, language: languageOf(locale) }))
  .filter(({ language }) => language !== DEFAULT_LANGUAGE);

function translations(words: Worded): LocalizationMap {
  return Object.fromEntries(TRANSLATED.map(({ locale, language }) => [locale, words(language)]));
}
