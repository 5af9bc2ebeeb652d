import {
  type APIApplicationCommand,
  type APIApplicationCommandOption,
  type APIApplicationCommandOptionChoice,
  ApplicationCommandType,
  type Locale,
  type APIApplicationCommandBasicOption as Option,
  ApplicationCommandOptionType as OptionType,
} from "discord-api-types/v10";
import { lengthOf } from "../rules/field.js";
import type { Upload } from "../server/cdn.js";
import { CHANNEL_TYPES, Channel } from "../server/channel.js";
import { NotPossible, type Sentence } from "../text.js";
import { Persona } from "./persona.js";

export type OptionValue = string | number | boolean | Upload | Persona | Channel;
export type OptionValues = Record<string, OptionValue | undefined>;

interface FilledOption {
  name: string;
  type: OptionType;
  value: OptionValue;
  focused?: true;
}

/** A command that can be run, such as "cube turn", filled in under the rules of Discord's client. */
export class SlashCommand {
  private readonly command: APIApplicationCommand;
  private readonly subcommands: APIApplicationCommandOption[] = [];
  private readonly options: Option[];

  constructor(
    private readonly user: { guildId?: string; commands(): APIApplicationCommand[] },
    private readonly path: string,
  ) {
    const [name, ...subnames] = path.split(" ");
    const command = user
      .commands()
      .find((each) => each.name === name && each.type === ApplicationCommandType.ChatInput);
    if (!command) throw new NotPossible((words) => words.noCommand(`/${path}`));
    let options = command.options ?? [];
    for (const subname of subnames) {
      const subcommand = options.filter(isSubcommand).find((each) => each.name === subname);
      if (!subcommand) throw new NotPossible((words) => words.noCommand(`/${path}`));
      this.subcommands.push(subcommand);
      options = subcommand.options ?? [];
    }
    if (options.some(isSubcommand)) throw new NotPossible(`/${path} needs a subcommand.`);
    this.command = command;
    this.options = options as Option[];
  }

  option(name: string): Option {
    const option = this.options.find((each) => each.name === name);
    if (!option) throw new NotPossible(`/${this.path} has no option "${name}".`);
    return option;
  }

  /** Checks the given values, leaving out blank ones. */
  fill(values: OptionValues): FilledOption[] {
    return Object.entries(values).flatMap(([name, given]) => {
      const option = this.option(name);
      // An option is one line of text, trimmed.
      const value = typeof given === "string" ? given.replace(/\r?\n/g, " ").trim() : given;
      if (value === undefined || value === "") return [];
      const complaint = complaintAbout(option, value, this.user.guildId);
      if (complaint) throw refusalOf(option, complaint);
      return [{ name, type: option.type, value }];
    });
  }

  checkComplete(filled: FilledOption[]): void {
    const missing = this.options.find(({ name, required }) => required && !filled.some((each) => each.name === name));
    if (missing) throw refusalOf(missing, (words) => words.required);
  }

  /** The interaction's `data`, with the options nested in their subcommand. */
  data(filled: FilledOption[]): object {
    const { id, name, type, guild_id } = this.command;
    const options = this.subcommands.reduceRight<object[]>(
      (inner, subcommand) => [{ name: subcommand.name, type: subcommand.type, options: inner }],
      filled,
    );
    return { id, name, type, guild_id, options: options.length > 0 ? options : undefined };
  }
}

export function isUpload(value: OptionValue): value is Upload {
  return typeof value === "object" && "bytes" in value;
}

function isSubcommand(option: APIApplicationCommandOption): option is Exclude<APIApplicationCommandOption, Option> {
  return option.type === OptionType.Subcommand || option.type === OptionType.SubcommandGroup;
}

function refusalOf(option: Option, complaint: Sentence): NotPossible {
  return new NotPossible((words, locale) =>
    words.option(translationOf(option, locale) ?? option.name, complaint(words, locale)),
  );
}

function translationOf(named: Pick<Option, "name_localizations">, locale: string): string | null | undefined {
  return named.name_localizations?.[locale as Locale];
}

function complaintAbout(option: Option, value: OptionValue, guildId: string | undefined): Sentence | undefined {
  const choices: APIApplicationCommandOptionChoice[] | undefined = "choices" in option ? option.choices : undefined;
  if (choices) {
    if (choices.some((each) => each.value === value)) return undefined;
    return (words, locale) => words.oneOf(choices.map((each) => translationOf(each, locale) ?? String(each.value)));
  }
  switch (option.type) {
    case OptionType.String: {
      if (typeof value !== "string") return (words) => words.text;
      const { min_length: min = 1, max_length: max = 6000 } = option;
      return lengthOf(value) < min || lengthOf(value) > max ? (words) => words.characters(min, max) : undefined;
    }
    case OptionType.Integer:
    case OptionType.Number: {
      if (option.type === OptionType.Integer && !Number.isSafeInteger(value)) return (words) => words.wholeNumber;
      if (typeof value !== "number" || !Number.isFinite(value)) return (words) => words.number;
      const { min_value: min = -Infinity, max_value: max = Infinity } = option;
      if (value < min) return (words) => words.atLeast(min);
      return value > max ? (words) => words.atMost(max) : undefined;
    }
    case OptionType.Boolean:
      return typeof value === "boolean" ? undefined : (words) => words.boolean;
    case OptionType.Attachment:
      return isUpload(value) ? undefined : (words) => words.file;
    case OptionType.User:
      return value instanceof Persona ? undefined : (words) => words.person;
    case OptionType.Channel: {
      if (!(value instanceof Channel) || value.isDeleted || value.guildId !== guildId) return (words) => words.channel;
      const types: number[] = option.channel_types ?? [];
      return types.length === 0 || types.includes(CHANNEL_TYPES[value.type]) ? undefined : (words) => words.channelType;
    }
    default:
      return (words) => words.unsupported;
  }
}
