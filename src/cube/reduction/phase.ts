import type { Cube } from "../model/cube.js";
import type { Move } from "../model/move.js";
import type { Step } from "./steps.js";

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

/** A goal, and the steps that keep what earlier phases reached. */
export interface Phase {
  readonly steps: readonly Step[];
  readonly gauges: readonly Gauge[];
  /** How far from the goal a cube seems, by its profile: the levels of all the gauges, as the digits of a number. */
  readonly costs: Uint16Array;
}

/** How much searching a phase is worth. */
export interface Effort {
  /** How many states of each length are followed up. */
  readonly width: number;
  /** None is followed up that costs this much more than the cheapest. That saves time near the goal. */
  readonly margin?: number;
  /** How many ways to the goal are enough for the next phase to choose from. */
  readonly endings: number;
  /** How many turns longer than the shortest one they may be. */
  readonly slack: number;
  /** The most turns that it is worth. With none, it goes on while it comes closer. */
  readonly longest?: number;
}

/** A cube, and how it came about. */
export interface Route {
  readonly cube: Cube;
  /** The moves of each phase so far. */
  readonly legs: readonly (readonly Move[])[];
  /** Their turns. */
  readonly length: number;
}
