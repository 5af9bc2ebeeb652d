/** What the editor says. */

import { type Line, when } from "../../src/core/report.js";
import { inSequence } from "../../src/core/text.js";
import { BLANK, type Cube, centreIndex, withBlanks } from "../../src/cube/model/cube.js";
import { faceletsOf } from "../../src/cube/model/geometry.js";
import { COLOURS, type Colour, type Face } from "../../src/cube/model/terms.js";
import { holdingOf } from "../../src/cube/operations/report-parts.js";
import type { ImpossibleCube } from "../../src/cube/problems.js";
import { explainImpossible } from "../../src/cube/text/explain.js";
import type { CubeText } from "../../src/cube/text/index.js";
import type { Entry } from "./controls.js";
import { cubeIn, FACE_SEQUENCE, isComplete, isJapanese } from "./entry.js";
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
  return [
    ...(problem ? faultLines(problem, words.pickToCorrect, text) : []),
    ...(cursor === undefined ? [] : cursorLines(entry, cursor, problem?.diagnosis.suspects ?? [], text)),
    ...when(isDone, { text: words.complete, style: "heading" }),
    ...when(isDone && cursor === undefined, { text: words.pickToCorrect }),
    ...latestLines(entry, text),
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

/** The user may have come from any face, so each grip is told from the front, and by any centres. */
function cursorLines(entry: Entry, cursor: number, suspects: readonly number[], text: CubeText): Line[] {
  const cube = cubeIn(entry);
  const { face, row, column } = faceletsOf(cube.size)[cursor];
  const words = text.editor;
  const centres = byCentres(cube, face, text);
  const isUnbegun = cube.stickers.every((colour) => colour === BLANK);
  const reach = isUnbegun && face === "F" ? words.chooseFront : words.reach[face];
  // A whole cube may have come from photos, whose user has never chosen a front.
  const uncentred = isComplete(entry) ? byGrip(withBlanks(cube, suspects), face, text) : [reach];
  const holding = centres ? [...(face === "F" ? [] : [reach]), ...centres] : uncentred;
  return [
    { text: words.heading(face, FACE_SEQUENCE.indexOf(face) + 1), style: "heading" },
    { text: inSequence(holding, text.language) },
    { text: words.tap(row + 1, column + 1) },
  ];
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
  const latest = colours.slice(-TAPS_SHOWN).map((colour) => SQUARES[COLOURS[colour]]);
  return when(latest.length > 0, { text: words.latest(latest.join("")), style: "small" });
}
