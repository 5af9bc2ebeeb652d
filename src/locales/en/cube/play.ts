/** A sequence of moves as an animation. Moves count from 1. */

import { count } from "../../../core/sentences.js";
import { cubeName } from "../../../cube/model/terms.js";

export const play = {
  whole: (size: number, moves: number) => `${cubeName(size)}, ${count(moves, "move")}`,
  span: (first: number, last: number, total: number) =>
    `${first === last ? `Move ${first}` : `Moves ${first} to ${last}`} of ${total}`,
  parts: { back: "Back", next: "Next" },
  mirrors: "Mirrors show the left, back and bottom.",
  only: (moves: number) => `The animation shows only the first ${count(moves, "move")}.`,
  alt: (size: number, moves: number) =>
    `An animation of a ${cubeName(size)} cube in 3D, making ${count(moves, "move")}`,
};
