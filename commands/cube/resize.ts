import { formatMoves, type Move } from "../../src/cube/move.js";
import { check } from "../../src/tasks/check.js";
import { checkSolveRequest } from "../../src/tasks/solve.js";
import { turn } from "../../src/tasks/turn.js";
import { displayOfRevision, onControl } from "../define.js";
import { checkReply } from "./check.js";
import { sizeMenu } from "./controls.js";
import { solutionReply } from "./solution.js";
import { turnReply } from "./turn.js";

/** Does the same again on a cube of another size, and keeps the menu. */
export const sizeMenuHandler = onControl(sizeMenu, ({ task, moves, solution, metric, palette, spoiler }, use) => {
  const size = Number(use.values[0]);
  const display = displayOfRevision(use, spoiler);
  const scramble = writtenFor(size, moves);
  if (task === "turn") return turnReply({ ...turn({ moves: scramble, size, palette }), sizeAssumed: true }, display);
  if (task === "check") {
    const checked = check({ scramble, solution: writtenFor(size, solution), size, palette });
    return checkReply({ ...checked, sizeAssumed: true }, display);
  }
  const request = checkSolveRequest({ scramble, size, metric, palette });
  return solutionReply({ ...request, input: { ...request.input, sizeAssumed: true } }, display);
});

/** `r` was read as `Rw`, but on a 2x2x2 it is the face turn. */
function writtenFor(size: number, moves: readonly Move[]): string {
  const text = formatMoves(moves);
  return size === 2 ? text.replace(/(?<!\d)([URFDLB])w/g, (_, face: string) => face.toLowerCase()) : text;
}
