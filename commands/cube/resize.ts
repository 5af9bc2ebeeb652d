import { requestFor } from "../../src/core/operation.js";
import { formatMoves, type Move } from "../../src/cube/model/move.js";
import { check } from "../../src/cube/operations/check.js";
import { solve } from "../../src/cube/operations/solve.js";
import { turn } from "../../src/cube/operations/turn.js";
import { onControl } from "../define.js";
import { displayOfRevision } from "../display.js";
import { checkReply } from "./check.js";
import { sizeMenu } from "./controls.js";
import { solutionReply } from "./solution.js";
import { turnReply } from "./turn.js";

/** Does the same again on a cube of another size, and keeps the menu. */
export const sizeMenuHandler = onControl(sizeMenu, ({ task, moves, solution, metric, palette, spoiler }, use) => {
  const size = Number(use.values[0]);
  const display = displayOfRevision(use, spoiler);
  const scramble = writtenFor(size, moves);
  if (task === "turn")
    return turnReply({ ...requestFor(turn, { moves: scramble, size, palette }), sizeAssumed: true }, display);
  if (task === "check") {
    const attempt = requestFor(check, { scramble, solution: writtenFor(size, solution), size, palette });
    return checkReply({ ...attempt, sizeAssumed: true }, display);
  }
  const request = requestFor(solve, { scramble, size, metric, palette });
  return solutionReply({ ...request, input: { ...request.input, sizeAssumed: true } }, display);
});

/** `r` was read as `Rw`, but on a 2x2x2 it is the face turn. */
function writtenFor(size: number, moves: readonly Move[]): string {
  const text = formatMoves(moves);
  return size === 2 ? text.replace(/(?<!\d)([URFDLB])w/g, (_, face: string) => face.toLowerCase()) : text;
}
