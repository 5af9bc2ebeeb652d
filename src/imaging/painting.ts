import { sum } from "../core/collections.js";
import { pngOf, type Stamp } from "./png.js";
import { glyphsOf, type Shape } from "./shapes.js";

/** Paints a picture and returns it as a PNG. */
export function paint(width: number, height: number, draw: (painting: Painting) => void): Uint8Array {
  const still = new Still();
  draw(still);
  return pngOf(width, height, still.stamps);
}

export function widthOf(text: string, size: number): number {
  return sum([...text].map((character) => glyphsOf(size)(character).advance));
}

/** Takes the shapes of a picture, from the back to the front. */
export abstract class Painting {
  /** Puts a shape with its origin at whole coordinates. The shape must lie inside the picture. */
  abstract stamp(shape: Shape, x: number, y: number, colour: number): void;

  stampAll(shapes: readonly Shape[], x: number, y: number, colour: number): void {
    for (const shape of shapes) this.stamp(shape, x, y, colour);
  }

  /** Writes Latin text centred on a point. */
  write(text: string, x: number, y: number, size: number, colour: number): void {
    let left = Math.round(x - widthOf(text, size) / 2);
    for (const { shape, advance } of [...text].map(glyphsOf(size))) {
      this.stamp(shape, left, Math.round(y), colour);
      left += advance;
    }
  }
}

/** Keeps its shapes until all are known, since that shows which rows need no painting. */
class Still extends Painting {
  readonly stamps: Stamp[] = [];

  stamp(shape: Shape, x: number, y: number, colour: number): void {
    this.stamps.push({ shape, x, y, colour });
  }
}
