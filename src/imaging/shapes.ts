import type { SKRSContext2D } from "@napi-rs/canvas";
import { lazy, memoise } from "../core/collections.js";
import { glyphOutline, type Outline, type Point, squareOutline, tracedOutline } from "./outline.js";
import { skia } from "./skia.js";

/** Steps of coverage at a shape's edge. Few enough that the blends of a picture fit in a 256-colour palette. */
export const SOLID = 8;

/** A shape, rasterised once. */
export interface Shape {
  /** Runs of pixels, four numbers each: row, first column, column after the last, coverage. */
  readonly runs: Int16Array;
  /** The rows that differ from the one above. */
  readonly changes: readonly number[];
  /** Made on first use, since the usual PNG has no need of it. */
  readonly outline: () => Outline;
}

export type { Point };

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const SCRATCH_SIZE = 640;

const scratch = lazy((): SKRSContext2D => skia().createCanvas(SCRATCH_SIZE, SCRATCH_SIZE).getContext("2d"));

function rasterise(box: Box, outline: () => Outline, draw: (context: SKRSContext2D) => void): Shape {
  return shapeOf(box, outline, coverageOf(box, draw));
}

/** How far a drawing covers each pixel of a box. */
function coverageOf({ left, top, width, height }: Box, draw: (context: SKRSContext2D) => void): Uint8Array {
  const context = scratch();
  context.reset();
  context.translate(-left, -top);
  draw(context);
  const { data } = context.getImageData(0, 0, width, height);
  const coverage = new Uint8Array(width * height);
  for (let at = 0; at < coverage.length; at++) coverage[at] = Math.round((data[4 * at + 3] * SOLID) / 255);
  return coverage;
}

function shapeOf({ left, top, width, height }: Box, outline: () => Outline, coverage: Uint8Array): Shape {
  const runs: number[] = [];
  const changes: number[] = [];
  const at = (x: number, y: number): number => (y >= 0 && y < height ? coverage[y * width + x] : 0);
  // A row beyond the last is empty, and so differs from a last one that is not.
  for (let y = 0; y <= height; y++) {
    let same = 0;
    while (same < width && at(same, y) === at(same, y - 1)) same++;
    if (same < width) changes.push(top + y);
    for (let x = 0, end = 1; x < width; x = end++) {
      const level = at(x, y);
      while (end < width && at(end, y) === level) end++;
      if (level > 0) runs.push(top + y, left + x, left + end, level);
    }
  }
  return { runs: new Int16Array(runs), changes, outline: lazy(outline) };
}

function boxAround(points: readonly Point[], margin: number): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [xs, ys].map((values) => Math.floor(Math.min(...values) - margin));
  const [right, bottom] = [xs, ys].map((values) => Math.ceil(Math.max(...values) + margin));
  return { left, top, width: right - left, height: bottom - top };
}

function traced(points: readonly Point[], lineWidth: number, closed: boolean): Shape {
  const outline = (): Outline => tracedOutline(points, lineWidth, closed);
  return rasterise(boxAround(points, lineWidth / 2 + 1), outline, (context) => {
    for (const [x, y] of points) context.lineTo(x, y);
    Object.assign(context, { lineWidth, lineJoin: "round", lineCap: "round" });
    if (closed) {
      context.closePath();
      context.fill();
    }
    if (lineWidth > 0) context.stroke();
  });
}

/** A polygon, grown by `rounding` all round, which rounds its corners. */
export function polygon(points: readonly Point[], rounding = 0): Shape {
  return traced(points, 2 * rounding, true);
}

/** The corners of a square that reaches from -1 to 1, clockwise from the top left. */
export const CORNERS: readonly Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** A rounded rectangle about the origin. */
export function slab(width: number, height: number, radius: number): Shape {
  const corners = CORNERS.map(([x, y]): Point => [x * (width / 2 - radius), y * (height / 2 - radius)]);
  return polygon(corners, radius);
}

/** For shapes that touch. Once scaled they meet inside a pixel, and would show a hairline unless they overlapped. */
export function seamless(shape: Shape): Shape {
  return { ...shape, outline: lazy(() => ({ ...shape.outline(), stroke: (shape.outline().stroke ?? 0) + 2 })) };
}

export function line(points: readonly Point[], width: number): Shape {
  return traced(points, width, false);
}

/** A rounded square with its top left corner at the origin; with a border width, only its border. */
export function roundedSquare(side: number, radius: number, border = 0): Shape {
  const outline = (): Outline => squareOutline(0, side, radius, border);
  return rasterise({ left: 0, top: 0, width: side, height: side }, outline, (context) => {
    context.roundRect(0, 0, side, side, radius);
    if (border > 0)
      context.roundRect(border, border, side - 2 * border, side - 2 * border, Math.max(radius - border, 0));
    context.fill("evenodd");
  });
}

/** A disc about the origin; with a border width, only its rim. */
export function disc(radius: number, border = 0): Shape {
  const outline = (): Outline => squareOutline(-radius, 2 * radius, radius, border);
  return rasterise(boxAround([[0, 0]], radius + 1), outline, (context) => {
    context.arc(0, 0, radius, 0, 2 * Math.PI);
    if (border > 0) context.arc(0, 0, radius - border, 0, 2 * Math.PI);
    context.fill("evenodd");
  });
}

/** The corners of the head that ends an arrow of a width. */
export function arrowHead(path: readonly Point[], width: number): Point[] {
  const [[fromX, fromY], [x, y]] = path.slice(-2);
  const length = Math.hypot(x - fromX, y - fromY);
  const [dx, dy] = [((x - fromX) / length) * width, ((y - fromY) / length) * width];
  return [
    [x + 1.9 * dx, y + 1.9 * dy],
    [x - 1.25 * dy, y + 1.25 * dx],
    [x + 1.25 * dy, y - 1.25 * dx],
  ];
}

/** An arrow along a path, as its shaft and its head. `grow` thickens both, for an outline. */
export function arrow(path: readonly Point[], width: number, grow = 0): Shape[] {
  return [line(path, width + 2 * grow), polygon(arrowHead(path, width), grow + 1)];
}

export interface Glyph {
  readonly shape: Shape;
  readonly advance: number;
}

function baselineOf(size: number): number {
  return Math.round(0.364 * size);
}

/** For a font size, each character, with its origin at the left and halfway up a capital. */
export const glyphsOf = memoise((size: number) =>
  memoise((character: string): Glyph => {
    let advance = 0;
    const [font, baseline] = [`${size}px Turnwise`, baselineOf(size)];
    const outline = (): Outline => glyphOutline(character, font, baseline);
    const shape = rasterise({ left: -size, top: -size, width: 3 * size, height: 2 * size }, outline, (context) => {
      context.font = font;
      context.fillText(character, 0, baseline);
      advance = Math.round(context.measureText(character).width);
    });
    return { shape, advance };
  }),
);

/** How far a lettered glyph may reach above and below its origin, in font sizes, so that it stays in its row. */
const REACH = { up: 0.8, down: 0.75 };

/**
 * A grapheme or a word in any font, with its origin as in `glyphsOf`. The font is asked for whenever it is needed.
 * It is kept packed, at a sixth of the size of its runs, and each call of the result unpacks it.
 */
export function letteredGlyph(text: string, size: number, font: () => string): () => Glyph {
  const [baseline, margin] = [baselineOf(size), size >> 2];
  const [up, down] = [Math.round(REACH.up * size), Math.round(REACH.down * size)];
  scratch().font = font();
  const advance = Math.min(Math.round(scratch().measureText(text).width), SCRATCH_SIZE - 2 * margin);
  const box = { left: -margin, top: -up, width: advance + 2 * margin, height: up + down };
  const packed = pack(
    coverageOf(box, (context) => {
      context.font = font();
      context.fillText(text, 0, baseline);
    }),
  );
  return () => ({ shape: shapeOf(box, () => glyphOutline(text, font(), baseline), unpack(packed)), advance });
}

/** Two pixels to a byte. A string has far less overhead than a typed array. */
function pack(coverage: Uint8Array): string {
  const bytes = Buffer.alloc(Math.ceil(coverage.length / 2));
  for (let at = 0; at < coverage.length; at++) bytes[at >> 1] |= coverage[at] << (4 * (at & 1));
  return bytes.toString("latin1");
}

function unpack(packed: string): Uint8Array {
  const coverage = new Uint8Array(2 * packed.length);
  for (let at = 0; at < coverage.length; at++) coverage[at] = (packed.charCodeAt(at >> 1) >> (4 * (at & 1))) & 15;
  return coverage;
}
