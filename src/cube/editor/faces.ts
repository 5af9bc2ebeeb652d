/** A big cube being entered a face at a time. Between two faces, its entry has no cursor. */

import { COMMON_SCHEMES } from "../assembly/schemes.js";
import { hasRealPieces } from "../assembly/typed.js";
import { BLANK, type Cube, centreIndex, isFixedCentre, withBlanks } from "../model/cube.js";
import { faceletsOf } from "../model/geometry.js";
import { hasSlots } from "../model/pieces.js";
import type { Face } from "../model/terms.js";
import { type Draft, type Entry, openDoubts } from "./draft.js";
import { cubeIn, FACE_SEQUENCE, faceletsOn, isComplete, paint } from "./entry.js";

/** Where there are doubts, the editor asks for single stickers. */
export function goesByFace(draft: Draft): boolean {
  return !openDoubts(draft) && !hasSlots(cubeIn(draft.entry).size);
}

export function isBetweenFaces(draft: Draft): boolean {
  return goesByFace(draft) && draft.entry.cursor === undefined;
}

export function stickersOn(entry: Entry, face: Face): number[] {
  return faceletsOn(cubeIn(entry).size, face).map((facelet) => entry.stickers[facelet]);
}

/** A fixed centre doesn't count, since an entry starts with those. */
export function isBegun(entry: Entry, face: Face): boolean {
  return movingFacelets(entry, face).some((facelet) => entry.stickers[facelet] !== BLANK);
}

export function nextFace(entry: Entry): Face | undefined {
  return FACE_SEQUENCE.find((face) => stickersOn(entry, face).includes(BLANK));
}

/** The face that was just changed, for its user to compare. A cube that has been checked is shown whole. */
export function latestFace(entry: Entry): Face | undefined {
  const latest = entry.history.at(-1);
  if (!latest || (entry.checked && isComplete(entry))) return undefined;
  return faceletsOf(cubeIn(entry).size)[latest.facelet].face;
}

export function centreOf(entry: Entry, face: Face): number {
  const { size } = cubeIn(entry);
  return size % 2 === 1 ? entry.stickers[centreIndex(size, face)] : BLANK;
}

/** An unexpected centre means another grip or scheme, so the centres of the faces still to come are cleared. */
export function withFace(entry: Entry, face: Face, stickers: readonly number[]): Entry {
  const { size } = cubeIn(entry);
  const facelets = faceletsOn(size, face);
  const painted = facelets.reduce((sofar, facelet, index) => paint(sofar, facelet, stickers[index]), entry);
  const toCome = FACE_SEQUENCE.filter((other) => other !== face && !isBegun(entry, other));
  const assumed =
    centreOf(painted, face) === centreOf(entry, face) ? [] : toCome.map((other) => centreIndex(size, other));
  return {
    ...painted,
    stickers: [...withBlanks(cubeIn(painted), assumed).stickers],
    cursor: undefined,
    correcting: false,
  };
}

/**
 * If the latest face makes a piece impossible in every common scheme, lists each face that could be the only wrong one.
 * A piece has stickers on several faces, and the latest is no likelier to be wrong than the others.
 */
export function clashingFaces(entry: Entry, latest: Face): Face[] {
  const cube = cubeIn(entry);
  const fits = (each: Cube): boolean => COMMON_SCHEMES.some(({ colours }) => hasRealPieces(each, colours));
  const fitsWithout = (face: Face): boolean => fits(withBlanks(cube, movingFacelets(entry, face)));
  return !fits(cube) && fitsWithout(latest) ? FACE_SEQUENCE.filter(fitsWithout) : [];
}

function movingFacelets(entry: Entry, face: Face): number[] {
  const { size } = cubeIn(entry);
  return faceletsOn(size, face).filter((facelet) => !isFixedCentre(facelet, size));
}
