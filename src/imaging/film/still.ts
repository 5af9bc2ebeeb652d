/** A still picture as a frame of a GIF. */

import { ranked } from "../../core/collections.js";
import type { Film } from "../animation/clip.js";
import { skia } from "../skia.js";
import { channelsOf, nearestTo } from "../theme.js";
import { UNCHANGED } from "./changes.js";

/** The colour of each pixel of a frame that has one of our own PNGs in its middle, scaled down to fit. */
export async function stillFrame(png: Uint8Array, { width, height, inks: [background] }: Film): Promise<Int32Array> {
  const image = await skia().loadImage(png);
  const scale = Math.min(1, width / image.width, height / image.height);
  const [across, down] = [image.width, image.height].map((side) => Math.round(side * scale));
  const context = skia().createCanvas(width, height).getContext("2d");
  context.fillStyle = `rgb(${channelsOf(background)})`;
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, (width - across) >> 1, (height - down) >> 1, across, down);
  const { data } = context.getImageData(0, 0, width, height);
  return new Int32Array(width * height).map(
    (_, at) => (data[4 * at] << 16) | (data[4 * at + 1] << 8) | data[4 * at + 2],
  );
}

/** Gives a palette's spare entries to the frame's commonest other colours, and the frame as indices into it. */
export function indexedFrame(frame: Int32Array, fixed: readonly number[]): { colours: number[]; pixels: Uint8Array } {
  const counts = new Map<number, number>();
  for (const colour of frame) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const commonest = ranked([...counts], ([, count]) => count).map(([colour]) => colour);
  const colours = [...new Set([...fixed, ...commonest])].slice(0, UNCHANGED);
  const indices = new Map(commonest.map((colour) => [colour, nearestTo(colour, colours)]));
  return { colours, pixels: new Uint8Array(frame.length).map((_, at) => indices.get(frame[at]) ?? 0) };
}
