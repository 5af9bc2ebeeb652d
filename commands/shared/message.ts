import { maxBy } from "../../src/core/collections.js";
import type { Language } from "../../src/core/language.js";
import type { Line, Picture, Report } from "../../src/core/report.js";
import type { File, Message } from "../../src/discord/answer.js";
import { chatText } from "../../src/locales/index.js";
import { isLeftOut, type Part } from "./controls/components.js";

/** Discord's 2,000, less room for the lines that sharing and a refused upload add. */
const LONGEST_CONTENT = 1850;

/** For the words that stand in for a line that has been attached. */
const ROOM_TO_NAME_A_FILE = 100;

const ROOM_TO_NOTE_AN_ANIMATION = 80;

type Markup = (line: string) => string;

/** A line's marks go under any cover with it, but that of small print works only at the very start. */
const DRESS: Record<NonNullable<Line["style"]>, (line: string, cover: Markup) => string> = {
  heading: (line, cover) => cover(`**${line}**`),
  note: (line, cover) => cover(`ℹ️ ${line}`),
  small: (line, cover) => `-# ${cover(line)}`,
};

/** A report in Discord's markdown. Lines that make it too long are attached, never cut, and missing controls are named. */
export function messageOf(
  { lines, picture }: Report,
  { language, spoiler = false, animate }: { language: Language; spoiler?: boolean; animate?: boolean },
  controls: readonly Part[] = [],
): Message {
  const files: File[] = picture ? [fileOf(picture, spoiler, language)] : [];
  const rows = controls.filter((part) => "type" in part);
  const leftOut = controls.filter(isLeftOut).map((part) => part.leftOut);
  let shown = lines.flatMap((line) => (spoiler && line.underSpoiler) || line).filter(({ only }) => only !== "terminal");
  if (leftOut.length > 0) shown.push({ text: chatText(language).leftOut(leftOut), style: "small" });
  for (;;) {
    const content = shown.map((line) => markdownOf(line, spoiler)).join("\n");
    const excess = content.length + (animate ? ROOM_TO_NOTE_AN_ANIMATION : 0) - LONGEST_CONTENT;
    const movable = shown.filter(({ code, name }) => code && name).reverse();
    if (excess <= 0 || movable.length === 0) return { content, files, rows };
    // The last line that is long enough to make room, since what is only for copying comes last.
    const line = maxBy(movable, ({ code = "" }) => Math.min(code.length, excess + ROOM_TO_NAME_A_FILE));
    const moved = shown.filter(({ name }) => name === line.name);
    const name = spoilerName(`${line.name}.txt`, spoiler && line.secret);
    const { label, contents } = asFile(moved);
    const { attached, tooLong } = chatText(language);
    files.push({ name, data: Buffer.from(`${contents}\n`), mention: [attached(name), tooLong], label });
    const standIn: Line = { text: `${label} ${attached(name)}`.trim(), style: line.style };
    shown = shown.with(shown.indexOf(line), standIn).filter((each) => !moved.includes(each));
  }
}

/** Lines that may be too many for one message, and are meant to be read there. The rest follow it. */
export function inPages(lines: readonly Line[], language: Language, controls: readonly Part[] = []): Message {
  let length = 0;
  const firstLeft = lines.findIndex((line, index) => {
    length += markdownOf(line, false).length + 1;
    return index > 0 && length > LONGEST_CONTENT;
  });
  if (firstLeft < 0) return messageOf({ lines }, { language }, controls);
  const { sequels = [], ...next } = inPages(lines.slice(firstLeft), language);
  return { ...messageOf({ lines: lines.slice(0, firstLeft) }, { language }, controls), sequels: [next, ...sequels] };
}

function fileOf({ name, coveredName = name, secret, draw, alt }: Picture, spoiler: boolean, language: Language): File {
  const isHidden = spoiler && secret;
  return {
    name: spoilerName(`${isHidden ? coveredName : name}.png`, isHidden),
    data: draw(),
    description: isHidden ? chatText(language).coveredAlt.picture : alt,
  };
}

/** A line leaves its label in the message. A list takes its numbers along, and leaves their range. */
function asFile(lines: readonly Line[]): { label: string; contents: string } {
  const [{ text, code = "" }] = lines;
  if (lines.length === 1) return { label: text, contents: code };
  return { label: `1–${lines.length}:`, contents: lines.map((line) => `${line.text} ${line.code}`).join("\n") };
}

/** A last line, to add to a message that has been made. */
export function smallPrint(text: string): string {
  return `\n-# ${text}`;
}

/** One line goes in inline marks, which a phone copies with one tap. */
export function asCode(code: string): string {
  return code.includes("\n") ? `\`\`\`\n${code}\n\`\`\`` : `\`${code}\``;
}

function markdownOf({ text, code, style, secret, name }: Line, spoiler: boolean): string {
  const plain: Markup = (part) => part;
  const cover = spoiler && secret ? covered : plain;
  const dress = (line: string, hide: Markup): string => (style ? DRESS[style](line, hide) : hide(line));
  const marked = code && (code.includes("\n") ? "\n" : "") + asCode(code);
  if (name && marked) return dress(`${text} ${cover(marked)}`.trim(), plain);
  return dress([text, marked].filter(Boolean).join(" "), cover);
}

export const CODE = /```\n([^`]*)\n```|`([^`]*)`/g;

/** What a message has in code marks. Users' moves and stickers go there, the same in every language and wording. */
export function codeIn(content: string): string[] {
  return [...content.matchAll(CODE)].map(([, block, line]) => block ?? line);
}

/** A spoiler. Bars in the text would end it early, and a list's number would break out of it. */
export function covered(markdown: string): string {
  return `||${markdown.replace(/\|(?=\||$)/g, "| ").replace(/^(\d+)\. /, "$1\\. ")}||`;
}

/** Discord covers a file by its name. */
export function spoilerName(name: string, isHidden: boolean | undefined): string {
  return isHidden ? `SPOILER_${name}` : name;
}
