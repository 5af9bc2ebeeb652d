/** A set of code points: the first and the last of each range, in rising order. */
export type Ranges = Uint32Array;

export function includes(ranges: Ranges, point: number): boolean {
  let [low, high] = [0, ranges.length / 2];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (point < ranges[2 * middle]) high = middle;
    else if (point > ranges[2 * middle + 1]) low = middle + 1;
    else return true;
  }
  return false;
}

/** Reads CSS's `unicode-range`, such as `U+23,U+30-39`. */
export function parseRanges(text: string): Ranges {
  const ranges = text
    .split(",")
    .map((range) => range.match(/[\da-f]+/gi)?.map((hex) => Number.parseInt(hex, 16)) ?? []);
  return Uint32Array.from(ranges.sort(([a], [b]) => a - b).flatMap(([first, last = first]) => [first, last]));
}
