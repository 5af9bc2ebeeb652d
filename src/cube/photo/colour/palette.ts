/** Learns what the six colours look like on each face, from stickers whose colours are taken as known. */

import type { Sample } from "../view.js";
import type { Estimate } from "./lighting.js";
import { cellOf, type Lighting, lightingOf } from "./lighting.js";
import { isBurnt, type Likelihood, likelihoodOf, type Sticker, stickerOf } from "./likelihood.js";
import { AXES, SHADES, WHITE } from "./tone.js";

/** The variance, in each cell of a face, of what the light does not explain. */
const MISFITS = SHADES.flatMap((_, colour) => (colour === WHITE ? [0.025, 0.025, 0.08] : [0.035, 0.05, 0.08])).map(
  (deviation) => deviation ** 2,
);

export interface Scene {
  readonly samples: readonly Sample[];
  readonly stickers: readonly Sticker[];
  /** The face that each sticker is on. */
  readonly faces: readonly number[];
  readonly faceCount: number;
  /** How many of the stickers one colour can have, unless a face is shown twice. */
  readonly share: number;
  readonly lighting: Lighting;
}

/** The colour that a sticker is taken to have, and how much it counts, from 0 to 1. */
export interface Label {
  readonly colour: number;
  readonly weight: number;
}

/** `photos` has the samples of each face of each photo. */
export function sceneOf(photos: readonly (readonly (readonly Sample[])[])[]): Scene {
  const faces = photos.flat();
  const samples = faces.flat();
  const share = samples.length / Math.min(6, faces.length);
  const isOverexposed = samples.filter(isBurnt).length > 1.2 * share;
  return {
    samples,
    stickers: samples.map((sample) => stickerOf(sample, isOverexposed)),
    share,
    faces: faces.flatMap((shown, face) => shown.map(() => face)),
    faceCount: faces.length,
    lighting: lightingOf(photos.flatMap((shown, photo) => shown.map(() => photo))),
  };
}

/** Each sticker is judged by the labels of the others alone, so that a wrong label cannot confirm itself. */
export function likelihoodsOf(
  { stickers, faces, faceCount, lighting }: Scene,
  labels: readonly (Label | undefined)[],
): Likelihood[] {
  const precisions = new Float64Array(cellOf(faceCount, 0, 0));
  const totals = new Float64Array(precisions.length);
  labels.forEach((label, index) => {
    if (!label) return;
    const { colour, weight } = label;
    const { offsets, noises } = stickers[index];
    for (const axis of AXES) {
      const cell = cellOf(faces[index], colour, axis);
      precisions[cell] += weight / noises[colour][axis];
      totals[cell] += (weight * offsets[colour][axis]) / noises[colour][axis];
    }
  });
  const expected = lighting(
    Array.from(precisions, (precision, cell) => ({
      mean: precision && totals[cell] / precision,
      variance: 1 / precision + MISFITS[cell % MISFITS.length],
    })),
  );

  return stickers.map((sticker, index) =>
    likelihoodOf(sticker, (colour, axis): Estimate => {
      const cell = cellOf(faces[index], colour, axis);
      const noise = sticker.noises[colour][axis];
      const own = labels[index]?.colour === colour ? labels[index].weight / noise : 0;
      const elsewhere = 1 / (expected[cell].variance + MISFITS[cell % MISFITS.length]);
      const precision = elsewhere + precisions[cell] - own;
      const total = elsewhere * expected[cell].mean + totals[cell] - own * sticker.offsets[colour][axis];
      return { mean: total / precision, variance: 1 / precision + noise };
    }),
  );
}
