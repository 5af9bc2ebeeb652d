/** Sets of up to 24 places, as the bits of a number. */

import { range } from "../../../core/collections.js";
import { type Step, targetsOf } from "./steps.js";

/** A bit for each of the items that pass a test. */
export function setOf(items: readonly number[], passes: (item: number) => boolean): number {
  return items.reduce((set, item, index) => (passes(item) ? set | (1 << index) : set), 0);
}

export function sizeOfSet(set: number): number {
  const pairs = set - ((set >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

const BYTES_WITH_BIT = range(8).map((bit) => range(256).filter((value) => (value >> bit) & 1));

type Turn = (set: number, step: number) => number;

/** Moves the bits of a set of places as each step moves their pieces. */
export function setTurner(size: number, places: readonly number[], steps: readonly Step[]): Turn {
  const stride = steps.length;
  // For each byte of a set and each of its values, a row with what every step makes of it.
  const rows = new Int32Array(3 * 256 * stride);
  steps.forEach((step, index) => {
    targetsOf(size, places, step).forEach((target, place) => {
      for (const value of BYTES_WITH_BIT[place % 8]) rows[((place >> 3) * 256 + value) * stride + index] |= 1 << target;
    });
  });
  return (set, step) =>
    rows[(set & 255) * stride + step] |
    rows[(256 + ((set >> 8) & 255)) * stride + step] |
    rows[(512 + (set >> 16)) * stride + step];
}

const HALF = 12;

/** Ranks the sets of `chosen` places out of `among`, in ascending order. */
export class SetNumbering {
  readonly count: number;
  /** For each upper half of a set, the number of the first set that has it. */
  private readonly firsts = new Int32Array(1 << HALF);
  /** For each lower half, its index in `lowerHalves`, which lists them by how many places they have. */
  private readonly ranks = new Int32Array(1 << HALF);
  private readonly lowerHalves = range(HALF + 1).map((): number[] => []);

  constructor(
    among: number,
    private readonly chosen: number,
  ) {
    const { firsts, ranks, lowerHalves } = this;
    for (const half of range(1 << Math.min(among, HALF))) ranks[half] = lowerHalves[sizeOfSet(half)].push(half) - 1;
    this.count = 0;
    for (const half of firsts.keys()) {
      firsts[half] = this.count;
      if (half << HALF < 1 << among) this.count += lowerHalves[chosen - sizeOfSet(half)]?.length ?? 0;
    }
  }

  numberOf(set: number): number {
    return this.firsts[set >> HALF] + this.ranks[set & ((1 << HALF) - 1)];
  }

  setOf(number: number): number {
    const { firsts } = this;
    // A binary search for the last upper half that starts no later, with no branch for the processor to guess.
    let upper = 0;
    for (let bit = 1 << (HALF - 1); bit > 0; bit >>= 1) upper |= bit & ~((number - firsts[upper | bit]) >> 31);
    return (upper << HALF) | this.lowerHalves[this.chosen - sizeOfSet(upper)][number - firsts[upper]];
  }
}
