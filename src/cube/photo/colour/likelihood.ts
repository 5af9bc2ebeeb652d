/**
 * How likely a sample is under each colour: as it is, washed out by glare, or hidden by something else. What each
 * colour looks like on each face is learnt from stickers whose colours are taken as known.
 */

import type { Sample } from "../view.js";
import { cellOf, type Estimate, type Lighting, lightingOf } from "./lighting.js";
import {
  AXES,
  brightnessOf,
  HUE,
  LIGHTNESS,
  offsetFrom,
  SATURATION,
  SHADES,
  SKIN,
  type Tone,
  toneOf,
  USUAL_TONES,
  WHITE,
} from "./tone.js";

/** How stickers of one colour differ on one face, and the camera's noise in levels. */
const SCATTER = { white: [0.02, 0.02, 0.08], coloured: [0.025, 0.045, 0.08] };
const NOISE = 2;

/** The chances of glare and of something stray, for a pure sample and for the most impure; and that of a finger. */
const GLARE = { pure: 0.015, impure: 0.5 };
const STRAY = { pure: 0.002, impure: 0.3 };
const FINGER = 0.01;
/** The volume of tones that something stray might have. */
const ALL_TONES = 6;

/** From this level on in every channel, a sticker is burnt out. */
const BURNT = 225;
/** How readily overexposure makes each colour white. */
const BURNS = [0, 0.01, 0.02, 0.9, 0.1, 0.02];

const GAMMA = 2.2;
const CLIPPED = Math.log(255);

interface Sticker {
  /** For each colour: the offset from its usual shade, and the variance of that. */
  readonly offsets: readonly Tone[];
  readonly noises: readonly Tone[];
  readonly saturation: number;
  readonly purity: number;
  readonly mayBeBurnt: boolean;
}

/** For each colour, a probability density; and the part of it that is for a sticker in plain sight. */
export interface Likelihood {
  readonly densities: readonly number[];
  readonly plain: readonly number[];
}

function isBurnt({ rgb }: Sample): boolean {
  return Math.min(...rgb) >= BURNT;
}

export function stickerOf(sample: Sample, isOverexposed: boolean): Sticker {
  const { rgb, purity } = sample;
  // Near grey, hue means nothing.
  const saturation = Math.max(0.05, toneOf(rgb, SKIN)[SATURATION]);
  const noise = NOISE / brightnessOf(rgb);
  const varianceOf = (scatter: number, grain: number): number => (3 - 2 * purity) * (scatter ** 2 + grain ** 2);
  const white = SCATTER.white.map((scatter) => varianceOf(scatter, noise));
  const coloured = SCATTER.coloured.map((scatter, axis) =>
    varianceOf(scatter, axis === HUE ? noise / saturation : noise),
  );
  return {
    offsets: SHADES.map((_, colour) => offsetFrom(colour, rgb)),
    noises: SHADES.map((_, colour) => (colour === WHITE ? white : coloured)),
    saturation,
    purity,
    mayBeBurnt: isOverexposed && isBurnt(sample),
  };
}

/** `expect` gives the offset from its usual shade that a colour should have on this face. */
function likelihoodOf(sticker: Sticker, expect: (colour: number, axis: number) => Estimate): Likelihood {
  const { offsets, saturation, purity, mayBeBurnt } = sticker;
  const plain: number[] = [];
  const glared: number[] = [];
  for (let colour = 0; colour < offsets.length; colour++) {
    const expected = [expect(colour, HUE), expect(colour, SATURATION), expect(colour, LIGHTNESS)];
    // A step in hue covers less ground where there is less saturation.
    let density = colour === WHITE ? 1 : 1 / saturation;
    for (let axis = 0; axis < expected.length; axis++)
      density *= studentDensity(offsets[colour][axis] - expected[axis].mean, expected[axis].variance);
    plain.push(density);
    glared.push(colour === WHITE ? 0 : glaredDensity(sticker, colour, expected));
  }
  const hidden = FINGER * plain[SKIN] + (STRAY.pure + STRAY.impure * (1 - purity) ** 3) / ALL_TONES;
  const glare = GLARE.pure + GLARE.impure * (1 - purity) ** 2;
  const burnt = mayBeBurnt ? plain[WHITE] : 0;
  return {
    plain,
    densities: BURNS.map((burns, colour) => plain[colour] + glare * glared[colour] + burnt * burns + hidden),
  };
}

/** Glare adds white: the paler it makes a sticker, the lighter, until that is clipped, and the less its hue says. */
function glaredDensity({ offsets, saturation }: Sticker, colour: number, expected: readonly Estimate[]): number {
  const [hue, vivid, light] = expected;
  const usual = USUAL_TONES[colour];
  const full = Math.min(1, usual[SATURATION] + vivid.mean);
  if (saturation >= full) return 0;
  const lift = Math.log(linearChroma(full) / linearChroma(saturation)) / GAMMA;
  const lightness = Math.min(light.mean + lift, CLIPPED - usual[LIGHTNESS]);
  const drift = 0.07 * (full / saturation - 1);
  return (
    (studentDensity(offsets[colour][HUE] - hue.mean, hue.variance + drift ** 2) *
      studentDensity(offsets[colour][LIGHTNESS] - lightness, 2 * light.variance)) /
    (full * saturation)
  );
}

function linearChroma(saturation: number): number {
  return 1 - (1 - saturation) ** GAMMA;
}

/** Student's t with five degrees of freedom, whose long tails allow for shadows and odd cameras. */
function studentDensity(error: number, variance: number): number {
  const tail = 1 + (error * error) / (5 * variance);
  return 0.38 / (Math.sqrt(variance) * tail * tail * tail);
}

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
export function likelihoodsOf(scene: Scene, labels: readonly (Label | undefined)[]): Likelihood[] {
  const { stickers, faces, faceCount, lighting } = scene;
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
