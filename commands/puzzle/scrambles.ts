/** `/puzzle scramble`. A set that is too long for one message comes a page at a time, and whole as a file. */

import type { Line } from "../../src/core/report.js";
import { type File, type Message, type SlowReply, slowReply } from "../../src/discord/answer.js";
import { puzzleText } from "../../src/locales/index.js";
import { MOST_SCRAMBLES } from "../../src/wca/events.js";
import {
  type Scrambled,
  type ScrambleRequest,
  scramble,
  scramblesReport,
  withScrambles,
} from "../../src/wca/operations/scramble.js";
import { unknownControl } from "../shared/controls/codec.js";
import { button, buttonRows } from "../shared/controls/components.js";
import { type IdFor, pagingRows, type Stepping } from "../shared/controls/stepping.js";
import { onControl } from "../shared/define.js";
import { type Display, displayFor, displayOfRevision } from "../shared/display.js";
import { messageOf } from "../shared/message.js";
import { runAndReply, subcommandFor } from "../shared/operation.js";
import { keepingByline, shareButton } from "../shared/share.js";
import { scrambleControl } from "./ids.js";

export const scrambleCommand = subcommandFor(scramble, (values, display) =>
  scramblesReply(scramble.check(values), display),
);

function scramblesReply(request: ScrambleRequest, display: Display): SlowReply {
  return runAndReply(scramble, request, display, (scrambled) => pageOf(scrambled, 0, display));
}

export const scrambleHandler = onControl(scrambleControl, ({ page, button, ...asked }, use) => {
  const request = scramble.check(asked);
  // A set that others are using stays as it is, so new scrambles get a message of their own.
  if (button === "another") return scramblesReply(request, displayFor({ private: true }, use));
  const file = use.message?.attachments.find(({ filename }) => filename.endsWith(".txt")) ?? unknownControl();
  const display = displayOfRevision(use, false);
  return slowReply(display.placement, async (services) => {
    const scrambles = scramblesIn(await services.download(file));
    if (scrambles.length !== request.count) return unknownControl();
    return keepingByline(pageOf(await withScrambles(request, scrambles), page, display), use, display);
  });
});

/** The characters of a message that are left for scrambles, and those that each takes beside its moves. */
const ROOM = { all: 1600, each: 14 };

/** Pages are as even as they can be. */
export function pageSizeOf(scrambles: readonly string[], room = ROOM.all): number {
  const longest = Math.max(...scrambles.map(({ length }) => length));
  const most = Math.min(Math.floor(room / (longest + ROOM.each)), MOST_SCRAMBLES);
  return Math.ceil(scrambles.length / Math.ceil(scrambles.length / most));
}

function pageOf(scrambled: Scrambled, page: number, display: Display): Message {
  const { event, count, palette, scrambles } = scrambled;
  const { language } = display;
  const text = puzzleText(language);
  const size = pageSizeOf(scrambles);
  const [from, to] = [page * size, Math.min((page + 1) * size, count)];
  if (from >= count) return unknownControl();
  const report = scramblesReport(scrambled, from, to, language);
  const another = scrambleControl.idFor({ event, count, palette, page: 0, button: "another" });
  const buttons = buttonRows(button(text.another, another), shareButton(display));
  if (size === count) return messageOf(report, display, buttons);

  const name = `${event}-scrambles.txt`;
  const inFile = ` ${text.report.allInFile(name)}`;
  const where: Line = { text: text.report.page(from + 1, to, count) + inFile, style: "small" };
  const idFor: IdFor<Stepping> = ({ step, button }) =>
    scrambleControl.idFor({ event, count, palette, page: step, button });
  const paging = pagingRows(page, Math.ceil(count / size), idFor, language);
  const message = messageOf({ ...report, lines: [...report.lines, where] }, display, [...paging, ...buttons]);
  const file: File = { name, data: fileOf(scrambles), mention: [inFile, ""], label: "", answersControls: true };
  return { ...message, files: [...message.files, file] };
}

function fileOf(scrambles: readonly string[]): Uint8Array {
  return Buffer.from(scrambles.map((moves, index) => `${index + 1}. ${moves}\n`).join(""));
}

function scramblesIn(file: Uint8Array): string[] {
  return new TextDecoder()
    .decode(file)
    .split(/^\d+\. /m)
    .slice(1)
    .map((moves) => moves.trim());
}
