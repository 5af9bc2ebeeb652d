/** A chart's axis of whole numbers. */

import { range } from "../core/collections.js";

export interface Scale {
  /** Round numbers, rising. There are none if there are no values. */
  readonly ticks: readonly number[];
  /** From 0 at the first tick to 1 at the last. A value that is off the scale lies just outside that. */
  shareOf(value: number): number;
}

const MOST_STEPS = 5;
const OVERSHOOT = 0.07;

/** Holds each series' values, but for any so bad that they would flatten the rest. */
export function scaleOf(series: readonly (readonly number[])[], higherIsBetter = false): Scale {
  const values = series.flatMap((each) => withoutOutliers(each, higherIsBetter)).sort((a, b) => a - b);
  if (values.length === 0) return { ticks: [], shareOf: () => 0 };
  let [least, most] = [values[0], values[values.length - 1]];
  if (least === most) {
    const spread = Math.max(1, Math.round(Math.abs(least) / 20));
    [least, most] = [least >= 0 ? Math.max(0, least - spread) : least - spread, most + spread];
  }
  const step = stepFor(least, most);
  const [first, last] = [Math.floor(least / step) * step, Math.ceil(most / step) * step];
  return {
    ticks: range((last - first) / step + 1).map((index) => first + index * step),
    shareOf: (value) => (value < first ? -OVERSHOOT : value > last ? 1 + OVERSHOOT : (value - first) / (last - first)),
  };
}

function stepFor(least: number, most: number): number {
  for (let power = 1; Number.isFinite(power); power *= 10)
    for (const step of [power, 2 * power, 5 * power])
      if (Math.ceil(most / step) - Math.floor(least / step) <= MOST_STEPS) return step;
  throw new RangeError(`No scale reaches from ${least} to ${most}`);
}

/** A good value is never left out, since the best is marked. */
function withoutOutliers(values: readonly number[], higherIsBetter: boolean): readonly number[] {
  if (values.length < 4) return values;
  const sorted = values.toSorted((a, b) => (higherIsBetter ? b - a : a - b));
  const [best, usual] = [sorted[0], sorted[Math.floor(0.8 * (sorted.length - 1))]];
  const reach = Math.max(4 * Math.abs(usual - best), Math.abs(usual), MOST_STEPS);
  return values.filter((value) => Math.abs(value - best) <= reach);
}
