/** An id can be well formed and still hold what no message of the bot's ever did. */

import { movesIn, turnsIn } from "../../src/cube/methods/lesson.js";
import { applyMoves, isSolved, solvedCube } from "../../src/cube/model/cube.js";
import { isSlice, type Move } from "../../src/cube/model/move.js";
import { hasSlots, solvablePieces } from "../../src/cube/model/pieces.js";
import { SCRAMBLERS } from "../../src/cube/scramblers/table.js";
import { rivalFor } from "../../src/cube/solvers/table.js";
import type { Walk } from "../../src/cube/solvers/walk.js";
import { unknownControl } from "../shared/controls/packing.js";
import type { CarriedLesson } from "./ids/lesson.js";
import type { Practice } from "./ids/practice.js";
import type { Challenge } from "./ids/results.js";

function existOn(size: number, moves: readonly Move[]): boolean {
  return moves.every((move) => move.to <= size && (size > 2 || !isSlice(move)));
}

export function checkedWalk(walk: Walk, step = 0): Walk {
  const { start, moves } = walk;
  return existOn(start.size, moves) && step >= 0 && step <= moves.length + 1 ? walk : unknownControl();
}

export function checkedLesson(lesson: CarriedLesson): CarriedLesson {
  const { start, stages } = lesson;
  const moves = stages.flatMap(({ steps }) => movesIn(steps));
  const isWhole = stages.length > 0 && stages.every(({ steps }) => turnsIn(steps) > 0);
  const works = hasSlots(start.size) && existOn(start.size, moves) && isSolved(applyMoves(start, moves));
  return isWhole && works && solvablePieces(start) ? lesson : unknownControl();
}

export function checkedChallenge(challenge: Challenge): Challenge {
  const { size, scramble, best } = challenge;
  const moves = [...scramble, ...best];
  const works = rivalFor(size) && existOn(size, moves) && isSolved(applyMoves(solvedCube(size), moves));
  return works ? challenge : unknownControl();
}

export function checkedPractice(practice: Practice): Practice {
  const { size, kind, scramble } = practice;
  const isOffered = practice.case
    ? practice.case.size === size
    : size <= 3 && SCRAMBLERS.some(({ sizes, kinds }) => sizes.includes(size) && kinds.includes(kind));
  return isOffered && existOn(size, scramble) ? practice : unknownControl();
}
