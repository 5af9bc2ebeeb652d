/** A linear model of how one colour differs from cube to cube, from photo to photo and from face to face. */

import { range } from "../../../core/collections.js";
import { byChannel } from "../../../imaging/pixels.js";
import { AXES, offsetFrom, SHADES, type Tone } from "./tone.js";

interface Influence {
  /** What an amount of it does to a channel's level, from 0 to 1. */
  readonly change: (level: number, amount: number, channel: number) => number;
  /** The amounts by which whole sets of photos usually differ, the photos of a set, and the faces of a photo. */
  readonly set: number;
  readonly photo: number;
  readonly face: number;
}

const INFLUENCES: Record<string, Influence> = {
  exposure: { change: (level, amount) => level * (1 + amount), set: 0.4, photo: 0.2, face: 0.25 },
  warmth: { change: (level, amount, at) => level * (1 + amount * (1 - at)), set: 0.15, photo: 0.07, face: 0.03 },
  tint: { change: (level, amount, at) => level * (1 + amount * (at % 2)), set: 0.07, photo: 0.05, face: 0 },
  haze: { change: (level, amount) => level + amount * (1 - level), set: 0.2, photo: 0.06, face: 0.06 },
  contrast: { change: (level, amount) => level * (level / 0.8) ** amount, set: 0.3, photo: 0.12, face: 0 },
};

const SMALL = 0.01;

/** Each influence, with what one unit of it does to each colour's tone. */
const EFFECTS = Object.values(INFLUENCES).map((influence) => ({
  ...influence,
  tones: SHADES.map(({ rgb }, colour): Tone => {
    const changed = byChannel((channel) => 255 * influence.change(rgb[channel] / 255, SMALL, channel));
    return offsetFrom(colour, changed).map((offset) => offset / SMALL);
  }),
}));

/** A cell is one axis of one colour on one face. This gives its index. */
export function cellOf(face: number, colour: number, axis: number): number {
  return (face * SHADES.length + colour) * AXES.length + axis;
}

/** From the offset that was measured in each cell, the one that all the other cells expect there. */
export type Lighting = (measured: readonly Estimate[]) => Estimate[];

/** `photos` has, for each face, the index of the photo that shows it. */
export function lightingOf(photos: readonly number[]): Lighting {
  let count = SHADES.length * AXES.length;
  const fresh = (scope: "set" | "photo" | "face"): { unknown: number; amount: number; tones: Tone[] }[] =>
    EFFECTS.flatMap(({ [scope]: amount, tones }) => (amount > 0 ? [{ unknown: count++, amount, tones }] : []));
  const ofSet = fresh("set");
  const ofPhotos = range(Math.max(...photos) + 1).map(() => fresh("photo"));
  const sums = photos.flatMap((photo) => {
    const isAlone = photos.indexOf(photo) === photos.lastIndexOf(photo);
    const causes = [...ofSet, ...ofPhotos[photo], ...(isAlone ? [] : fresh("face"))];
    return SHADES.flatMap(({ spread }, colour) =>
      AXES.map((axis) => ({
        unknowns: [cellOf(0, colour, axis), ...causes.map(({ unknown }) => unknown)],
        weights: [spread[axis], ...causes.map(({ amount, tones }) => amount * tones[colour][axis])],
      })),
    );
  });
  return (measured) => crossPredict(sums, measured, count);
}

/** A normal distribution. */
export interface Estimate {
  readonly mean: number;
  readonly variance: number;
}

interface WeightedSum {
  readonly unknowns: readonly number[];
  readonly weights: readonly number[];
}

/**
 * For each sum, what the measurements of all the others expect it to be. Each unknown is about 0, give or take 1.
 * A sum that was not measured has an infinite variance.
 */
function crossPredict(sums: readonly WeightedSum[], measured: readonly Estimate[], count: number): Estimate[] {
  const means = new Float64Array(count);
  const covariances = range(count).map((row) => new Float64Array(count).fill(1, row, row + 1));
  const shared = new Float64Array(count);

  /** Also leaves the sum's covariance with each unknown in `shared`. */
  const predict = ({ unknowns, weights }: WeightedSum): Estimate => {
    let mean = 0;
    let variance = 0;
    shared.fill(0);
    for (let term = 0; term < unknowns.length; term++) addTo(shared, covariances[unknowns[term]], weights[term]);
    for (let term = 0; term < unknowns.length; term++) {
      mean += weights[term] * means[unknowns[term]];
      variance += weights[term] * shared[unknowns[term]];
    }
    return { mean, variance };
  };

  // A Kalman filter, which needs no matrix inverted.
  for (const [index, measurement] of measured.entries()) {
    if (!Number.isFinite(measurement.variance)) continue;
    const { mean, variance } = predict(sums[index]);
    const total = variance + measurement.variance;
    addTo(means, shared, (measurement.mean - mean) / total);
    for (let row = 0; row < count; row++) addTo(covariances[row], shared, -shared[row] / total);
  }
  return sums.map((sum, index) => without(predict(sum), measured[index]));
}

function addTo(totals: Float64Array, values: Float64Array, factor: number): void {
  if (factor !== 0) for (let at = 0; at < totals.length; at++) totals[at] += factor * values[at];
}

/** Takes one measurement back out of an estimate. */
function without(all: Estimate, one: Estimate): Estimate {
  const variance = 1 / (1 / all.variance - 1 / one.variance);
  return { mean: variance * (all.mean / all.variance - one.mean / one.variance), variance };
}
