/** A cube being entered sticker by sticker, and what each tap does to it. */

import { TurnwiseError } from "../../core/problem.js";
import { placeIn } from "../../core/typed-text.js";
import { BLANK, type Cube, centreColours, isFixedCentre, type Scheme, solvedCube } from "../model/cube.js";
import { faceletsOf } from "../model/geometry.js";
import { hasSlots } from "../model/pieces.js";
import { COLOURS, FACES, type Face } from "../model/terms.js";
import { diagnose } from "../stickers/diagnose.js";
import { COLOUR_ORDER, faceletsInOrder } from "../stickers/layout.js";
import { COLOUR_LETTERS, labelledFaces, lettersIn, stickerText } from "../stickers/letters.js";
import { readState } from "../stickers/state.js";
import type { Entry } from "./draft.js";

/** Undo can take back every sticker of a 3x3x3. An editor's controls have room for no more. */
export const MOST_UNDONE = 48;

/** The four sides come first, because the same turn of the cube leads from each to the next. */
export const FACE_SEQUENCE = [...COLOUR_ORDER] as Face[];

export function cubeIn({ stickers }: Entry): Cube {
  return { size: Math.sqrt(stickers.length / FACES.length), stickers: Uint8Array.from(stickers) };
}

export function cursorFace(entry: Entry): Face | undefined {
  return entry.cursor === undefined ? undefined : faceletsOf(cubeIn(entry).size)[entry.cursor].face;
}

export function faceletsOn(size: number, face: Face): number[] {
  return faceletsInOrder(COLOUR_ORDER, size).filter((facelet) => faceletsOf(size)[facelet].face === face);
}

/** Every facelet, face by face from this one on. */
export function faceletsFrom(size: number, from: Face): number[] {
  const start = FACE_SEQUENCE.indexOf(from);
  return [...FACE_SEQUENCE.slice(start), ...FACE_SEQUENCE.slice(0, start)].flatMap((face) => faceletsOn(size, face));
}

export function blankEntry(size: number, scheme: Scheme): Entry {
  const stickers = [...solvedCube(size, scheme).stickers].map((colour, at) =>
    isFixedCentre(at, size) ? colour : BLANK,
  );
  return { stickers, cursor: faceletsOn(size, "F")[0], correcting: false, checked: false, history: [] };
}

/** An entry for a complete cube, with the cursor on the first sticker that may be wrong, if there is one. */
export function entryOf({ stickers }: Cube): Entry {
  return atNextSuspect({ stickers: [...stickers], cursor: undefined, correcting: true, checked: true, history: [] });
}

/** A whole cube with its faults shown, and no sticker picked yet. */
export function atOverview(entry: Entry): Entry {
  return { ...entry, cursor: undefined, correcting: true, checked: true };
}

export function isComplete({ stickers }: Entry): boolean {
  return !stickers.includes(BLANK);
}

export function suspectsIn(entry: Entry): readonly number[] {
  return (isComplete(entry) && diagnose({ cube: cubeIn(entry) })?.suspects) || [];
}

export function atNextSuspect(entry: Entry): Entry {
  const suspects = suspectsIn(entry);
  const cursor = suspects[(suspects.indexOf(entry.cursor ?? -1) + 1) % suspects.length];
  return { ...entry, cursor, correcting: true, checked: true };
}

export function atSticker(entry: Entry, facelet: number): Entry {
  return { ...entry, cursor: facelet, correcting: true };
}

/** Moves the cursor to the face's first blank or, if it has none, to its first sticker. */
export function atFace(entry: Entry, face: Face): Entry {
  const facelets = faceletsOn(cubeIn(entry).size, face);
  const cursor = facelets.find((facelet) => entry.stickers[facelet] === BLANK) ?? facelets[0];
  return { ...entry, cursor, correcting: false };
}

export function tap(entry: Entry, colour: number): Entry {
  const { cursor, correcting } = entry;
  if (cursor === undefined) return entry;
  const { size } = cubeIn(entry);
  const { face } = faceletsOf(size)[cursor];
  const painted = paint(entry, cursor, colour);
  // The rest of a big cube is typed, so a correction leads back to the form.
  if (correcting && !hasSlots(size)) return { ...painted, cursor: undefined, correcting: false };
  const next = faceletsOn(size, face).find((facelet) => facelet > cursor && !isFixedCentre(facelet, size));
  return correcting || next === undefined ? atNextBlank(painted, face) : { ...painted, cursor: next };
}

const [WHITE, YELLOW, BLUE] = (["white", "yellow", "blue"] as const).map((colour) => COLOURS.indexOf(colour));

/** Judged by the centres. An even cube has none, so it must be solved. */
export function hasBlueOppositeWhite(cube: Cube): boolean {
  const centres = centreColours(cube);
  return centres[(centres.indexOf(WHITE) + 3) % 6] === BLUE;
}

export function isJapanese(entry: Entry): boolean {
  return hasBlueOppositeWhite(cubeIn(entry));
}

/** The Japanese scheme is the standard one with blue and yellow swapped. */
export function inOtherColours(colour: number): number {
  return colour === BLUE ? YELLOW : colour === YELLOW ? BLUE : colour;
}

export function inOtherScheme(entry: Entry): Entry {
  const { size } = cubeIn(entry);
  return {
    ...entry,
    stickers: entry.stickers.map((colour, at) => (isFixedCentre(at, size) ? inOtherColours(colour) : colour)),
  };
}

export function undo(entry: Entry): Entry {
  const last = entry.history.at(-1);
  if (!last) return entry;
  const stickers = entry.stickers.with(last.facelet, last.was);
  const correcting = entry.correcting && last.was !== BLANK;
  return { ...entry, stickers, cursor: last.facelet, correcting, history: entry.history.slice(0, -1) };
}

/** Fills in whole faces: labelled ones, all six, or as many as there are from `from` on. */
export function typeFaces(entry: Entry, typed: string, from: Face): Entry {
  const { size } = cubeIn(entry);
  const text = stickerText(typed);
  const labelled = labelledFaces(text);
  if (!labelled && lettersIn(text).length === entry.stickers.length) {
    return atNextBlank(
      [...readState(typed).cube.stickers].reduce((sofar, colour, at) => paint(sofar, at, colour), entry),
      from,
    );
  }
  let filled = entry;
  for (const [face, letters] of labelled ?? consecutiveFaces(lettersIn(text), size * size, from)) {
    if (letters.length !== size * size) {
      throw new TurnwiseError({ code: "bad-face", face, count: letters.length, expected: size * size });
    }
    faceletsOn(size, face).forEach((facelet, index) => {
      filled = paint(filled, facelet, colourOf(letters, index));
    });
  }
  return atNextBlank(filled, from);
}

/** Whether a text says itself which faces it is for, by labels or by holding all six. */
export function namesItsFaces(entry: Entry, typed: string): boolean {
  const text = stickerText(typed);
  return labelledFaces(text) !== undefined || lettersIn(text).length === entry.stickers.length;
}

/** The last face gets all the remaining letters, so that a surplus is refused instead of being dropped. */
function consecutiveFaces(letters: string, area: number, from: Face): [Face, string][] {
  const faces = FACE_SEQUENCE.slice(FACE_SEQUENCE.indexOf(from)).slice(
    0,
    Math.max(Math.round(letters.length / area), 1),
  );
  return faces.map((face, index) => [
    face,
    letters.slice(index * area, index < faces.length - 1 ? (index + 1) * area : undefined),
  ]);
}

function colourOf(letters: string, index: number): number {
  const colour = COLOUR_LETTERS.indexOf(letters[index]);
  if (colour >= 0) return colour;
  throw new TurnwiseError({ code: "bad-sticker", found: letters[index], place: placeIn(letters, index) });
}

export function paint(entry: Entry, facelet: number, colour: number): Entry {
  const history = [...entry.history, { facelet, was: entry.stickers[facelet] }].slice(-MOST_UNDONE);
  return { ...entry, stickers: entry.stickers.with(facelet, colour), history };
}

export function atNextBlank(entry: Entry, from: Face): Entry {
  const cursor = faceletsFrom(cubeIn(entry).size, from).find((facelet) => entry.stickers[facelet] === BLANK);
  return { ...entry, cursor, correcting: false };
}
