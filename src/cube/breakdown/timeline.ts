/**
 * A solve, turn by turn. Each piece is known by its attitude: the turn of the whole cube that would carry it from its
 * home to where it is. Pieces with the same attitude are solved relative to each other, wherever they are, so nothing
 * here depends on the grip, or on whether a wide move or a slice has carried the centres along.
 */

import { lazy, memoise, range } from "../../core/collections.js";
import { applyMoves, type Cube, centreColours, centreIndex, faceOf, type Scheme } from "../model/cube.js";
import { countMoves, type Move, turnsOf } from "../model/move.js";
import { pieceOf, piecesOf, schemeOf, slotNamed, slotsOf, twistOf } from "../model/pieces.js";
import { regripsOf } from "../model/regrips.js";
import { FACES, type Face } from "../model/terms.js";

/** A place in `regripsOf`. */
export type Attitude = number;

export interface Moment {
  /** How many moves have been made, and how many of them turn a layer. */
  readonly made: number;
  readonly turns: number;
  readonly cube: Cube;
  /** Of each piece. */
  readonly attitudes: readonly Attitude[];
  /** Of a 3x3x3's centres. */
  readonly core: Attitude;
}

export interface Timeline {
  readonly solution: readonly Move[];
  /** The colours of the faces that pieces are numbered by. */
  readonly scheme: Scheme;
  /** The scrambled cube, and the cube after each turn. */
  readonly moments: readonly Moment[];
}

export function isTurn(move: Move, size: number): boolean {
  return countMoves([move], size).stm > 0;
}

export function timelineOf(scrambled: Cube, solution: readonly Move[]): Timeline {
  const scheme = schemeOf(scrambled) as Scheme;
  const moments = [momentOf(scrambled, scheme, 0, 0)];
  let cube = scrambled;
  solution.forEach((move, index) => {
    cube = applyMoves(cube, [move]);
    if (isTurn(move, cube.size)) moments.push(momentOf(cube, scheme, index + 1, moments.length));
  });
  return { solution, scheme, moments };
}

/** The other places where the turn that led to a moment could have stopped. */
export function otherStops({ solution, scheme }: Timeline, { cube, made, turns }: Moment): Moment[] {
  return turnsOf(solution[made - 1]).map((more) => momentOf(applyMoves(cube, [more]), scheme, made, turns));
}

function momentOf(cube: Cube, scheme: Scheme, made: number, turns: number): Moment {
  const slots = slotsOf(cube.size);
  const attitudes: Attitude[] = [];
  piecesOf(cube, scheme).forEach((entry, slot) => {
    const piece = pieceOf(entry);
    attitudes[piece] = attitudesByFacelet(cube.size)[piece][slots[slot].facelets[twistOf(entry)]];
  });
  return { made, turns, cube, attitudes, core: cube.size === 3 ? coreOf(cube, scheme) : 0 };
}

/** For each piece, its attitude by the facelet that its first sticker is on. */
const attitudesByFacelet = memoise((size: number) =>
  slotsOf(size).map(({ facelets: [home] }) =>
    range(6 * size * size).map((facelet) => regripsOf(size).findIndex((regrip) => regrip[home] === facelet)),
  ),
);

/** For each attitude, the face that each face has gone to. Faces are places in FACES. */
export const facings = lazy((): readonly (readonly number[])[] =>
  regripsOf(3).map((regrip) => FACES.map((face) => faceOf(regrip[centreIndex(3, face)], 3))),
);

function coreOf(cube: Cube, scheme: Scheme): Attitude {
  const centres = centreColours(cube);
  return facings().findIndex((facing) => facing.every((to, face) => centres[to] === scheme[face]));
}

/** The 24 ways to see a cube as having a bottom and a front, and what is built in each. */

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
