import {
  ApplicationCommandType as CommandType,
  Locale,
  ApplicationCommandOptionType as OptionType,
} from "discord-api-types/v10";
import { sum } from "../../core/collections.js";
import { type Field, lengthOf, refuseRepeats } from "./field.js";
import { Refusal } from "./refusal.js";

const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]+$/u;
const MOST_OF_TYPE = new Map([
  [CommandType.ChatInput, 100],
  [CommandType.User, 15],
  [CommandType.Message, 15],
  [CommandType.PrimaryEntryPoint, 1],
]);
const VALUE_TYPES = [3, 4, 5, 6, 7, 8, 9, 10, 11];
const TYPES_WITH_CHOICES = [OptionType.String, OptionType.Integer, OptionType.Number];
const CHANNEL_TYPES = [0, 1, 2, 3, 4, 5, 10, 11, 12, 13, 14, 15, 16];
const ALLOWED_IN_COMMAND = [OptionType.Subcommand, OptionType.SubcommandGroup, ...VALUE_TYPES];

/** Checks the body of a bulk overwrite. `integrationTypes` are the ways in which the app may be installed. */
export function checkCommands(body: Field, integrationTypes: number[]): void {
  const commands = body.list();
  for (const command of commands) checkCommand(command, integrationTypes);
  for (const [type, most] of MOST_OF_TYPE) {
    const names = commands.filter((command) => typeOf(command) === type).map((command) => command.get("name"));
    refuseRepeats(names, "APPLICATION_COMMANDS_DUPLICATE_NAME", "Application command names must be unique");
    if (names.length > most) throw Refusal.of(30032);
  }
}

function typeOf(command: Field): CommandType {
  return command.optional("type")?.oneOf([...MOST_OF_TYPE.keys()]) ?? CommandType.ChatInput;
}

function checkCommand(command: Field, integrationTypes: number[]): void {
  for (const context of command.optional("contexts")?.list(1, 3) ?? []) context.oneOf([0, 1, 2]);
  for (const type of command.optional("integration_types")?.list(1, 2) ?? []) type.oneOf(integrationTypes);

  command.optional("default_member_permissions")?.text(1, 32);
  const type = typeOf(command);
  if (type !== CommandType.ChatInput) checkLocalised(command, "name", (name) => name.text(1, 32));
  if (type === CommandType.PrimaryEntryPoint) {
    command.get("handler").oneOf([1, 2]);
  } else if (type !== CommandType.ChatInput) {
    command.optional("description")?.text(0, 0);
    command.optional("options")?.list(0, 0);
  } else if (checkLabels(command) + checkOptions(command, ALLOWED_IN_COMMAND) > 8000) {
    command.refuse("APPLICATION_COMMAND_TOO_LARGE", "Command exceeds maximum size (8000)");
  }
}

// The checks below return the size, in characters, of what they checked.

function checkLabels(owner: Field): number {
  return checkLocalised(owner, "name", readName) + checkLocalised(owner, "description", (text) => text.text(1, 100));
}

function readName(field: Field): string {
  const name = field.text(1, 32);
  if (!NAME.test(name) || name !== name.toLowerCase()) {
    field.refuse("APPLICATION_COMMAND_INVALID_NAME", "Command name is invalid");
  }
  return name;
}

function checkOptions(owner: Field, allowedTypes: number[]): number {
  const options = owner.optional("options")?.list(0, 25) ?? [];
  const size = sum(options.map((option) => checkLabels(option) + checkOption(option, allowedTypes)));
  checkOrder(options);
  checkDistinctNames(options);
  return size;
}

function checkOption(option: Field, allowedTypes: number[]): number {
  const type: OptionType = option.get("type").oneOf(allowedTypes);
  if (type === OptionType.SubcommandGroup) return checkOptions(option, [OptionType.Subcommand]);
  if (type === OptionType.Subcommand) return checkOptions(option, VALUE_TYPES);

  const minLength = option.optional("min_length")?.integer(0, 6000);
  option.optional("max_length")?.integer(minLength || 1, 6000);
  const minValue = option.optional("min_value")?.number();
  option.optional("max_value")?.number(minValue);
  for (const channelType of option.optional("channel_types")?.list() ?? []) channelType.oneOf(CHANNEL_TYPES);

  const autocomplete = option.optional("autocomplete")?.boolean();
  const hasChoices = Boolean(option.optional("choices")?.list().length);
  if (autocomplete || hasChoices) option.get("type").oneOf(TYPES_WITH_CHOICES);
  if (autocomplete && hasChoices) {
    option.refuse("APPLICATION_COMMAND_OPTION_INVALID", "Autocomplete cannot be used together with choices");
  }
  return hasChoices ? checkChoices(option.get("choices"), type) : 0;
}

function checkOrder(options: Field[]): void {
  const holdsValue = (option: Field): boolean => VALUE_TYPES.includes(option.get("type").integer());
  const isRequired = (option: Field): boolean => option.optional("required")?.boolean() ?? false;
  options.forEach((option, index) => {
    if (holdsValue(option) !== holdsValue(options[0])) {
      option.refuse(
        "APPLICATION_COMMAND_OPTIONS_TYPE_INVALID",
        "Sub-command and sub-command group option types are mutually exclusive to all other types",
      );
    }
    if (isRequired(option) && index > 0 && !isRequired(options[index - 1])) {
      option.refuse(
        "APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID",
        "Required options must be placed before non-required options",
      );
    }
  });
}

/** A name must differ from the other options' default names, and from their names in its own locale. */
function checkDistinctNames(options: Field[]): void {
  const namesIn = (option: Field, locale: string): unknown[] => [
    option.get("name").value,
    option.optional("name_localizations")?.get(locale).value,
  ];
  for (const option of options) {
    const names: [string, Field][] = [["default", option.get("name")], ...translationsOf(option, "name")];
    for (const [locale, name] of names) {
      if (options.some((other) => other !== option && namesIn(other, locale).includes(name.value))) {
        name.refuse("APPLICATION_COMMAND_OPTIONS_NAME_ALREADY_EXISTS", `Option name ${name.value} is already used`);
      }
    }
  }
}

/** Checks an option's fixed choices, or autocomplete's suggestions. Returns their size in characters. */
export function checkChoices(choices: Field, type: OptionType): number {
  const sizes = choices.list(0, 25).map((choice) => {
    const nameSize = checkLocalised(choice, "name", (name) => name.text(1, 100));
    return nameSize + lengthOf(String(readValue(choice.get("value"), type)));
  });
  return sum(sizes);
}

function readValue(value: Field, type: OptionType): string | number {
  if (type === OptionType.String) return value.text(0, 100);
  return type === OptionType.Integer ? value.integer() : value.number();
}

const LOCALES: string[] = Object.values(Locale);

function translationsOf(owner: Field, key: string): [locale: string, text: Field][] {
  const translations = owner.optional(`${key}_localizations`);
  if (!translations) return [];
  return translations.keys().flatMap((locale) => {
    if (!LOCALES.includes(locale)) {
      translations.get(locale).refuse("ENUM_TYPE_COERCE", `Value "${locale}" is not a valid enum value.`);
    }
    const text = translations.optional(locale);
    return text ? [[locale, text]] : [];
  });
}

/** Checks a text and its translations. Returns the longest one's length, which is what counts towards a command's size. */
function checkLocalised(owner: Field, key: string, read: (text: Field) => string): number {
  const texts = [owner.get(key), ...translationsOf(owner, key).map(([, text]) => text)];
  return Math.max(...texts.map((text) => lengthOf(read(text))));
}
