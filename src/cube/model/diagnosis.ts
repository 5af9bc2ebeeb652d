import { faceletsOf } from "./geometry.js";
import type { Colour, Face } from "./terms.js";

/** Where a sticker is. Rows and columns count from 1. */
export interface Spot {
  readonly face: Face;
  readonly row: number;
  readonly column: number;
}

export function spotOf(facelet: number, size: number): Spot {
  const { face, row, column } = faceletsOf(size)[facelet];
  return { face, row: row + 1, column: column + 1 };
}

/** The wings or centre pieces that can take each other's places. */
export interface Family {
  readonly shape: "wing" | "diagonal" | "plus" | "oblique";
  /** Absent where the cube has only one ring of this shape. */
  readonly ring?: "outer" | "inner";
  /** One of its places on every face, counted from 1. */
  readonly row: number;
  readonly column: number;
}

/** Why a cube cannot be solved. `middle` says that the edges meant are a big cube's middle ones. */
export type Fault =
  | { kind: "counts"; expected: number; counts: readonly { colour: Colour; count: number }[] }
  | { kind: "centres"; colour: Colour }
  /** The corners and edges agree on another arrangement of the fixed centres. */
  | { kind: "misplaced-centres" }
  /** A wing has a `spot`, since its faces don't tell it from the others on its edge. */
  | {
      kind: "impossible-piece";
      colours: readonly Colour[];
      at: readonly Face[];
      mirrored: boolean;
      middle?: true;
      spot?: Spot;
    }
  | { kind: "duplicate-piece"; colours: readonly Colour[]; middle?: true }
  /** A big cube has too many of one wing (two colours) or centre piece (one colour). One of `spots` is wrong. */
  | {
      kind: "surplus-piece";
      colours: readonly Colour[];
      family: Family;
      count: number;
      expected: number;
      spots: readonly Spot[];
    }
  /** A flipped wing looks like the other wing of its colours, so both are in `spots` unless their edges tell which. */
  | { kind: "flipped-wing"; colours: readonly Colour[]; spots: readonly Spot[] }
  | { kind: "twisted-corner"; clockwise: boolean }
  | { kind: "flipped-edge"; middle?: true }
  | { kind: "swapped-pieces"; middle?: true };

/** Whether a cube whose pieces are all there can have this fault by being put together wrongly. */
export function isMisassembly({ kind }: Fault): boolean {
  return ["twisted-corner", "flipped-edge", "flipped-wing", "swapped-pieces"].includes(kind);
}

/** One small change to the entry that would make it a real cube. */
export type Repair =
  | ({ kind: "sticker"; from: Colour; to: Colour } & Spot)
  | { kind: "swap"; spots: readonly [Spot, Spot] }
  | { kind: "face"; face: Face; turns: 1 | 2 | 3 }
  | { kind: "order"; order: string };

export interface Diagnosis {
  readonly faults: readonly Fault[];
  /** Of each kind, the likeliest first. */
  readonly repairs: readonly Repair[];
  /** The stickers to look at again, as indices in the order URFDLB. */
  readonly suspects: readonly number[];
}

/** A fault, and the stickers that show it, where they can be told from the rest. */
export interface Finding {
  readonly fault: Fault;
  readonly suspects: readonly number[];
}
