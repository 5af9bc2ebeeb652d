import { range, sum } from "../../core/collections.js";
import type { Cube } from "../model/cube.js";

/** Watches one side of a cube, such as some of its centres, in a few numbers of a search's state. */
export interface Gauge {
  /** How many numbers it takes. */
  readonly span: number;
  /** Its level is below this. It is 0 at the goal, and nowhere else. */
  readonly levels: number;
  /** A cube's numbers. Where a goal can be chosen in several ways, those for each choice, one after another. */
  read(cube: Cube): ArrayLike<number>;
  levelOf(states: Int32Array, at: number): number;
  /** Writes down what a step makes of a state. */
  turn(states: Int32Array, from: number, step: number, to: number): void;
  /** Appends the level after each step to that step's profile, as one more digit. */
  lookAhead(states: Int32Array, at: number, profiles: Int32Array): void;
}

/** One that knows how rare each of its levels is. */
export interface CountedGauge extends Gauge {
  /** For each level, how many states have it. */
  readonly census: readonly number[];
}

/** The cubes that count as done: these, and all that the next phase's steps make of them. */
export interface Goal {
  readonly cubes: readonly Cube[];
  /** As indices into this phase's own steps. */
  readonly laterSteps: readonly number[];
}

/** Some gauges side by side, and room for a number of their states. */
export class Panel {
  private readonly offsets: number[];
  private readonly span: number;
  private readonly states: Int32Array;

  constructor(
    private readonly gauges: readonly Gauge[],
    slots: number,
  ) {
    const spans = gauges.map(({ span }) => span);
    this.offsets = range(spans.length).map((index) => sum(spans.slice(0, index)));
    this.span = sum(spans);
    this.states = new Int32Array(slots * this.span);
  }

  read(cube: Cube): Reading {
    const numbers = this.gauges.map((gauge) => gauge.read(cube));
    return { numbers, choices: Math.max(...numbers.map(({ length }, index) => length / this.gauges[index].span)) };
  }

  write({ numbers }: Reading, choice: number, slot: number): void {
    for (let index = 0; index < numbers.length; index++) {
      const { span } = this.gauges[index];
      const [from, to] = [(choice * span) % numbers[index].length, slot * this.span + this.offsets[index]];
      for (let at = 0; at < span; at++) this.states[to + at] = numbers[index][from + at];
    }
  }

  turn(from: number, step: number, to: number): void {
    const { gauges, offsets, span, states } = this;
    for (let index = 0; index < gauges.length; index++)
      gauges[index].turn(states, from * span + offsets[index], step, to * span + offsets[index]);
  }

  profileOf(slot: number): number {
    const { gauges, offsets, span, states } = this;
    let profile = 0;
    for (let index = 0; index < gauges.length; index++)
      profile = profile * gauges[index].levels + gauges[index].levelOf(states, slot * span + offsets[index]);
    return profile;
  }

  /** The profile after each step. */
  lookAhead(slot: number, profiles: Int32Array): void {
    const { gauges, offsets, span, states } = this;
    for (let step = 0; step < profiles.length; step++) profiles[step] = 0;
    for (let index = 0; index < gauges.length; index++)
      gauges[index].lookAhead(states, slot * span + offsets[index], profiles);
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

/** What each gauge reads on a cube. */
export interface Reading {
  readonly numbers: readonly ArrayLike<number>[];
  /** How many ways there are to choose the goal. */
  readonly choices: number;
}
