import type { Pixels } from "../../../imaging/pixels.js";

/** A picture at one scale, with how sharply its colour changes at each pixel. */
export interface Level extends Pixels {
  readonly edges: Uint8Array;
  /** One of its pixels, in those of the full picture. */
  readonly scale: number;
}

/** Lifts the shadows, so that a dark blue sticker stands out from black plastic. */
const TONE = Uint8Array.from({ length: 256 }, (_, value) =>
  Math.round(255 * (Math.sqrt((value + 16) / 271) * 1.32 - 0.32)),
);

export function levelOf(pixels: Pixels, scale = 1): Level {
  const { width, height, rgb } = pixels;
  const edges = new Uint8Array(width * height).fill(255);
  const stride = 3 * width;
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1, end = at + width - 2; at < end; at++) {
      let change = 0;
      for (let i = 3 * at, last = i + 3; i < last; i++) {
        const across = TONE[rgb[i + 3]] - TONE[rgb[i - 3]];
        const down = TONE[rgb[i + stride]] - TONE[rgb[i - stride]];
        change += across * across + down * down;
      }
      edges[at] = Math.min(255, Math.sqrt(change));
    }
  }
  return { width, height, rgb, edges, scale };
}

export function halved(level: Level): Level {
  const [width, height] = [level.width >> 1, level.height >> 1];
  const [source, stride] = [level.rgb, 3 * level.width];
  const rgb = new Uint8Array(3 * width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let from = 2 * y * stride, end = from + 6 * width; from < end; from += 3) {
      for (const last = from + 3; from < last; from++) {
        rgb[to++] = (source[from] + source[from + 3] + source[from + stride] + source[from + stride + 3] + 2) >> 2;
      }
    }
  }
  return levelOf({ width, height, rgb }, 2 * level.scale);
}
