/** The compass's options. Each means the same in every operation that has it. */

import type { Label, Worded } from "../../core/language.js";
import type { Option } from "../../core/option.js";
import { textOption } from "../../core/option-kinds.js";
import { type CompassText, compassText } from "../../locales/index.js";
import type { RingName } from "../model/terms.js";
import { suggestGroups, suggestRings } from "./suggestions.js";

export function labelOf(name: keyof CompassText["options"]): Worded<Label> {
  return (language) => compassText(language).options[name];
}

export function ringOption(ring: RingName): Option<string | undefined> {
  return { ...textOption(labelOf(ring)), prompt: { kind: "text", suggest: suggestRings } };
}

const groupsText = textOption(labelOf("groups"));

/** A list is taken too, since that is how a result gives its groups. */
export const groupsOption: Option<string | undefined> = {
  ...groupsText,
  prompt: { kind: "text", suggest: suggestGroups },
  read: (given, name) => groupsText.read(Array.isArray(given) ? given.join() : given, name),
};
