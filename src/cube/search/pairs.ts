import { memoise } from "../../core/collections.js";
import { buildSpace } from "../../twisty/search.js";
import type { Colour } from "../model/terms.js";
import { type CubeSpace, cubeRules, places } from "./coordinates.js";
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

/** For two parts, each a pair or half of the cross. There are 14 such tables, of 0.3 MB, which all spaces share. */
const tableOf = memoise(
  ([one, other]: readonly (readonly string[])[]) =>
    buildSpace(cubeRules(3), [[places(...one), places(...other)]]).tables[0],
  (parts) => parts.join(),
);

/** The cross with these pairs, which are in the order of PAIR_SLOTS. */
export const spaceWithPairs = memoise(
  (slots: readonly PairSlot[]): CubeSpace => {
    const cross = spaceFor("cross");
    const pairs = slots.map(piecesOfPair);
    const tables = pairs.flatMap((pair, index) =>
      [...CROSS_HALVES, ...pairs.slice(0, index)].map((other) => tableOf([other, pair])),
    );
    return { ...cross, tables: [...cross.tables, ...tables] };
  },
  (slots) => slots.join(),
);
