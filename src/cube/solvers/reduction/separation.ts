/**
 * Wings are separated when every edge has one in a high place and one in a low place and, on a 5x5x5, its middle piece
 * is flipped to suit. Which of the two is high is free for each edge, but an even number must differ from home.
 */

import { range } from "../../../core/collections.js";
import type { Cube } from "../../model/cube.js";
import { type Coordinate, Joint, PlaceSet } from "./coordinates.js";
import type { CountedHeuristic } from "./heuristic.js";
import { SetTurner, setOf, sizeOfSet } from "./sets.js";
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
  return new PlaceSet(5, wingPlaces(5), steps, (cube) => highSets(wingsOf(cube)));
}

/** Which of a 5x5x5's middle edges want their low wing in the high place. */
export function middleFlips(steps: readonly Step[]): Coordinate {
  const targets = steps.map((step) => wingTargets(5, step).mates.slice(0, EDGES));
  const read = (cube: Cube): number[] => highSets(wantedWingsOf(cube)).map((set) => set >> EDGES);
  const turn = (flips: number, step: number): number =>
    targets[step].reduce((set, to, edge) => set | ((((flips >> edge) & 1) ^ Number(to >= EDGES)) << (to % EDGES)), 0);
  return new Joint([{ count: 1 << EDGES, read, turn }], steps);
}

/** Four sets of places spell each wing's edge in binary, and a fifth has the wings that are high at home. */
const SETS = 5;

/**
 * Tells whether a 4x4x4's wings are separated. They are, and in an even order, on one cube in 2,640: often enough to
 * come across by chance. To save time, it looks only where the heuristics before it are at their goal.
 */
export class SeparationHeuristic implements CountedHeuristic {
  readonly span = SETS;
  readonly levels = 2;
  readonly distribution = [1, 2639];
  private readonly turner: SetTurner;
  private readonly turned = new Int32Array(SETS);
  /** For each step, whether it moves wings between high and low. No other can reach the goal. */
  private readonly changesSeparation: boolean[];

  constructor(steps: readonly Step[]) {
    this.turner = new SetTurner(4, wingPlaces(4), steps);
    this.changesSeparation = steps.map((_, step) => this.turner.turn(HIGH_PLACES, step) !== HIGH_PLACES);
  }

  read(cube: Cube): number[] {
    const wings = wingsOf(cube);
    const digits = range(SETS - 1).map((digit) => setOf(wings, (wing) => (((wing % EDGES) >> digit) & 1) === 1));
    return [...digits, setOf(wings, (wing) => wing < EDGES)];
  }

  levelOf(sets: Int32Array, at: number): number {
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

  turn(states: Int32Array, from: number, step: number, to: number): void {
    for (let set = 0; set < SETS; set++) states[to + set] = this.turner.turn(states[from + set], step);
  }

  lookAhead(states: Int32Array, at: number, profiles: Int32Array): void {
    const { turned, turner } = this;
    for (let step = 0; step < profiles.length; step++) {
      if (profiles[step] > 0 || !this.changesSeparation[step]) profiles[step] = 2 * profiles[step] + 1;
      else {
        for (let set = 0; set < SETS; set++) turned[set] = turner.turn(states[at + set], step);
        profiles[step] = this.levelOf(turned, 0);
      }
    }
  }
}
