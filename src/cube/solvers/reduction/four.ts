/** The three phases that reduce a 4x4x4, and leave it no parity. docs/big-cubes.md explains them. */

import { applyMoves, type Cube, solvedCube } from "../../model/cube.js";
import { FACE_TURNS, moveOf } from "../../model/move.js";
import { skeletonOf } from "../../model/orbits.js";
import { parityOf, piecesOf } from "../../model/pieces.js";
import { centreSet, joint, parity, reachable, tableHeuristics } from "./coordinates.js";
import { DedgeHeuristic } from "./dedges.js";
import type { CountedHeuristic } from "./heuristic.js";
import type { Reduction } from "./phase.js";
import { separationHeuristic } from "./separation.js";
import { setOf, setTurner } from "./sets.js";
import { blockTurns, EVERY_FACE, oneByOne, type Step } from "./steps.js";
import { EDGES, wingParity, wingPlaces, wingsOf } from "./wings.js";

const SIZE = 4;
/** With no fixed centres, it may end in any grip that keeps each colour on its axis. */
const SOLVED = [[], [moveOf("x", 2)], [moveOf("y", 2)], [moveOf("z", 2)]].map((rotation) =>
  applyMoves(solvedCube(SIZE), rotation),
);

/** 1 where pairing the wings as they lie would leave two pieces swapped. */
function swapParity(cube: Cube): number {
  const edges = wingsOf(cube)
    .slice(0, EDGES)
    .map((wing) => wing % EDGES);
  return parityOf(piecesOf(skeletonOf(cube))) ^ parityOf(edges);
}

/** Always 0. It adds the wings to the state, so that cubes with equal centres count as different endings. */
function marker(steps: readonly Step[]): CountedHeuristic {
  const turnSet = setTurner(SIZE, wingPlaces(SIZE), steps);
  return {
    span: 1,
    levels: 1,
    distribution: [1],
    read: (cube) => [setOf(wingsOf(cube), (wing) => wing < EDGES)],
    levelOf: () => 0,
    turn(states, from, step, to) {
      states[to] = turnSet(states[from], step);
    },
    lookAhead: () => undefined,
  };
}

export const FOUR: Reduction = {
  solved: SOLVED,
  plans: [
    {
      // The right and left centres go to those two faces.
      steps: oneByOne(FACE_TURNS, blockTurns(2, "URF")),
      heuristics: (goal, steps) => [
        ...tableHeuristics(goal, centreSet(SIZE, 1, "RL", EVERY_FACE, steps)),
        marker(steps),
      ],
      effort: { width: 3000, endings: 2000, slack: 2 },
    },
    {
      // The top and bottom centres go to those two faces. The wings are separated and lose their parity, and R and L
      // need only half turns.
      steps: oneByOne(FACE_TURNS, blockTurns(2, "R", "UF")),
      heuristics(goal, steps) {
        const centres = [centreSet(SIZE, 1, "UD", "UDFB", steps), centreSet(SIZE, 1, "R", "RL", steps)];
        const whole = joint([...centres, parity(SIZE, wingParity, steps)], steps);
        return [...tableHeuristics(goal, whole), separationHeuristic(steps)];
      },
      effort: { width: 18_000, margin: 48, endings: 100, slack: 1 },
    },
    {
      // The edges are paired and the centres finished, with no two pieces swapped.
      steps: oneByOne(blockTurns(1, "UDFB", "RL"), blockTurns(2, "", "URF")),
      heuristics(goal, steps) {
        const [top, front, right] = ["UD", "FB", "RL"].map((faces) => centreSet(SIZE, 1, faces[0], faces, steps));
        const whole = joint([top, front, reachable(right, steps, SOLVED), parity(SIZE, swapParity, steps)], steps);
        return [new DedgeHeuristic(steps), ...tableHeuristics(goal, whole)];
      },
      effort: { width: 4500, margin: 80, endings: 1, slack: 0 },
    },
  ],
};
