/** The five phases that reduce a 5x5x5. docs/big-cubes.md explains them. */

import { range } from "../../../core/collections.js";
import { solvedCube } from "../../model/cube.js";
import { FACE_TURNS } from "../../model/move.js";
import { type Coordinate, centreSet, joint, type Part, parity, reachable, tableHeuristics } from "./coordinates.js";
import { pairings } from "./pairing.js";
import type { Reduction } from "./phase.js";
import { highWings, middleFlips } from "./separation.js";
import { blockTurns, EVERY_FACE, oneByOne, type Step } from "./steps.js";
import { EDGES, edgeVectors, wingParity } from "./wings.js";

const SIZE = 5;
const SOLVED = [solvedCube(SIZE)];

/** One set for the centres at the corners of a face, and one for those at its sides. */
function centres(of: string, among: string, steps: readonly Step[]): Coordinate[] {
  return [1, 2].map((column) => centreSet(SIZE, column, of, among, steps));
}

/** How the centres of two opposite faces are shared out between them. */
function axis(faces: string, steps: readonly Step[]): Coordinate {
  return joint(centres(faces[0], faces, steps), steps);
}

/** The same, where the steps can only share them out in a few ways. */
function narrowAxis(faces: string, steps: readonly Step[]): Part {
  return reachable(axis(faces, steps), steps, SOLVED);
}

/** The four edges of the belt between U and D, or the other eight. */
function edges(inBelt: boolean): number[] {
  return range(EDGES).filter((edge) => (edgeVectors()[edge][1] === 0) === inBelt);
}

export const FIVE: Reduction = {
  solved: SOLVED,
  plans: [
    {
      // The right and left centres go to those two faces.
      steps: oneByOne(FACE_TURNS, blockTurns(2, EVERY_FACE)),
      heuristics: (goal, steps) => centres("RL", EVERY_FACE, steps).flatMap((set) => tableHeuristics(goal, set)),
      effort: { width: 10_000, endings: 50, slack: 2 },
    },
    {
      // The top and bottom centres go to those two faces, and the wings lose their parity.
      steps: oneByOne(FACE_TURNS, blockTurns(2, "RL", "UDFB")),
      heuristics: (goal, steps) =>
        centres("UD", "UDFB", steps).flatMap((set) =>
          tableHeuristics(goal, joint([set, parity(SIZE, wingParity, steps)], steps)),
        ),
      effort: { width: 10_000, endings: 50, slack: 2 },
    },
    {
      // The wings are separated, and the right and left centres need no more quarter turns.
      steps: oneByOne(FACE_TURNS, blockTurns(2, "", EVERY_FACE)),
      heuristics: (goal, steps) =>
        [highWings(steps), middleFlips(steps), axis("RL", steps)].flatMap((each) => tableHeuristics(goal, each)),
      effort: { width: 12_000, endings: 100, slack: 2 },
    },
    {
      // Any four edges are paired in the belt, and the centres around it stand in columns.
      steps: oneByOne(blockTurns(1, "UDFB", "RL"), blockTurns(2, "", EVERY_FACE)),
      heuristics: (goal, steps) => [
        ...tableHeuristics(goal, ...pairings([...edges(true), ...edges(false)], 4, steps)),
        ...tableHeuristics(goal, joint([axis("FB", steps), narrowAxis("RL", steps)], steps)),
      ],
      effort: { width: 24_000, endings: 100, slack: 1 },
    },
    {
      // The other eight edges are paired, and the centres are finished.
      steps: oneByOne(blockTurns(1, "UD", "RFLB"), blockTurns(2, "", "RFLB")),
      heuristics(goal, steps) {
        const columns = [narrowAxis("FB", steps), narrowAxis("RL", steps)];
        return [...pairings(edges(false), 8, steps), axis("UD", steps)].flatMap((each) =>
          tableHeuristics(goal, joint([each, ...columns], steps)),
        );
      },
      effort: { width: 12_000, endings: 1, slack: 0 },
    },
  ],
};
