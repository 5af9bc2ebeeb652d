import { type Move, moveOf } from "./move.js";

const TO_TOP = [[], [moveOf("z", 2)], [moveOf("x")], [moveOf("x", -1)], [moveOf("z")], [moveOf("z", -1)]];
const TO_FRONT = [[], [moveOf("y")], [moveOf("y", -1)], [moveOf("y", 2)]];

/** The 24 ways to hold a cube, as the rotations that lead to them, the simplest first. */
export const ROTATIONS: readonly (readonly Move[])[] = TO_FRONT.flatMap((second) =>
  TO_TOP.map((first) => [...first, ...second]),
);
