/** What the editor says. */

import { distinctBy } from "../../../src/core/collections.js";
import { type Line, noteLines, when } from "../../../src/core/report.js";
import { BLANK, type Cube, centreIndex, gripOf, withBlanks } from "../../../src/cube/model/cube.js";
import { spotOf } from "../../../src/cube/model/diagnosis.js";
import { hasSlots } from "../../../src/cube/model/pieces.js";
import { COLOURS, type Colour, type Face } from "../../../src/cube/model/terms.js";
import { hasGrip } from "../../../src/cube/operations/report-parts.js";
import { landmarkOf } from "../../../src/cube/photo/landmarks.js";
import type { ImpossibleCube } from "../../../src/cube/problems.js";
import { inSequence } from "../../../src/locales/explain.js";
import type { CubeText } from "../../../src/locales/index.js";
import type { Entry } from "../ids/editor.js";
import { overviewLines, reminderLine } from "./editor-faults.js";
import { cubeIn, FACE_SEQUENCE, faceletsOn, isComplete, isJapanese } from "./entry.js";
import { latestFace, nextFace } from "./face-entry.js";
import type { Outlook } from "./questions.js";

export const SQUARES: Record<Colour, string> = {
  white: "⬜",
  red: "🟥",
  green: "🟩",
  yellow: "🟨",
  orange: "🟧",
  blue: "🟦",
};
/** The face that is on top while each face is held towards the user. */
const ABOVE: Record<Face, Face> = { F: "U", R: "U", B: "U", L: "U", U: "B", D: "F" };

const TAPS_SHOWN = 4;

export function entryLines(entry: Entry, problem: ImpossibleCube | undefined, text: CubeText): Line[] {
  const { editor: words } = text;
  const { cursor } = entry;
  const { size } = cubeIn(entry);
  if (problem) return cursor === undefined ? overviewLines(problem, text) : suspectLines(entry, cursor, problem, text);
  if (cursor === undefined) return isComplete(entry) ? completeLines(entry, text) : typingLines(entry, text);
  const { face, row, column } = spotOf(cursor, size);
  return [
    { text: faceHeading(face, text), style: "heading" },
    { text: holdingFor(entry, face, [], text) },
    { text: words.tap(row, column) },
    ...(entry.correcting && !hasSlots(size) ? [] : latestLines(entry, text)),
    ...(hasSlots(size) ? schemeLines(entry, text) : []),
  ];
}

export function questionLines(
  entry: Entry,
  cursor: number,
  outlook: Outlook,
  isChallenged: boolean,
  text: CubeText,
): Line[] {
  const { editor: words } = text;
  const { open } = outlook;
  const known = landmarksIn(outlook);
  const { face, row, column } = spotOf(cursor, known.size);
  return [
    ...noteLines(isChallenged ? [words.amiss(COLOURS[entry.stickers[cursor]])] : []),
    { text: words.question(face), style: "heading" },
    { text: inSequence(byCentres(known, face, text) ?? byGrip(known, face, text), text.language), style: "small" },
    { text: words.tap(row, column) },
    // Before the first answer, the lines that lead the editor say how much is in doubt.
    ...when(!isChallenged && open.length > 1 && entry.history.length > 0, {
      text: words.toGo(open.length),
      style: "small",
    }),
    ...(isChallenged
      ? []
      : latestLines({ ...entry, history: distinctBy(entry.history, ({ facelet }) => facelet) }, text)),
  ];
}

/** What to tell the grip by. An even cube's candidates may share a corner whose colours run different ways round. */
function landmarksIn({ known, fitting }: Outlook): Cube {
  const { size } = known;
  const [first, ...others] = fitting.map((stickers) => ({ size, stickers: Uint8Array.from(stickers) }));
  const landmark = first && size % 2 === 0 && landmarkOf(first);
  return landmark && others.every((other) => landmarkOf(other) === landmark) ? first : known;
}

function suspectLines(entry: Entry, cursor: number, { size, diagnosis }: ImpossibleCube, text: CubeText): Line[] {
  const { suspects } = diagnosis;
  const spot = spotOf(cursor, size);
  const place = suspects.indexOf(cursor) + 1;
  const heading = place > 0 ? text.editor.suspect(spot.face, place, suspects.length) : faceHeading(spot.face, text);
  return [
    { text: heading, style: "heading" },
    reminderLine(diagnosis, spot, text),
    { text: holdingFor(entry, spot.face, suspects, text), style: "small" },
    { text: text.editor.tap(spot.row, spot.column) },
  ];
}

function completeLines(entry: Entry, text: CubeText): Line[] {
  const isBig = !hasSlots(cubeIn(entry).size);
  return [
    { text: text.editor.complete, style: "heading" },
    { text: text.editor.compare },
    { text: (isBig ? text.typing : text.editor).pickToCorrect, style: "small" },
    ...(isBig ? [] : latestLines(entry, text)),
  ];
}

/** The face that was just typed, and how to reach the next. */
function typingLines(entry: Entry, text: CubeText): Line[] {
  const [latest, next = "F"] = [latestFace(entry), nextFace(entry)];
  return [
    ...(latest ? [{ text: text.typing.pictured(latest), style: "small" } as const] : []),
    { text: faceHeading(next, text), style: "heading" },
    { text: holdingFor(entry, next, [], text) },
    ...schemeLines(entry, text),
  ];
}

/** Before the first tap, there is room to ask about the scheme. */
function schemeLines(entry: Entry, text: CubeText): Line[] {
  const isAsked = entry.history.length === 0 && cubeIn(entry).size % 2 === 1 && !isComplete(entry);
  return when(isAsked && !isJapanese(entry), { text: text.editor.askScheme, style: "small" });
}

export function faceHeading(face: Face, text: CubeText): string {
  return text.editor.heading(face, FACE_SEQUENCE.indexOf(face) + 1);
}

/** The user may have come from any face, so each grip is told from the front, and by any centres. */
export function holdingFor(entry: Entry, face: Face, suspects: readonly number[], text: CubeText): string {
  const cube = cubeIn(entry);
  const words = text.editor;
  const isUnbegun = cube.stickers.every((colour) => colour === BLANK);
  const choosing = [words.chooseFront, ...(hasSlots(cube.size) ? [] : [text.typing.keepStill])];
  const reach = isUnbegun && face === "F" ? choosing : [words.reach[face]];
  const centres = byCentres(cube, face, text);
  if (centres) return inSequence([...(face === "F" || isComplete(entry) ? [] : reach), ...centres], text.language);
  const known = withBlanks(cube, suspects);
  // A whole cube may have come from photos, whose user has never chosen a front.
  if (isComplete(entry)) return inSequence(byGrip(known, face, text), text.language);
  if (hasSlots(cube.size)) return inSequence(reach, text.language);
  // On a big cube without centres to go by, the front is easily lost.
  const tipped = face === "U" || face === "D" ? [text.typing.frontNow[face]] : [];
  return inSequence([...byTopRow(known, text), ...reach, ...tipped], text.language);
}

function byTopRow({ size, stickers }: Cube, text: CubeText): string[] {
  const row = faceletsOn(size, "F")
    .slice(0, size)
    .map((facelet) => stickers[facelet]);
  return row.includes(BLANK) ? [] : [text.typing.frontIs(squaresOf(row))];
}

function squaresOf(colours: readonly number[]): string {
  return colours.map((colour) => SQUARES[COLOURS[colour]]).join("");
}

function byCentres({ size, stickers }: Cube, face: Face, text: CubeText): string[] | undefined {
  const [facing, above] = [face, ABOVE[face]].map((which) => COLOURS[stickers[centreIndex(size, which)]]);
  return size % 2 === 1 && facing && above ? [text.editor.centres(facing, above)] : undefined;
}

function byGrip(known: Cube, face: Face, text: CubeText): string[] {
  if (face === "F" && known.stickers.every((colour) => colour === BLANK)) return [text.editor.chooseFront];
  if (!hasGrip(known)) return [text.editor.asPictured];
  const grip = gripOf(known);
  const start = grip.by === "corner" ? text.editor.corner(grip) : text.editor.centres(grip.front, grip.top);
  return [start, ...(face === "F" ? [] : [text.editor.reach[face]])];
}

function latestLines({ stickers, history }: Entry, text: CubeText): Line[] {
  const tapped = history.map(({ facelet }) => stickers[facelet]);
  return tappedLines(tapped, text);
}

/** The latest taps show at once that one was lost. */
export function tappedLines(colours: readonly number[], { editor: words }: CubeText): Line[] {
  return when(colours.length > 0, { text: words.latest(squaresOf(colours.slice(-TAPS_SHOWN))), style: "small" });
}
