/** What is asked about moves and stickers that can be read in more than one way. */

export type CubeDoubt =
  | { kind: "typo" | "word" | "pair" | "rotation-or-turns" | "repeat-or-rotation" | "size"; found: string }
  | { kind: "lower-case" | "comma" | "comment" | "other-puzzle" | "stickers-or-moves" | "face-order" };

/** One decision about the input. A reading makes one or more. */
export type Choice =
  /** What was found stands for these moves, or for none. */
  | { kind: "spelling"; found: string; moves: string }
  | { kind: "as-typed"; found: string; turns: "wide" | "slice" | "cube" | "faces" }
  | { kind: "lower-case"; as: "faces" | "wide" | "inner" }
  | { kind: "repeat"; found: string; times: number }
  | { kind: "commutator" | "sequence" | "comment" | "niss" | "stickers" | "moves" }
  /** The moves that follow a comment's words. */
  | { kind: "after-comment"; moves: string }
  /** In a check: the choices that follow are about the scramble, or about the solution. */
  | { kind: "in"; part: "scramble" | "solution" }
  | { kind: "size"; size: number }
  | { kind: "order"; order: string };

export type CubeMeaning = { kind: "choices"; choices: readonly Choice[] };

declare module "../../core/readings.js" {
  interface DoubtsByPart {
    cube: CubeDoubt;
  }
  interface MeaningsByPart {
    cube: CubeMeaning;
  }
}
