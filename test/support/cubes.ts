import { TurnwiseError } from "../../src/core/problem.js";
import { applyMoves, solvedCube } from "../../src/cube/model/cube.js";
import { parseMoves } from "../../src/cube/notation/read.js";
import { formatState } from "../../src/cube/stickers/state.js";

export const EXERCISE = { state: "YYYYRRRRWWWWOOOOGGGGBBBB", moves: "UUL'", result: "BWBYOORRYGWGROROWGYGWBYB" };
export const SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
export const SCRAMBLE = "D2 F' L2 B U2 R2 F' D2 B2 U' R' F D L' B' U2 R D' F2 L";

export const cubeAfter = (moves: string, size = 3) => applyMoves(solvedCube(size), parseMoves(moves, size));
export const coloursAfter = (moves: string, size = 3) => formatState(cubeAfter(moves, size));
export const faceletsAfter = (moves: string, size = 3) =>
  formatState(cubeAfter(moves, size), { letters: "URFDLB", order: "URFDLB" });

/** The colours of a 3x3x3 after some moves, with its top front right corner twisted. */
export function twisted(moves: string) {
  const state = [...coloursAfter(moves)];
  [state[2], state[9], state[44]] = [state[9], state[44], state[2]];
  return state.join("");
}

/** The typed error that a call ends in. Anything else fails the test. */
export async function refusalOf(call: () => unknown): Promise<TurnwiseError> {
  try {
    await call();
  } catch (error) {
    if (error instanceof TurnwiseError) return error;
    throw error;
  }
  throw new Error("The input was accepted");
}
