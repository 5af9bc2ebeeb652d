/**
 * What an answer to the editor's question does, and how it is undone. Accepting a face, or confirming a challenged
 * answer, ends by painting the step's first sticker again. That marks the step in the history, so that one Undo takes
 * back all of it.
 */

import { COMMON_SCHEMES } from "../assembly/schemes.js";
import { hasRealPieces } from "../assembly/typed.js";
import { BLANK, type Cube, faceOf } from "../model/cube.js";
import { isReal } from "../model/orbits.js";
import { type Doubts, type Draft, type Entry, openDoubts } from "./draft.js";
import { atOverview, cubeIn, cursorFace, entryOf, faceletsOn, MOST_UNDONE, paint, undo } from "./entry.js";
import { type Deduction, deduce } from "./questions.js";

/** Whether the latest answer fits no real cube. The cursor then stays until the answer is changed or repeated. */
export function isChallenged(entry: Entry, doubts: Doubts): boolean {
  const latest = entry.history.at(-1);
  if (!latest || latest.facelet !== entry.cursor || latest.was === entry.stickers[latest.facelet]) return false;
  const [before, after] = [undo(entry), entry].map((each) => deduce(each, doubts));
  if (after.fitting.length < before.fitting.length) return after.fitting.length === 0;
  const scheme = COMMON_SCHEMES.find(({ colours }) => hasRealPieces(before.known, colours));
  if (!scheme) return false;
  return after.open.length === 0 ? !isReal(after.cube) : !hasRealPieces(after.known, scheme.colours);
}

/** Paints the cursor's sticker, without moving on. A challenged answer is undone first, unless it is repeated. */
export function withAnswer(entry: Entry, doubts: Doubts, colour: number): Entry {
  const { cursor } = entry;
  if (cursor === undefined) return entry;
  const replaces = colour !== entry.stickers[cursor] && isChallenged(entry, doubts);
  return { ...paint(replaces ? undo(entry) : entry, cursor, colour), correcting: false };
}

/** The guesses that may be accepted at once: those of the face that is drawn large, the cursor's first. */
export function acceptable(entry: Entry, { cube, open, decisive }: Deduction): number[] {
  const face = cursorFace(entry);
  const guessed = face ? faceletsOn(cube.size, face).filter((facelet) => open.includes(facelet)) : [];
  const isOffered = open.length > 1 && decisive.length === 0 && guessed.every((at) => cube.stickers[at] !== BLANK);
  return isOffered ? guessed.sort((a, b) => Number(b === entry.cursor) - Number(a === entry.cursor)) : [];
}

export function withFaceAccepted(entry: Entry, doubts: Doubts): Entry {
  const deduction = deduce(entry, doubts);
  const guessed = acceptable(entry, deduction);
  return [...guessed, ...guessed.slice(0, 1)].reduce(
    (sofar, at) => paint(sofar, at, deduction.cube.stickers[at]),
    entry,
  );
}

/** A draft that shows why the cube that its answers made is impossible. The answers and doubts stay, for Undo. */
export function diagnosed(cube: Cube, draft: Draft): Draft {
  const doubts = draft.entry.history.length > 0 ? openDoubts(draft) : undefined;
  const entry = { ...entryOf(cube), history: doubts ? draft.entry.history : [] };
  return { entry: atOverview(entry), task: draft.task, doubts };
}

export function withoutLatestAnswer(entry: Entry, { guesses }: Doubts): Entry {
  const steps = entry.history.slice(-lengthOfLatestStep(entry));
  const undone = steps.reduce(undo, entry);
  if (!entry.checked || steps.at(0)?.was !== BLANK) return undone;
  // Going back from the diagnosis reopens the stickers that the answers forced. Those can't be told from answers once
  // the history has overflowed.
  const wasForced = (at: number): boolean =>
    guesses[at] !== undefined &&
    entry.history.length < MOST_UNDONE &&
    !entry.history.some(({ facelet }) => facelet === at);
  const stickers = undone.stickers.map((colour, at) => (wasForced(at) ? BLANK : colour));
  return { ...undone, stickers, checked: false };
}

function lengthOfLatestStep(entry: Entry): number {
  const { size } = cubeIn(entry);
  const [latest, ...earlier] = entry.history.toReversed();
  if (!latest || latest.was !== entry.stickers[latest.facelet]) return 1;
  const step = earlier.slice(0, earlier.findIndex(({ facelet }) => facelet === latest.facelet) + 1);
  const isOneFace = step.every(({ facelet }) => faceOf(facelet, size) === faceOf(latest.facelet, size));
  return isOneFace ? step.length + 1 : 1;
}
