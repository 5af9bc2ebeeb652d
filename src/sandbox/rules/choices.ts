import { ApplicationCommandOptionType as OptionType } from "discord-api-types/v10";
import { sum } from "../../core/collections.js";
import { type Field, lengthOf } from "./field.js";
import { checkLocalised } from "./localised.js";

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
