/** How a blindfolded solver starts on a 2x2x2 or 3x3x3. */

import { heldPieces } from "../cases/layers.js";
import { applyMoves, type Cube, type Scheme } from "../model/cube.js";
import { faceletsOf } from "../model/geometry.js";
import type { Move } from "../model/move.js";
import {
  CORNER_COUNT,
  type Pieces,
  parityOf,
  pieceOf,
  schemeOf,
  slotNamed,
  slotsOf,
  twistOf,
} from "../model/pieces.js";
import { ROTATIONS } from "../model/regrips.js";

/** A sticker's place: its name, such as `RUF` with its own face first, and its letter in the Speffz scheme. */
interface Target {
  readonly name: string;
  readonly letter: string;
}

export interface Tracing {
  readonly kind: "corners" | "edges";
  readonly buffer: string;
  /** The first cycle only. After it, the solver may break into any other. */
  readonly targets: readonly Target[];
}

interface Memo {
  /** Leads to the grip that the memo is for. A 2x2x2 has its bottom back left corner solved there. */
  readonly rotation: readonly Move[];
  readonly tracings: readonly Tracing[];
  readonly hasParity: boolean;
}

const BUFFERS = [
  { kind: "corners", buffer: "UFR" },
  { kind: "edges", buffer: "UF" },
] as const;

/** Takes a real cube, and the colours that its faces are to have. */
export function memoOf(cube: Cube, scheme: Scheme): Memo {
  const rotation = ROTATIONS.find((moves) => `${schemeOf(applyMoves(cube, moves))}` === `${scheme}`) as Move[];
  const pieces = heldPieces(applyMoves(cube, rotation));
  const tracings = BUFFERS.filter(({ buffer }) => slotNamed(buffer) < pieces.length).map((start) => ({
    ...start,
    targets: firstCycle(pieces, slotNamed(start.buffer)),
  }));
  return { rotation, tracings, hasParity: parityOf(pieces.slice(0, CORNER_COUNT)) === 1 };
}

function firstCycle(pieces: Pieces, buffer: number): Target[] {
  const sides = slotsOf(3)[buffer].faces.length;
  const targets: Target[] = [];
  for (let slot = buffer, side = 0; pieceOf(pieces[slot]) !== buffer; ) {
    [slot, side] = [pieceOf(pieces[slot]), (side + sides - twistOf(pieces[slot])) % sides];
    targets.push(targetAt(slot, side));
  }
  return targets;
}

/** Speffz letters the faces in this order, and each one's corners, or edges, clockwise from the top left. */
const SPEFFZ_FACES = "ULFRBD";
const CLOCKWISE = [0, 1, 2, 5, 8, 7, 6, 3];

function targetAt(slot: number, side: number): Target {
  const { faces, facelets } = slotsOf(3)[slot];
  const { face, row, column } = faceletsOf(3)[facelets[side]];
  const others = [..."UDFBRL"].filter((other) => other !== face && faces.some((own) => own === other));
  const place = 4 * SPEFFZ_FACES.indexOf(face) + (CLOCKWISE.indexOf(3 * row + column) >> 1);
  return { name: face + others.join(""), letter: String.fromCharCode("A".charCodeAt(0) + place) };
}
