import type { Rgb } from "../../../imaging/pixels.js";

/** Hue in radians, saturation, and the logarithm of brightness. White has no hue: it has two tints instead. */
export type Tone = readonly number[];
export const AXES = [0, 1, 2];
export const [HUE, SATURATION, LIGHTNESS] = AXES;

export const WHITE = 0;
/** Comes after the six colours, and is lit like them. */
export const SKIN = 6;

/** Each colour in an ordinary photo, and how far makers' shades stray from that. */
export const SHADES: readonly { readonly rgb: Rgb; readonly spread: Tone }[] = [
  { rgb: [205, 205, 205], spread: [0.04, 0.04, 0.12] },
  { rgb: [185, 38, 45], spread: [0.08, 0.08, 0.15] },
  { rgb: [45, 170, 75], spread: [0.25, 0.12, 0.2] },
  { rgb: [205, 200, 55], spread: [0.13, 0.12, 0.1] },
  { rgb: [225, 105, 40], spread: [0.1, 0.08, 0.1] },
  { rgb: [35, 95, 185], spread: [0.14, 0.1, 0.22] },
  { rgb: [185, 135, 110], spread: [0.1, 0.08, 0.35] },
];

/** Keeps the noise of the darkest levels from counting as colour. */
const FLOOR = 6;

export function brightnessOf([red, green, blue]: Rgb): number {
  return Math.max(red, green, blue) + FLOOR;
}

export function toneOf(rgb: Rgb, colour: number): Tone {
  const [red, green, blue] = rgb;
  const brightness = brightnessOf(rgb);
  const x = (red - (green + blue) / 2) / brightness;
  const y = (Math.sin(Math.PI / 3) * (green - blue)) / brightness;
  const lightness = Math.log(brightness);
  return colour === WHITE ? [x, y, lightness] : [Math.atan2(y, x), Math.hypot(x, y), lightness];
}

export const USUAL_TONES = SHADES.map(({ rgb }, colour) => toneOf(rgb, colour));

/** How something differs from a colour's usual shade. */
export function offsetFrom(colour: number, rgb: Rgb): Tone {
  const tone = toneOf(rgb, colour);
  const usual = USUAL_TONES[colour];
  const hue = tone[0] - usual[0];
  return [hue - 2 * Math.PI * Math.round(hue / (2 * Math.PI)), tone[1] - usual[1], tone[2] - usual[2]];
}
