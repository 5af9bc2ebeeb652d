import { memoise } from "../../core/collections.js";
import { type Move, moveOf, turnsOf } from "../model/move.js";
import type { Face } from "../model/terms.js";

/** What a search takes at a time: one turn, or a few that belong together. */
export type Step = readonly Move[];

export const EVERY_FACE = "URFDLB";

/** All the turns of the blocks of one depth at some faces, and only the half turns at some others. */
export function blockTurns(depth: number, anyAmount: string, halfOnly = ""): Move[] {
  const blocksAt = (faces: string): Move[] => [...faces].map((face) => moveOf(face as Face, 2, 1, depth));
  return [...blocksAt(anyAmount).flatMap(turnsOf), ...blocksAt(halfOnly)];
}

/** Turning one half of an even cube is turning the other, so three faces are enough for that depth. */
export function everyTurn(size: number, depth: number): Move[] {
  return blockTurns(depth, 2 * depth === size ? "URF" : EVERY_FACE);
}

export function oneByOne(...moves: readonly (readonly Move[])[]): Step[] {
  return moves.flat().map((move) => [move]);
}

/** The turns that each step adds after a move. Those that merge with it or undo it don't count. */
export const turnsAddedBy = memoise((steps: readonly Step[]) =>
  memoise(
    (last: Move | undefined): Int8Array =>
      Int8Array.from(steps, (step) => {
        const [first] = step;
        if (last?.face !== first.face || last.to !== first.to) return step.length;
        return step.length - (last.turns + first.turns === 4 ? 2 : 1);
      }),
    (last) => last?.name,
  ),
);
