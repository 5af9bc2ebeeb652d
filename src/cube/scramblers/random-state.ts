import { range } from "../../core/collections.js";
import { ANCHOR, CORNER_COUNT, invariantsOf, type Pieces, slotsOf } from "../model/pieces.js";

/** A uniformly random whole number from 0 up to but not including `bound`. */
export type Random = (bound: number) => number;

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)];
}

/** A uniformly random 2x2x2 or 3x3x3, or one of which only the top layer is scrambled. */
export function randomPieces(size: number, lastLayer: boolean, random: Random): Pieces {
  const slots = slotsOf(size);
  const isFree = (slot: number): boolean => (lastLayer ? slots[slot].faces[0] === "U" : size === 3 || slot !== ANCHOR);
  return shuffled(size, range(slots.length).filter(isFree), random);
}

/** Uniform over the real cubes that are solved but for these slots. */
export function shuffled(size: number, free: readonly number[], random: Random): Pieces {
  const slots = slotsOf(size);
  // Every assembly is equally likely, so the first that can be solved is uniform among those.
  for (;;) {
    const pieces = slots.map((_, slot) => slot * 3);
    const corners = free.filter((slot) => slot < CORNER_COUNT);
    const edges = free.filter((slot) => slot >= CORNER_COUNT);
    for (const slot of free) {
      const loose = slot < CORNER_COUNT ? corners : edges;
      const [piece] = loose.splice(random(loose.length), 1);
      pieces[slot] = piece * 3 + random(slots[slot].faces.length);
    }
    const { twist, flip, parity } = invariantsOf(pieces);
    if (twist + flip + parity === 0) return pieces;
  }
}
