import type { Colour, Face } from "./terms.js";

/** Why a cube cannot be solved. */
export type Fault =
  | { kind: "counts"; expected: number; counts: readonly { colour: Colour; count: number }[] }
  | { kind: "centres"; colour: Colour }
  | { kind: "impossible-piece"; colours: readonly Colour[]; at: readonly Face[]; mirrored: boolean }
  | { kind: "duplicate-piece"; colours: readonly Colour[] }
  /** A big cube's wing, of two colours, or its centre piece, of one, is there too often. */
  | { kind: "surplus-piece"; colours: readonly Colour[] }
  | { kind: "twisted-corner"; clockwise: boolean }
  | { kind: "flipped-edge" }
  | { kind: "swapped-pieces" };

/** One small change to the entry that would make it a real cube. Rows and columns count from 1. */
export type Repair =
  | { kind: "sticker"; face: Face; row: number; column: number; from: Colour; to: Colour }
  | { kind: "face"; face: Face; turns: 1 | 2 | 3 }
  | { kind: "order"; order: string };

export interface Diagnosis {
  readonly faults: readonly Fault[];
  readonly repairs: readonly Repair[];
  /** The stickers to look at again, as indices in the order URFDLB. */
  readonly suspects: readonly number[];
}
