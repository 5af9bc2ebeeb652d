/** Each heuristic gives a state a level. The state's profile is all those levels, as the digits of one number. */

import { range, sum } from "../../../core/collections.js";
import type { Cube } from "../../model/cube.js";
import type { Step } from "./steps.js";

/** Tracks one part of a cube, such as some of its centres, and estimates how far that is from the goal. */
export interface Heuristic {
  /** How many numbers of a search's state it uses. */
  readonly span: number;
  /** How many levels it has. The level is 0 at the goal, and nowhere else. */
  readonly levels: number;
  /** Encodes a cube. Where the goal can be chosen in several ways, the numbers for each choice follow one another. */
  read(cube: Cube): ArrayLike<number>;
  levelOf(states: Int32Array, at: number): number;
  /** Applies a step to the state at `from`, and writes the result at `to`. */
  turn(states: Int32Array, from: number, step: number, to: number): void;
  /** Appends the level after each step to that step's profile, as one more digit. */
  lookAhead(states: Int32Array, at: number, profiles: Int32Array): void;
}

/** A heuristic that knows how rare each of its levels is. */
export interface CountedHeuristic extends Heuristic {
  /** For each level, how many states have it. */
  readonly distribution: readonly number[];
}

/** What a phase has to reach, and with which steps. */
export interface Goal {
  readonly steps: readonly Step[];
  /** These count as done, and so does all that `laterSteps` make of them. */
  readonly cubes: readonly Cube[];
  /** The next phase's steps, as indices into `steps`. */
  readonly laterSteps: readonly number[];
}

/** Holds a search's states in one array. A state is the numbers of all its heuristics, side by side. */
export class StateBuffer {
  private readonly offsets: number[];
  private readonly span: number;
  private readonly states: Int32Array;

  constructor(
    private readonly heuristics: readonly Heuristic[],
    slots: number,
  ) {
    const spans = heuristics.map(({ span }) => span);
    this.offsets = range(spans.length).map((index) => sum(spans.slice(0, index)));
    this.span = sum(spans);
    this.states = new Int32Array(slots * this.span);
  }

  read(cube: Cube): Encoding {
    const numbers = this.heuristics.map((heuristic) => heuristic.read(cube));
    return { numbers, choices: Math.max(...numbers.map(({ length }, index) => length / this.heuristics[index].span)) };
  }

  write({ numbers }: Encoding, choice: number, slot: number): void {
    for (let index = 0; index < numbers.length; index++) {
      const { span } = this.heuristics[index];
      const [from, to] = [(choice * span) % numbers[index].length, slot * this.span + this.offsets[index]];
      for (let at = 0; at < span; at++) this.states[to + at] = numbers[index][from + at];
    }
  }

  turn(from: number, step: number, to: number): void {
    const { heuristics, offsets, span, states } = this;
    for (let index = 0; index < heuristics.length; index++)
      heuristics[index].turn(states, from * span + offsets[index], step, to * span + offsets[index]);
  }

  profileOf(slot: number): number {
    const { heuristics, offsets, span, states } = this;
    let profile = 0;
    for (let index = 0; index < heuristics.length; index++)
      profile = profile * heuristics[index].levels + heuristics[index].levelOf(states, slot * span + offsets[index]);
    return profile;
  }

  /** The profile after each step. */
  lookAhead(slot: number, profiles: Int32Array): void {
    const { heuristics, offsets, span, states } = this;
    for (let step = 0; step < profiles.length; step++) profiles[step] = 0;
    for (let index = 0; index < heuristics.length; index++)
      heuristics[index].lookAhead(states, slot * span + offsets[index], profiles);
  }

  fingerprintOf(slot: number): number {
    let print = 1;
    for (let at = slot * this.span; at < (slot + 1) * this.span; at++) {
      print = Math.imul(print ^ this.states[at], 0x9e3779b1);
      print ^= print >>> 15;
    }
    return print;
  }
}

/** A cube as each heuristic encodes it. */
export interface Encoding {
  readonly numbers: readonly ArrayLike<number>[];
  /** How many ways there are to choose the goal. */
  readonly choices: number;
}
