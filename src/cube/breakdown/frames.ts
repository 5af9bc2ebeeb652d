/** The 24 ways to see a cube as having a bottom and a front, and what is built in each. */

import { lazy } from "../../core/collections.js";
import { slotNamed, slotsOf } from "../model/pieces.js";
import { FACES, type Face } from "../model/terms.js";
import { type Attitude, facings, type Moment } from "./moments.js";

export interface Frame {
  /** The face that is seen as each face, as places in FACES. */
  readonly faces: readonly number[];
  /** The piece that is seen as belonging in each slot. */
  readonly pieces: readonly number[];
}

export const allFrames = lazy((): readonly Frame[] =>
  facings().map((faces) => ({
    faces,
    pieces: slotsOf(3).map((slot) => slotNamed(slot.faces.map((face) => FACES[faces[FACES.indexOf(face)]]).join(""))),
  })),
);

/** One for each bottom. */
export const bottomFrames = lazy(() => allFrames().slice(0, FACES.length));

/** A moment, seen in a frame. */
export class View {
  constructor(
    readonly moment: Moment,
    readonly frame: Frame,
  ) {}

  attitudeOf(slot: number): Attitude {
    return this.moment.attitudes[this.frame.pieces[slot]];
  }

  /** Whether these pieces are solved relative to each other. */
  areJoined(slots: readonly number[]): boolean {
    return slots.every((slot) => this.attitudeOf(slot) === this.attitudeOf(slots[0]));
  }

  /** Whether these pieces show a face's colour in the same direction as something else does. */
  areFacing(slots: readonly number[], face: Face, other: Attitude): boolean {
    const own = this.frame.faces[FACES.indexOf(face)];
    return slots.every((slot) => facings()[this.attitudeOf(slot)][own] === facings()[other][own]);
  }
}

export function viewsOf(moments: readonly Moment[], frame: Frame): View[] {
  return moments.map((moment) => new View(moment, frame));
}
