import { maxBy, mean, range } from "../../../core/collections.js";
import { byChannel, coloursAt, type Pixels, type Point, type Rgb } from "../../../imaging/pixels.js";
import type { Sample } from "../view.js";

/** Where a sticker is in a picture: its centre, and the steps to its neighbours. */
export interface Spot {
  readonly centre: Point;
  readonly across: Point;
  readonly down: Point;
}

/** Where a sticker is sampled, as shares of a cell. Most points are far out, where a logo does not reach. */
const POINTS = [
  { radius: 0.1, count: 4 },
  { radius: 0.2, count: 12 },
  { radius: 0.29, count: 20 },
].flatMap(({ radius, count }) =>
  range(count).map((index) => {
    const angle = (2 * Math.PI * (index + 0.5)) / count;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  }),
);

export function sampleAt(pixels: Pixels, { centre, across, down }: Spot): Sample {
  const colours = coloursAt(
    pixels,
    POINTS.map(({ x, y }) => ({ x: centre.x + x * across.x + y * down.x, y: centre.y + x * across.y + y * down.y })),
  );
  if (colours.length === 0) return { rgb: [0, 0, 0], purity: 0 };
  const alike = maxBy(
    colours.filter((_, index) => index % 2 === 0).map((colour) => colours.filter((other) => isAlike(colour, other))),
    ({ length }) => length,
  );
  const rgb = byChannel((channel) => mean(alike.map((colour) => colour[channel])));
  return { rgb, purity: alike.length / POINTS.length };
}

function isAlike(a: Rgb, b: Rgb): boolean {
  const tolerance = 14 + 0.08 * Math.max(a[0], a[1], a[2]);
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 < tolerance ** 2;
}
