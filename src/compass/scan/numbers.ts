export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The fraction of the items that pass the test. */
export const share = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  items.filter(test).length / items.length;

/** `count` evenly spaced numbers, both ends included. */
export const spread = (from: number, to: number, count: number): number[] =>
  Array.from({ length: count }, (_, i) => from + ((to - from) * i) / (count - 1));
