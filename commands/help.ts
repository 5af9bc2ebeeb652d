import type { Language } from "../src/core/language.js";
import type { Picture } from "../src/core/report.js";
import type { Message } from "../src/discord/answer.js";
import { buttonRows } from "./controls/components.js";
import { messageOf } from "./message.js";
import { shareButton } from "./share.js";

/** Help is private, and can be shared with whoever asked. */
export function helpMessage(help: string, picture: Picture, language: Language): Message {
  return messageOf(
    { lines: [{ text: help }], picture },
    { language },
    buttonRows(shareButton({ isPrivate: true, language })),
  );
}
