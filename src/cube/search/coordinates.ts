import type { View } from "../../twisty/search/space.js";
import { CORNER_COUNT, type Pieces, pieceOf, slotNamed, slotsOf, twistOf } from "../model/pieces.js";

/** Any slot, with any of three twists. */
const PLACES_OF_A_PIECE = 3 * slotsOf(3).length;

/** Where each of the named pieces is, and how it is twisted. */
export function places(...names: string[]): View {
  const wanted = names.map(slotNamed);
  return (pieces) =>
    wanted.reduce((key, piece) => {
      const slot = pieces.findIndex((entry) => pieceOf(entry) === piece);
      return key * PLACES_OF_A_PIECE + slot * 3 + twistOf(pieces[slot]);
    }, 0);
}

/** Where the named corners are and how they are twisted, without telling them apart. */
export function placesOfAny(...names: string[]): View {
  const wanted = names.map(slotNamed);
  return (pieces) =>
    pieces.reduce((key, entry) => key * 4 + (wanted.includes(pieceOf(entry)) ? 1 + twistOf(entry) : 0), 0);
}

export function cornerOrder(pieces: Pieces): number {
  let key = 0;
  for (let slot = 0; slot < CORNER_COUNT; slot++) key = key * CORNER_COUNT + pieceOf(pieces[slot]);
  return key;
}

export function cornerTwists(pieces: Pieces): number {
  let key = 0;
  for (let slot = 0; slot < CORNER_COUNT; slot++) key = key * 3 + twistOf(pieces[slot]);
  return key;
}

/** Which edges are flipped, in the sense that only quarter turns of F and B flip any. */
export function edgeFlips(pieces: Pieces): number {
  return pieces.slice(CORNER_COUNT).reduce((key, entry) => key * 2 + twistOf(entry), 0);
}
