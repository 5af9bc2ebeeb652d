import { memoise, range } from "../../core/collections.js";
import { parseMoves } from "../notation/read.js";
import { type BeginnerAlgorithm, type Step, step } from "./lesson.js";

/** In their triggers. The first two place every corner and middle edge of the first two layers. */
const ALGORITHMS: Record<BeginnerAlgorithm, readonly string[]> = {
  "right-hand": ["R U R' U'"],
  "left-hand": ["L' U' L U"],
  line: ["F", "R U R' U'", "F'"],
  hook: ["F", "U R U' R'", "F'"],
  sune: ["R U R' U", "R U2 R'"],
  "corner-cycle": ["R' F R'", "B2", "R F' R'", "B2", "R2"],
  "edge-cycle": ["R U'", "R U", "R U", "R U'", "R' U' R2"],
};

const triggersOf = memoise((name: BeginnerAlgorithm) => ALGORITHMS[name].map((moves) => parseMoves(moves, 3)));

export function perform(name: BeginnerAlgorithm, times = 1): Step[] {
  return step(name, ...range(times).flatMap(() => triggersOf(name)));
}
