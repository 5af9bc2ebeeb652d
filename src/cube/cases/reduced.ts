/** A big cube whose centres are built and whose edges are paired turns like a 3x3x3. */

import { memoise } from "../../core/collections.js";
import { type Cube, faceletIndex } from "../model/cube.js";
import { faceletsOf } from "../model/geometry.js";
import { NO_PIECE } from "../model/pieces.js";
import { heldPieces } from "./layers.js";

/** For each facelet of a big cube, the 3x3x3's that it is a part of. */
const blocksOf = memoise((size: number): readonly number[] => {
  const third = (line: number): number => Math.sign(line) + Number(line === size - 1);
  return faceletsOf(size).map(({ face, row, column }) => faceletIndex(3, face, third(row), third(column)));
});

/** The 3x3x3 that a real cube has been reduced to, if any. An even cube's may have a parity, and so not be real. */
export function reducedOf(cube: Cube): Cube | undefined {
  if (cube.size <= 3) return cube;
  const blocks = blocksOf(cube.size);
  const stickers = new Uint8Array(54);
  for (const [facelet, block] of blocks.entries()) stickers[block] = cube.stickers[facelet];
  if (blocks.some((block, facelet) => stickers[block] !== cube.stickers[facelet])) return undefined;
  const reduced = { size: 3, stickers };
  // An even cube's centres can be built in the wrong order.
  return heldPieces(reduced).includes(NO_PIECE) ? undefined : reduced;
}
