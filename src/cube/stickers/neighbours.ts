/** What the stickers around one say about it, on a cube that is partly solved. */

import { range } from "../../core/collections.js";
import { type Cube, faceletIndex } from "../model/cube.js";
import { faceletsOf } from "../model/geometry.js";

/** Whether all the pieces along an edge look like the one that has these two facelets. */
export function isEdgeOfOnePiece({ size, stickers }: Cube, piece: readonly number[], withCorners = false): boolean {
  const places = withCorners ? range(size) : range(size).slice(1, -1);
  return piece.every((facelet) => {
    const { face, row, column } = faceletsOf(size)[facelet];
    const isAlongRow = row === 0 || row === size - 1;
    return places
      .map((place) => (isAlongRow ? faceletIndex(size, face, row, place) : faceletIndex(size, face, place, column)))
      .every((other) => stickers[other] === stickers[facelet]);
  });
}
