import { memoise, range } from "../../core/collections.js";
import type { Cube } from "../model/cube.js";
import { type Aim, type Bond, bondsFor, isNear } from "../model/disorder.js";
import type { Move } from "../model/move.js";
import { search } from "./beam.js";
import type { Gauge } from "./heuristic.js";
import type { Effort, Phase } from "./phase.js";
import { everyTurn, oneByOne, type Step, targetsOf } from "./steps.js";

/** Its level is the number of bonds that are broken. */
class BondGauge implements Gauge {
  readonly span: number;
  readonly levels: number;
  private readonly facelets: number[];
  /** Bonds are pairs of indices into `facelets`, one after another. */
  private readonly bonds: Uint16Array;
  private readonly changes: { targets: Uint16Array; parted: Uint16Array; joined: Uint16Array }[];

  constructor(size: number, bonds: readonly Bond[], steps: readonly Step[]) {
    this.facelets = [...new Set(bonds.flat())];
    this.span = this.facelets.length;
    this.levels = bonds.length + 1;
    const now = bonds.map((bond) => bond.map((facelet) => this.facelets.indexOf(facelet)));
    this.bonds = Uint16Array.from(now.flat());
    const keyOf = ([a, b]: number[]): number => Math.min(a, b) * this.span + Math.max(a, b);
    const without = (these: number[][], those: number[][]): Uint16Array => {
      const keys = new Set(those.map(keyOf));
      return Uint16Array.from(these.filter((bond) => !keys.has(keyOf(bond))).flat());
    };
    this.changes = steps.map((step) => {
      const targets = targetsOf(size, this.facelets, step);
      const next = now.map((bond) => bond.map((place) => targets.indexOf(place)));
      return { targets, parted: without(now, next), joined: without(next, now) };
    });
  }

  read({ stickers }: Cube): number[] {
    return this.facelets.map((facelet) => stickers[facelet]);
  }

  levelOf(states: Int32Array, at: number): number {
    return brokenAmong(this.bonds, states, at);
  }

  turn(states: Int32Array, from: number, step: number, to: number): void {
    const { targets } = this.changes[step];
    for (let place = 0; place < targets.length; place++) states[to + targets[place]] = states[from + place];
  }

  lookAhead(states: Int32Array, at: number, profiles: Int32Array): void {
    const level = this.levelOf(states, at);
    for (let step = 0; step < profiles.length; step++) {
      const { parted, joined } = this.changes[step];
      const change = brokenAmong(joined, states, at) - brokenAmong(parted, states, at);
      profiles[step] = profiles[step] * this.levels + level + change;
    }
  }
}

function brokenAmong(bonds: Uint16Array, states: Int32Array, at: number): number {
  let broken = 0;
  // Colours are below 8, so this adds 1 where they differ, with no branch for the processor to guess.
  for (let end = 0; end < bonds.length; end += 2)
    broken += ((states[at + bonds[end]] ^ states[at + bonds[end + 1]]) + 7) >> 3;
  return broken;
}

/** The phase that mends some bonds. */
export function mending(size: number, bonds: readonly Bond[], steps: readonly Step[]): Phase {
  const gauge = new BondGauge(size, bonds, steps);
  return { steps, gauges: [gauge], costs: Uint16Array.from(range(gauge.levels)) };
}

/** A big cube that is only a few turns from solved shows it: most neighbouring stickers still match. */

const EFFORT: Effort = { width: 1000, endings: 20, slack: 0, longest: 20 };

const phasesFor = memoise((size: number) =>
  memoise((aim: Aim): Phase => {
    const turns = [1, 2, 3].filter((depth) => 2 * depth <= size).map((depth) => everyTurn(size, depth));
    return mending(size, bondsFor(size)[aim], oneByOne(...turns));
  }),
);

/** Some equally short ways to an aim, where following the bonds finds any. They may leave a parity. */
export function unwind(cube: Cube, aim: Aim): (readonly Move[])[] {
  if (!isNear(cube, aim)) return [];
  return search(phasesFor(cube.size)(aim), EFFORT, [{ cube, legs: [], length: 0 }]).map(({ legs }) => legs[0]);
}
