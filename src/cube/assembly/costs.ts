/** A cost is how unlikely something is, as a natural logarithm: each 2.3 more is ten times less likely. */

/** The cost of each colour on each facelet, at `6 * facelet + colour`. A facelet's likeliest colour costs nothing. */
export type Costs = Float64Array;

export function noCosts(size: number): Costs {
  return new Float64Array(36 * size * size);
}

export function likeliest(costs: Costs, facelet: number): number {
  const own = costs.subarray(6 * facelet, 6 * facelet + 6);
  return own.indexOf(Math.min(...own));
}

/** What costs this much more than the best is ruled out. */
export const MARGIN = 6;

/** A twisted corner, a flipped edge or a swapped pair. Above the margin, so that it casts no doubt on a real cube. */
export const MISASSEMBLY = 8;

/** These are above the margin too, so six faces that fit a standard cube are read as one. */
export const UNUSUAL_SCHEME = 8;
export const RARE_SCHEME = 15;

/**
 * The cost of the observations covering 0 to 6 different faces, where they could cover more. It grows as faces are
 * missed, since people seldom show one twice. It falls again for very few, where a repeat is likelier than two
 * different faces that look the same.
 */
export const COVERAGE = [0, 0, 4, 8, 8, 4, 0];

/** For leaving out a photo, as showing something else or the cube before a turn. A few bad stickers cost less. */
export function misfitCost(stickers: number): number {
  return 14 + 1.5 * stickers;
}

export function hasOneBit(bits: number): boolean {
  return bits > 0 && (bits & (bits - 1)) === 0;
}
