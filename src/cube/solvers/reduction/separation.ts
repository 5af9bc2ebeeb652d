/**
 * Wings are separated when every edge has one in a high place and one in a low place and, on a 5x5x5, its middle piece
 * is flipped to suit. Which of the two is high is free for each edge, but an even number must differ from home.
 */

import { range } from "../../../core/collections.js";
import type { Cube } from "../../model/cube.js";
import { type Coordinate, joint, placeSet } from "./coordinates.js";
import type { CountedHeuristic } from "./heuristic.js";
import { setOf, setTurner, sizeOfSet } from "./sets.js";
import type { Step } from "./steps.js";
import { EDGES, wantedWingsOf, wingPlaces, wingsOf, wingTargets } from "./wings.js";

const HIGH_PLACES = (1 << EDGES) - 1;

/** The places that hold a high wing, for each choice of which wings those are. */
function highSets(wings: readonly number[]): number[] {
  const [first, ...others] = range(EDGES).map((edge) => setOf(wings, (wing) => wing % EDGES === edge));
  const sets = [setOf(wings, (wing) => wing < EDGES)];
  for (const other of others) sets.push(...sets.map((set) => set ^ first ^ other));
  return sets;
}

/** Where a 5x5x5's high wings are. */
export function highWings(steps: readonly Step[]): Coordinate {
  return placeSet(5, wingPlaces(5), steps, (cube) => highSets(wingsOf(cube)));
}

/** Which of a 5x5x5's middle edges want their low wing in the high place. */
export function middleFlips(steps: readonly Step[]): Coordinate {
  const targets = steps.map((step) => wingTargets(5, step).mates.slice(0, EDGES));
  const read = (cube: Cube): number[] => highSets(wantedWingsOf(cube)).map((set) => set >> EDGES);
  const turn = (flips: number, step: number): number =>
    targets[step].reduce((set, to, edge) => set | ((((flips >> edge) & 1) ^ Number(to >= EDGES)) << (to % EDGES)), 0);
  return joint([{ count: 1 << EDGES, read, turn }], steps);
}

/** Four sets of places spell each wing's edge in binary, and a fifth has the wings that are high at home. */
const SETS = 5;

/**
 * Tells whether a 4x4x4's wings are separated. They are, and in an even order, on one cube in 2,640: often enough to
 * come across by chance. To save time, it looks only where the heuristics before it are at their goal.
 */
export function separationHeuristic(steps: readonly Step[]): CountedHeuristic {
  const turnSet = setTurner(4, wingPlaces(4), steps);
  // Only a step that moves wings between high and low can reach the goal.
  const changesSeparation = steps.map((_, step) => turnSet(HIGH_PLACES, step) !== HIGH_PLACES);
  const turned = new Int32Array(SETS);
  return {
    span: SETS,
    levels: 2,
    distribution: [1, 2639],
    read(cube) {
      const wings = wingsOf(cube);
      const digits = range(SETS - 1).map((digit) => setOf(wings, (wing) => (((wing % EDGES) >> digit) & 1) === 1));
      return [...digits, setOf(wings, (wing) => wing < EDGES)];
    },
    levelOf: separationLevel,
    turn(states, from, step, to) {
      for (let set = 0; set < SETS; set++) states[to + set] = turnSet(states[from + set], step);
    },
    lookAhead(states, at, profiles) {
      for (let step = 0; step < profiles.length; step++) {
        if (profiles[step] > 0 || !changesSeparation[step]) profiles[step] = 2 * profiles[step] + 1;
        else {
          for (let set = 0; set < SETS; set++) turned[set] = turnSet(states[at + set], step);
          profiles[step] = separationLevel(turned, 0);
        }
      }
    },
  };
}

function separationLevel(sets: Int32Array, at: number): number {
  // Separated wings have six odd-numbered edges in the high places. Checking that first rules out most cubes at once.
  if (sizeOfSet(sets[at] & HIGH_PLACES) !== EDGES / 2 || sizeOfSet(sets[at + 4] & HIGH_PLACES) % 2 === 1) return 1;
  let edges = 0;
  for (let place = 0; place < EDGES; place++) {
    let edge = 0;
    for (let digit = 0; digit < SETS - 1; digit++) edge |= ((sets[at + digit] >> place) & 1) << digit;
    edges |= 1 << edge;
  }
  return edges === HIGH_PLACES ? 0 : 1;
}
