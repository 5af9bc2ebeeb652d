import type { Inks } from "../film/inks.js";
import { Painting } from "../painting.js";
import { type Point, type Shape, SOLID } from "../shapes.js";
import type { Film, FramePainting } from "./clip.js";
import { ConvexScanner, grown, type OnRun } from "./convex.js";

/** The pixels of one frame, as indices into a film's palette. */
export class FrameCanvas extends Painting implements FramePainting {
  readonly pixels: Uint8Array;
  private readonly width: number;
  private readonly scanner: ConvexScanner;

  constructor(
    { width, height }: Film,
    private readonly inks: Inks,
  ) {
    super();
    this.width = width;
    this.pixels = new Uint8Array(width * height);
    this.scanner = new ConvexScanner(height);
  }

  stamp({ runs }: Shape, x: number, y: number, colour: number): void {
    const paintRun = this.brushOf(colour);
    for (let at = 0; at < runs.length; at += 4)
      paintRun(y + runs[at], x + runs[at + 1], x + runs[at + 2], runs[at + 3]);
  }

  fill(points: readonly Point[], colour: number, rounding = 0): void {
    this.scanner.scan(rounding > 0 ? grown(points, rounding) : points, this.brushOf(colour));
  }

  private brushOf(colour: number): OnRun {
    const { pixels, width } = this;
    const over = this.inks.over(colour);
    const ink = over(0, SOLID);
    return (row, start, end, coverage) => {
      const origin = row * width;
      if (coverage === SOLID) pixels.fill(ink, origin + start, origin + end);
      else for (let at = origin + start; at < origin + end; at++) pixels[at] = over(pixels[at], coverage);
    };
  }
}
