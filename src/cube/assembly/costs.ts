/** A cost is how unlikely something is, as a natural logarithm: each 2.3 more is ten times less likely. */

/** The cost of each colour on each facelet, at `6 * facelet + colour`. A facelet's likeliest colour costs nothing. */
export type Costs = Float32Array;

/** What costs this much more than the best is ruled out. */
export const MARGIN = 6;

/** A twisted corner, a flipped edge or a swapped pair. Above the margin, so that it casts no doubt on a real cube. */
export const MISASSEMBLY = 8;

/** A face that is shown twice while another is not shown at all. */
export const WASTED_FACE = 4;

/** A glimpse that is of something else, or of the cube before it was turned. */
export const MISFIT = 20;

/** A bit for each colour that costs no more than the ceiling, for each facelet. */
export function coloursWithin(costs: Costs, ceiling: number): Uint8Array {
  const colours = new Uint8Array(costs.length / 6);
  for (let at = 0; at < costs.length; at++) if (costs[at] <= ceiling) colours[Math.floor(at / 6)] |= 1 << (at % 6);
  return colours;
}

export function hasOneBit(bits: number): boolean {
  return bits > 0 && (bits & (bits - 1)) === 0;
}
