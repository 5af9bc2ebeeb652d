/** A linear model of how one colour differs from cube to cube, from photo to photo and from face to face. */

import { range } from "../../../core/collections.js";
import { AXES, byChannel, offsetFrom, SHADES, type Tone } from "./tone.js";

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
    EFFECTS.filter((effect) => effect[scope] > 0).map((effect) => ({
      unknown: count++,
      amount: effect[scope],
      tones: effect.tones,
    }));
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
  return (measured) =>
    crossPredict(
      sums.map(({ unknowns, weights }, cell): Equation => ({ unknowns, weights, measured: measured[cell] })),
      count,
    );
}

/** A normal distribution. */
export interface Estimate {
  readonly mean: number;
  readonly variance: number;
}

/** A weighted sum of unknowns, and what it was measured to be. An infinite variance says that it was not. */
interface Equation {
  readonly unknowns: readonly number[];
  readonly weights: readonly number[];
  readonly measured: Estimate;
}

/** For each equation, what all the others expect its sum to be. Each unknown is about 0, give or take 1. */
function crossPredict(equations: readonly Equation[], count: number): Estimate[] {
  const means = new Float64Array(count);
  const covariances = new Float64Array(count * count);
  for (let unknown = 0; unknown < count; unknown++) covariances[unknown * count + unknown] = 1;
  const shared = new Float64Array(count);

  /** Also leaves the sum's covariance with each unknown in `shared`. */
  const predict = ({ unknowns, weights }: Equation): Estimate => {
    let mean = 0;
    let variance = 0;
    shared.fill(0);
    for (let term = 0; term < unknowns.length; term++)
      addTo(shared, 0, covariances, unknowns[term] * count, weights[term], count);
    for (let term = 0; term < unknowns.length; term++) {
      mean += weights[term] * means[unknowns[term]];
      variance += weights[term] * shared[unknowns[term]];
    }
    return { mean, variance };
  };

  // A Kalman filter, which needs no matrix inverted.
  for (const equation of equations.filter(({ measured }) => measured.variance < Infinity)) {
    const { mean, variance } = predict(equation);
    const total = variance + equation.measured.variance;
    addTo(means, 0, shared, 0, (equation.measured.mean - mean) / total, count);
    for (let row = 0; row < count; row++) addTo(covariances, row * count, shared, 0, -shared[row] / total, count);
  }
  return equations.map((equation) => without(predict(equation), equation.measured));
}

function addTo(
  sums: Float64Array,
  to: number,
  values: Float64Array,
  from: number,
  factor: number,
  count: number,
): void {
  if (factor !== 0) for (let at = 0; at < count; at++) sums[to + at] += factor * values[from + at];
}

/** Takes one measurement back out of an estimate. */
function without(all: Estimate, one: Estimate): Estimate {
  const variance = 1 / (1 / all.variance - 1 / one.variance);
  return { mean: variance * (all.mean / all.variance - one.mean / one.variance), variance };
}
