import type { Pixels, Plane } from "../../imaging/pixels.js";

/** A picture, with the two measures by which the compass stands out from it. */
export interface Scene extends Pixels {
  /** High on anything bright or yellow. Even an unlit mark has more than the grey or blue metal around it. */
  readonly shine: Plane;
  /** High on saturated cyan and on saturated orange: the pointers and the goal. */
  readonly glow: Plane;
}

export const cyanness = (red: number, green: number, blue: number): number => Math.min(green, blue) - red;

/** A cyan gem is less saturated than its own halo, above all in a bright picture, so brightness counts too. */
function glowOf(red: number, green: number, blue: number): number {
  const cyan = Math.min(green + (red >> 1), 5 * cyanness(red, green, blue));
  const orange = Math.min(red, 2 * green) - blue;
  return Math.max(0, cyan, orange);
}

export function toScene(pixels: Pixels): Scene {
  const { width, height, rgb } = pixels;
  const shine = new Int16Array(width * height);
  const glow = new Int16Array(width * height);
  for (let i = 0; i < shine.length; i++) {
    const red = rgb[3 * i];
    const green = rgb[3 * i + 1];
    const blue = rgb[3 * i + 2];
    shine[i] = 2 * green - blue;
    glow[i] = glowOf(red, green, blue);
  }
  return { ...pixels, shine: { width, height, values: shine }, glow: { width, height, values: glow } };
}

/** Measurements of a scene are summed up by their median, which a scribble or a glint hardly moves. */
export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
