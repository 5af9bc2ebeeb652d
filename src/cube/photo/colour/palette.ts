/** Learns what the six colours look like on each face, from stickers whose colours are taken as known. */

import type { Sample } from "../view.js";
import { cellOf, type Lighting, lightingOf } from "./light.js";
import { AXES, brightnessOf, offsetFrom, SHADES, type Tone, toneOf, WHITE } from "./tone.js";

/** How stickers of one colour differ on one face, and how they differ together from what the light explains. */
const SCATTER = { white: [0.02, 0.02, 0.08], coloured: [0.025, 0.045, 0.08] };
const MISFIT = { white: [0.025, 0.025, 0.08], coloured: [0.035, 0.05, 0.08] };
/** The camera's noise, in levels. */
const NOISE = 2;
/** Student's t has long tails, for glare and shadows. */
const FREEDOM = 5;
const T_PEAK = 0.38;
/** The chance that a pure sample is something else than its sticker, over all the tones that it might then have. */
const STRAY = 0.002;
const STRAY_IF_IMPURE = 0.3;
const ALL_TONES = 6;

interface Sticker {
  readonly face: number;
  /** For each colour: the offset from its usual shade, and the variance of that. */
  readonly offsets: readonly Tone[];
  readonly noises: readonly Tone[];
  readonly saturation: number;
  readonly strayDensity: number;
}

export interface Scene {
  readonly stickers: readonly Sticker[];
  readonly faceCount: number;
  readonly lighting: Lighting;
}

/** The colour that a sticker is taken to have, and how much it counts, from 0 to 1. */
export interface Label {
  readonly colour: number;
  readonly weight: number;
}

/** The probability density of a sample under each colour, and the part of each that is for being no sticker. */
export interface Likelihood {
  readonly densities: readonly number[];
  readonly stray: number;
}

/** Takes the samples of each face of each photo. */
export function sceneOf(photos: readonly (readonly (readonly Sample[])[])[]): Scene {
  const faces = photos.flat();
  return {
    stickers: faces.flatMap((samples, face) => samples.map((sample) => stickerOf(sample, face))),
    faceCount: faces.length,
    lighting: lightingOf(photos.flatMap((shown, photo) => shown.map(() => photo))),
  };
}

function stickerOf({ rgb, purity }: Sample, face: number): Sticker {
  const saturation = Math.max(0.1, toneOf(rgb, WHITE + 1)[1]);
  const noise = NOISE / brightnessOf(rgb);
  const blur = 1 + 2 * (1 - purity);
  const noises = SHADES.map((_, colour) =>
    colour === WHITE
      ? SCATTER.white.map((scatter) => blur * (scatter ** 2 + noise ** 2))
      : SCATTER.coloured.map((scatter, axis) => blur * (scatter ** 2 + (axis === 0 ? noise / saturation : noise) ** 2)),
  );
  const strayDensity = (STRAY + STRAY_IF_IMPURE * (1 - purity) ** 3) / ALL_TONES;
  return { face, offsets: SHADES.map((_, colour) => offsetFrom(colour, rgb)), noises, saturation, strayDensity };
}

/** Each sticker is judged by the labels of the others alone, so that a wrong label cannot confirm itself. */
export function likelihoodsOf({ stickers, faceCount, lighting }: Scene, labels: readonly Label[]): Likelihood[] {
  const precisions = new Float64Array(cellOf(faceCount, 0, 0));
  const totals = new Float64Array(precisions.length);
  labels.forEach(({ colour, weight }, index) => {
    const { face, offsets, noises } = stickers[index];
    for (const axis of AXES) {
      precisions[cellOf(face, colour, axis)] += weight / noises[colour][axis];
      totals[cellOf(face, colour, axis)] += (weight * offsets[colour][axis]) / noises[colour][axis];
    }
  });
  const misfits = SHADES.flatMap((_, colour) => MISFIT[colour === WHITE ? "white" : "coloured"].map((by) => by ** 2));
  const misfitAt = (cell: number): number => misfits[cell % misfits.length];
  const expected = lighting(
    Array.from(precisions, (precision, cell) => ({
      mean: precision && totals[cell] / precision,
      variance: 1 / precision + misfitAt(cell),
    })),
  );

  return stickers.map(({ face, offsets, noises, saturation, strayDensity }, index) => {
    const densities = offsets.map((offset, colour) => {
      const weight = labels[index]?.colour === colour ? labels[index].weight : 0;
      let density = colour === WHITE ? 1 : 1 / saturation;
      for (let axis = 0; axis < AXES.length; axis++) {
        const cell = cellOf(face, colour, axis);
        const own = weight / noises[colour][axis];
        const elsewhere = 1 / (expected[cell].variance + misfitAt(cell));
        const precision = elsewhere + precisions[cell] - own;
        const mean = (elsewhere * expected[cell].mean + totals[cell] - own * offset[axis]) / precision;
        density *= studentDensity(offset[axis] - mean, 1 / precision + noises[colour][axis]);
      }
      return density + strayDensity;
    });
    return { densities, stray: strayDensity };
  });
}

function studentDensity(error: number, variance: number): number {
  const tail = 1 + (error * error) / (variance * FREEDOM);
  return T_PEAK / (Math.sqrt(variance) * tail ** ((FREEDOM + 1) / 2));
}
