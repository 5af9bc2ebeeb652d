import { asOuterBlocks } from "../model/blocks.js";
import { applyMoves, solvedCube } from "../model/cube.js";
import { invert, type Move } from "../model/move.js";
import { ROTATIONS } from "../model/regrips.js";
import { byReduction } from "../solvers/big.js";
import { movesOf } from "../solvers/solver.js";
import { type Random, randomBigCube } from "./random-state.js";

/** From white top, green front to a uniformly random 4x4x4, held some way. Only R, U and F turn wide. */
export function scrambleFour(random: Random): Move[] {
  const cube = randomBigCube(4, random);
  const solution = movesOf({ stages: byReduction(cube) });
  const { stickers } = applyMoves(cube, solution);
  // Undoing the solution from any other grip would swap colours, by a rule that favours those that were easiest.
  const grip = ROTATIONS.find((rotation) => applyMoves(solvedCube(4), rotation).stickers.join() === stickers.join());
  return asOuterBlocks([...(grip as Move[]), ...invert(solution)], 4, ["R", "U", "F"]);
}
