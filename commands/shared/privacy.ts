/** The page of help that says what docs/privacy.md does. Discord's terms want it reachable from the bot. */

import type { Language, Worded } from "../../src/core/language.js";
import type { Line } from "../../src/core/report.js";
import { reply } from "../../src/discord/answer.js";
import { privacyText } from "../../src/locales/index.js";
import { record } from "./controls/codec.js";
import { type Button, button, buttonRows, linkButton } from "./controls/components.js";
import { Control } from "./controls/custom-id.js";
import { type ControlHandler, onControl } from "./define.js";
import { messageOf } from "./message.js";

export const privacy = new Control("privacy", "pv", record({}));

export function privacyButton(language: Language): Button {
  return button(privacyText(language).button, privacy.idFor({}));
}

/** The page is a message of its own, since every puzzle's help leads to it, shared or not. */
export function privacyHandler(policyUrl: string | undefined, forgetButton: Worded<Button>): ControlHandler {
  return onControl(privacy, (_, { language }) => {
    const words = privacyText(language);
    const lines: Line[] = [
      { text: words.heading, style: "heading" },
      ...words.facts.map((text) => ({ text })),
      { text: policyUrl ? words.seePolicy : words.askHost, style: "small" },
    ];
    const rows = buttonRows(policyUrl ? linkButton(words.policy, policyUrl) : undefined, forgetButton(language));
    return reply("private", messageOf({ lines }, { language }, rows));
  });
}
