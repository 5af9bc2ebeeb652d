import type {
  APIApplicationCommandBasicOption,
  APIApplicationCommandOption,
  APIApplicationCommandOptionChoice,
} from "discord-api-types/v10";
import type { ChannelView } from "./protocol.js";
import { words } from "./text.js";

type Translations = Record<string, string | null | undefined> | null;

interface Named {
  name: string;
  name_localizations?: Translations;
  description?: string;
  description_localizations?: Translations;
}

/** `name` is what the bot receives, and `label` what the user reads. */
export interface Entry {
  name: string;
  label: string;
  description: string;
}

export interface Choice {
  name: string;
  label: string;
  value: string | number | boolean;
}

export interface Option extends Entry {
  kind: "text" | "number" | "file";
  required: boolean;
  autocomplete: boolean;
  choices: Choice[];
}

/** A command that can be run. Its name is the whole path, such as "cube turn". */
export interface Command extends Entry {
  options: Option[];
}

/** The registered commands, in the user's language. */
export interface Catalogue {
  locale: string;
  slashCommands: Command[];
  messageCommands: Entry[];
}

// The page has no bundler, so it cannot import Discord's enums.
const COMMAND_TYPE = { slash: 1, message: 3 };
const OPTION_TYPE = {
  subcommand: 1,
  group: 2,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  number: 10,
  attachment: 11,
};
const TEXT_CHANNEL = 0;
const KINDS: Record<number, Option["kind"]> = {
  [OPTION_TYPE.integer]: "number",
  [OPTION_TYPE.number]: "number",
  [OPTION_TYPE.attachment]: "file",
};

type Place = Pick<ChannelView, "id" | "commands" | "people">;

export function catalogueOf(place: Place, locale: string): Catalogue {
  const ofType = (type: number): Place["commands"] => place.commands.filter((command) => command.type === type);
  return {
    locale,
    slashCommands: ofType(COMMAND_TYPE.slash).flatMap((command) => runnable(command, place, locale)),
    messageCommands: ofType(COMMAND_TYPE.message).map((command) => entryOf(command, locale)),
  };
}

export function choicesOf(choices: APIApplicationCommandOptionChoice[], locale: string): Choice[] {
  return choices.map((choice) => ({ ...entryOf(choice, locale), value: choice.value }));
}

function entryOf(named: Named, locale: string): Entry {
  const translated = (texts?: Translations): string | null | undefined =>
    texts?.[locale] ?? (locale === "en-US" ? texts?.["en-GB"] : undefined);
  return {
    name: named.name,
    label: translated(named.name_localizations) ?? named.name,
    description: translated(named.description_localizations) ?? named.description ?? "",
  };
}

function runnable(
  parent: Named & { options?: APIApplicationCommandOption[] },
  place: Place,
  locale: string,
): Command[] {
  const entry = entryOf(parent, locale);
  const options = parent.options ?? [];
  if (!options.some(({ type }) => type === OPTION_TYPE.subcommand || type === OPTION_TYPE.group)) {
    return [
      {
        ...entry,
        options: options.map((option) => optionOf(option as APIApplicationCommandBasicOption, place, locale)),
      },
    ];
  }
  return options
    .flatMap((subcommand) => runnable(subcommand, place, locale))
    .map((child) => ({ ...child, name: `${entry.name} ${child.name}`, label: `${entry.label} ${child.label}` }));
}

function optionOf(option: APIApplicationCommandBasicOption, place: Place, locale: string): Option {
  return {
    ...entryOf(option, locale),
    kind: KINDS[option.type] ?? "text",
    required: option.required ?? false,
    autocomplete: "autocomplete" in option && option.autocomplete === true,
    choices: offeredFor(option, place, locale),
  };
}

function offeredFor(option: APIApplicationCommandBasicOption, { id, people }: Place, locale: string): Choice[] {
  const { yes, no, channel } = words(locale);
  switch (option.type) {
    case OPTION_TYPE.boolean:
      return [
        { name: "True", label: yes, value: true },
        { name: "False", label: no, value: false },
      ];
    case OPTION_TYPE.user:
      return people.map((person) => ({ name: person.name, label: `@${person.name}`, value: person.id }));
    case OPTION_TYPE.channel: {
      const types: number[] = ("channel_types" in option && option.channel_types) || [];
      const fits = types.length === 0 || types.includes(TEXT_CHANNEL);
      return fits ? [{ name: channel, label: `#${channel}`, value: id }] : [];
    }
    default:
      return choicesOf(("choices" in option && option.choices) || [], locale);
  }
}
