import { type Stamp, toIndexedImage } from "./indexed-image.js";
import { encodePng } from "./png.js";
import { glyphsOf, type Shape } from "./shapes.js";

/** Paints a picture and returns it as a PNG. */
export function paint(width: number, height: number, draw: (painting: Painting) => void): Uint8Array {
  const painting = new Painting();
  draw(painting);
  return encodePng(toIndexedImage(width, height, painting.stamps));
}

/** The shapes of a picture, from the back to the front. */
export class Painting {
  readonly stamps: Stamp[] = [];

  /** Puts a shape with its origin at whole coordinates. The shape must lie inside the picture. */
  stamp(shape: Shape, x: number, y: number, colour: number): void {
    this.stamps.push({ shape, x, y, colour });
  }

  stampAll(shapes: readonly Shape[], x: number, y: number, colour: number): void {
    for (const shape of shapes) this.stamp(shape, x, y, colour);
  }

  /** Writes Latin text centred on a point. */
  write(text: string, x: number, y: number, size: number, colour: number): void {
    const glyphs = [...text].map(glyphsOf(size));
    let left = Math.round(x - glyphs.reduce((width, { advance }) => width + advance, 0) / 2);
    for (const { shape, advance } of glyphs) {
      this.stamp(shape, left, Math.round(y), colour);
      left += advance;
    }
  }
}
