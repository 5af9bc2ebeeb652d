import { memoise } from "../../core/collections.js";
import { buildSpace, type Space, type Table, type View } from "../../twisty/search/space.js";
import { FACE_TURNS } from "../model/move.js";
import type { Colour } from "../model/terms.js";
import { places } from "./coordinates.js";
import { spaceFor } from "./goals.js";

/** Where a pair goes, named after its edge, with the cross at the bottom. */
export const PAIR_SLOTS = ["FR", "FL", "BR", "BL"] as const;
export type PairSlot = (typeof PAIR_SLOTS)[number];

export interface NamedPair {
  slot: PairSlot;
  /** Those of its edge, in the order of the slot's letters. */
  colours: Colour[];
}

export const piecesOfPair = (slot: PairSlot): string[] => [`D${slot}`, slot];

const CROSS_HALVES = [
  ["DF", "DR"],
  ["DB", "DL"],
];

/** Any two halves of the cross or pairs. There are 14 such tables, of 0.3 MB each, and every space shares them. */
const tableOf = memoise(
  (parts: readonly (readonly string[])[]): Table => {
    const views = parts.map((names) => places(...names)) as [View, View];
    return buildSpace({ size: 3, moves: FACE_TURNS, tables: [views] }).tables[0];
  },
  (parts) => parts.join(),
);

/** The cross with these pairs, which are in the order of PAIR_SLOTS. */
export const spaceWithPairs = memoise(
  (slots: readonly PairSlot[]): Space => {
    const cross = spaceFor("cross");
    const pairs = slots.map(piecesOfPair);
    const tables = pairs.flatMap((pair, index) =>
      [...CROSS_HALVES, ...pairs.slice(0, index)].map((other) => tableOf([other, pair])),
    );
    return { ...cross, tables: [...cross.tables, ...tables] };
  },
  (slots) => slots.join(),
);
