import { maxBy } from "../src/core/collections.js";
import type { Language } from "../src/core/language.js";
import type { Line, Report } from "../src/core/report.js";
import { printable } from "../src/core/sentences.js";
import type { File, Message } from "../src/discord/answer.js";
import { isLeftOut, type Part } from "./controls/components.js";
import { chatText } from "./text.js";

/** Discord's 2,000, less room for the lines that sharing and a refused upload add. */
const LONGEST_CONTENT = 1850;

/** For the words that stand in for a line that has been attached. */
const ROOM_TO_NAME_A_FILE = 100;

const NOTE_MARK = "ℹ️ ";

const DRESS: Record<NonNullable<Line["style"]>, (line: string) => string> = {
  heading: (line) => `**${line}**`,
  note: (line) => NOTE_MARK + line,
  small: (line) => `-# ${line}`,
};

/** A report in Discord's markdown. Lines that make it too long are attached, never cut, and missing controls are named. */
export function messageOf(
  { lines, picture }: Report,
  { language, spoiler = false }: { language: Language; spoiler?: boolean },
  controls: readonly Part[] = [],
): Message {
  const fileName = (name: string, secret?: boolean): string => (spoiler && secret ? `SPOILER_${name}` : name);
  const files: File[] = [];
  if (picture) {
    files.push({
      name: fileName(`${picture.name}.png`, picture.secret),
      data: picture.draw(),
      description: picture.alt,
    });
  }
  const rows = controls.filter((part) => "type" in part);
  const leftOut = controls.filter(isLeftOut).map((part) => part.leftOut);
  const shown = lines.filter(({ only }) => only !== "terminal");
  if (leftOut.length > 0) shown.push({ text: chatText(language).leftOut(leftOut), style: "small" });
  for (;;) {
    const content = shown.map((line) => markdownOf(line, spoiler)).join("\n");
    const excess = content.length - LONGEST_CONTENT;
    const movable = shown.filter(({ code, name }) => code && name).reverse();
    if (excess <= 0 || movable.length === 0) return { content, files, rows };
    // The last line that is long enough to make room, so that a list of scrambles stays in order.
    const line = maxBy(movable, ({ code = "" }) => Math.min(code.length, excess + ROOM_TO_NAME_A_FILE));
    const name = fileName(`${line.name}.txt`, line.secret);
    files.push({ name, data: Buffer.from(`${line.code}\n`) });
    shown[shown.indexOf(line)] = { text: `${line.text} ${chatText(language).attached(name)}`.trim() };
  }
}

/** Code goes in inline marks, which a phone copies with one tap. */
function markdownOf({ text, code, style, secret, name }: Line, spoiler: boolean): string {
  const hidden = (part: string): string => (spoiler && secret ? `||${part}||` : part);
  const marked = code?.includes("\n") ? `\n\`\`\`\n${code}\n\`\`\`` : code && `\`${code}\``;
  const line = name && marked ? `${text} ${hidden(marked)}`.trim() : hidden([text, marked].filter(Boolean).join(" "));
  return style ? DRESS[style](line) : line;
}

/** The notes of a message that `messageOf` made. */
export function notesIn(content: string): string[] {
  return content.split("\n").flatMap((line) => (line.startsWith(NOTE_MARK) ? [line.slice(NOTE_MARK.length)] : []));
}

/** The small line that says who shared a message, with its line break; or nothing. */
export function bylineIn(content: string): string {
  return /^-# .*\n/.exec(content)?.[0] ?? "";
}

/** A user's name, as text that is no markup, link or mention. */
export function literalName(name: string): string {
  return printable(name)
    .replace(/[!-/:-@[-`{-~]/g, "\\$&")
    .replaceAll("@", "@\u200b");
}
