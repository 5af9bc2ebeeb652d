/** What the editor says. */

import { type Line, when } from "../../src/core/report.js";
import { inSequence } from "../../src/core/text.js";
import { BLANK, type Cube, centreIndex, withBlanks } from "../../src/cube/model/cube.js";
import { faceletsOf } from "../../src/cube/model/geometry.js";
import { hasSlots } from "../../src/cube/model/pieces.js";
import { COLOURS, type Colour, type Face } from "../../src/cube/model/terms.js";
import { hasGrip, holdingOf } from "../../src/cube/operations/report-parts.js";
import type { ImpossibleCube } from "../../src/cube/problems.js";
import { explainImpossible } from "../../src/cube/text/explain.js";
import type { CubeText } from "../../src/cube/text/index.js";
import type { Entry } from "./controls.js";
import { cubeIn, FACE_SEQUENCE, faceletsOn, isComplete, isJapanese } from "./entry.js";
import { latestFace, nextFace } from "./face-entry.js";
import { isLatestAmiss, type Outlook } from "./questions.js";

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
  const isDone = isComplete(entry) && !problem;
  const isBig = !hasSlots(cubeIn(entry).size);
  const { pickToCorrect } = isBig ? text.typing : words;
  const isBetweenFaces = isBig && cursor === undefined;
  return [
    ...(problem ? faultLines(problem, pickToCorrect, text) : []),
    ...(cursor === undefined ? [] : cursorLines(entry, cursor, problem?.diagnosis.suspects ?? [], text)),
    ...(isBetweenFaces ? typingLines(entry, text) : []),
    ...when(isDone, { text: words.complete, style: "heading" }),
    ...when(isDone && cursor === undefined, { text: pickToCorrect }),
    ...(isBetweenFaces || (isBig && entry.correcting) ? [] : latestLines(entry, text)),
    // Before the first tap, there is room to ask about the scheme.
    ...when(entry.history.length === 0 && cubeIn(entry).size % 2 === 1 && !isComplete(entry) && !isJapanese(entry), {
      text: words.askScheme,
      style: "small",
    }),
  ];
}

export function questionLines(entry: Entry, cursor: number, { open, fitting }: Outlook, text: CubeText): Line[] {
  const { editor: words } = text;
  const known = cubeIn(entry);
  const { face, row, column } = faceletsOf(known.size)[cursor];
  return [
    ...when(isLatestAmiss(entry), { text: words.amiss, style: "note" }),
    { text: fitting.length > 1 ? words.whichCube(face) : words.question(face, open.length), style: "heading" },
    { text: inSequence(byCentres(known, face, text) ?? byGrip(known, face, text), text.language) },
    { text: words.tap(row + 1, column + 1) },
    ...latestLines(entry, text),
  ];
}

/** Why a cube is impossible, and what to do where no suspect is marked. */
export function faultLines(problem: ImpossibleCube, unmarked: string | undefined, text: CubeText): Line[] {
  const advice = problem.diagnosis.suspects.length > 0 ? text.advice.marked : unmarked;
  return [{ text: explainImpossible(problem, text, "in a chat") }, ...(advice ? [{ text: advice }] : [])];
}

function cursorLines(entry: Entry, cursor: number, suspects: readonly number[], text: CubeText): Line[] {
  const { face, row, column } = faceletsOf(cubeIn(entry).size)[cursor];
  const words = text.editor;
  const place = suspects.indexOf(cursor) + 1;
  return [
    { text: faceHeading(face, text), style: "heading" },
    { text: holdingFor(entry, face, suspects, text) },
    { text: words.tap(row + 1, column + 1) },
    ...when(place > 0 && suspects.length > 1, { text: words.suspect(place, suspects.length), style: "small" }),
  ];
}

/** The face that was just typed, and how to reach the next. */
function typingLines(entry: Entry, text: CubeText): Line[] {
  const [latest, next] = [latestFace(entry), nextFace(entry)];
  const pictured = latest ? [{ text: text.typing.pictured(latest) }] : [];
  if (!next) return pictured;
  return [
    ...pictured,
    { text: faceHeading(next, text), style: "heading" },
    { text: holdingFor(entry, next, [], text) },
    { text: text.typing.prompt(cubeIn(entry).size) },
  ];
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
  if (centres) return inSequence([...(face === "F" ? [] : reach), ...centres], text.language);
  const known = withBlanks(cube, suspects);
  // A whole cube may have come from photos, whose user has never chosen a front.
  const uncentred = isComplete(entry) ? byGrip(known, face, text) : reach;
  if (hasSlots(cube.size)) return inSequence(uncentred, text.language);
  // On a big cube without centres to go by, the front is easily lost.
  const front = isComplete(entry) && hasGrip(known) ? [] : byTopRow(known, text);
  const tipped = face === "U" || face === "D" ? [text.typing.frontNow[face]] : [];
  return inSequence([...front, ...uncentred, ...tipped], text.language);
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
  return [holdingOf(known, text), ...(face === "F" ? [] : [text.editor.reach[face]])];
}

function latestLines({ stickers, history }: Entry, text: CubeText): Line[] {
  const tapped = history.map(({ facelet }) => stickers[facelet]);
  return tappedLines(tapped, text);
}

/** The latest taps show at once that one was lost. */
export function tappedLines(colours: readonly number[], { editor: words }: CubeText): Line[] {
  return when(colours.length > 0, { text: words.latest(squaresOf(colours.slice(-TAPS_SHOWN))), style: "small" });
}
