import { requestFor } from "../../src/core/operation.js";
import { ifReadable } from "../../src/core/problem.js";
import { formatMoves, type Move } from "../../src/cube/model/move.js";
import type { Note } from "../../src/cube/model/notes.js";
import { SIZES } from "../../src/cube/model/terms.js";
import { hasLayout } from "../../src/cube/notation/lines.js";
import { readMoves } from "../../src/cube/notation/read.js";
import { outsideComments } from "../../src/cube/notation/sources.js";
import { spellOut } from "../../src/cube/notation/spellings.js";
import { check } from "../../src/cube/operations/check.js";
import type { Attempt } from "../../src/cube/operations/checked.js";
import { solve } from "../../src/cube/operations/solve.js";
import { turn } from "../../src/cube/operations/turn.js";
import { explainNotes } from "../../src/cube/text/explain.js";
import { type Message, type SlowReply, slowReply } from "../../src/discord/answer.js";
import type { ControlUse } from "../../src/discord/interaction.js";
import { cubeText, LANGUAGES } from "../../src/locales/index.js";
import { unknownControl } from "../shared/controls/packing.js";
import { onControl } from "../shared/define.js";
import { type Display, displayOfRevision } from "../shared/display.js";
import { notesIn } from "../shared/message.js";
import { keepingByline } from "../shared/share.js";
import { checkReply } from "./check.js";
import { writtenIn } from "./from-message/own-solve.js";
import { type Resizable, sizeMenu } from "./ids/results.js";
import { solutionReply } from "./solution.js";
import { turnReply } from "./turn.js";

/** Does the same again on a cube of another size. */
export const sizeMenuHandler = onControl(sizeMenu, (state, use) => {
  const size = SIZES.find((offered) => String(offered) === use.values[0]) ?? unknownControl();
  const display = displayOfRevision(use, state.spoiler);
  const { work } = redo(state, size, notesFor(state, size, use), use, display);
  return slowReply(display.placement, async (services) => {
    const { message } = await work(services);
    return keepingByline(keepingMenu(message, use), use, display);
  });
});

function redo(
  { task, moves, solution, metric, palette }: Resizable,
  size: number,
  notes: Note[],
  { message }: ControlUse,
  display: Display,
): SlowReply {
  const scramble = writtenFor(size, moves);
  const revised = <Input extends { readonly notes: readonly Note[] }>(input: Input): Input => ({
    ...input,
    sizeAssumed: true,
    notes: [...notes, ...input.notes.filter(isOfThisSize)],
  });
  if (task === "turn") return turnReply(revised(requestFor(turn, { moves: scramble, size, palette })), display);
  if (task === "check") {
    // The menu holds the moves alone. Their lines, their comments and the time are read back from the message.
    const { typed = "", time } = message ? writtenIn(message) : {};
    const attemptWith = (written: string): Attempt =>
      requestFor(check, { scramble, solution: written, time, size, palette });
    const exact = attemptWith(writtenFor(size, solution));
    const laidOut =
      hasLayout(typed) && ifReadable(() => attemptWith(outsideComments(typed, (part) => narrowedFor(size, part))));
    // On another size, the same text may be read as other moves.
    const isSame = laidOut && formatMoves(laidOut.solution) === formatMoves(exact.solution);
    return checkReply(revised(isSame ? laidOut : exact), display);
  }
  const request = requestFor(solve, {
    scramble,
    size,
    method: task === "beginner" ? task : undefined,
    metric,
    palette,
  });
  return solutionReply({ ...request, input: revised(request.input) }, display);
}

function writtenFor(size: number, moves: readonly Move[]): string {
  return narrowedFor(size, spellOut(moves, size));
}

/** `r` was read as `Rw`, but on a 2x2x2 it is the face turn. */
function narrowedFor(size: number, text: string): string {
  return size === 2 ? text.replace(/(?<!\d)([URFDLB])w/g, (_, face: string) => face.toLowerCase()) : text;
}

/** Notes that are made afresh for each size. The others are about text that only the first reply saw. */
function isOfThisSize({ code }: Note): boolean {
  return code === "even-slice" || code === "qtm-counted";
}

function notesFor({ moves, solution }: Resizable, size: number, { message }: ControlUse): Note[] {
  const texts = [
    [formatMoves(moves), "scramble"],
    [formatMoves(solution), "solution"],
  ] as const;
  const withNoSize = ifReadable(() => readMoves(texts, undefined))?.notes ?? [];
  const afresh: Note[] = [
    { code: "even-slice" },
    { code: "wide-as-face" },
    { code: "qtm-counted" },
    { code: "backwards" },
  ];
  const stale = LANGUAGES.flatMap((language) => explainNotes(afresh, cubeText(language)));
  // A note that names a size says how the first one was chosen.
  const carried = notesIn(message?.content ?? "").filter((text) => !stale.includes(text) && !/(\d)x\1x\1/.test(text));
  const losesLayout =
    solution.length > 0 && message?.attachments.some(({ filename }) => filename.endsWith("solution.txt"));
  const losesWidth = [moves, solution].some((part) => narrowedFor(size, formatMoves(part)) !== formatMoves(part));
  return [
    ...withNoSize.filter((note) => note.code === "size-assumed" && note.size === size),
    ...carried.map((text): Note => ({ code: "carried", text })),
    ...(losesLayout ? [{ code: "layout-dropped" } as const] : []),
    ...(losesWidth ? [{ code: "wide-as-face" } as const] : []),
  ];
}

/** The menu keeps the moves as they were first read. */
function keepingMenu(revised: Message, { customId }: ControlUse): Message {
  const rows = revised.rows.map((row) => ({
    ...row,
    components: row.components.map((control) =>
      "custom_id" in control && control.custom_id.startsWith(sizeMenu.prefix)
        ? { ...control, custom_id: customId }
        : control,
    ),
  }));
  return { ...revised, rows };
}
