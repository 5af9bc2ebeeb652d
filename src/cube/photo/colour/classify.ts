import { range, sum } from "../../../core/collections.js";
import { type Label, type Likelihood, likelihoodsOf, type Scene } from "./palette.js";

/** Each round learns from the stickers that the last was this sure of. */
const CONFIDENCES = [0.9, 0.8, 0.7, 0.6];
const BALANCING_ROUNDS = 12;
/** Counts may be off, where a face is shown twice. */
const LEAST_SHARE = 0.01;

/** What the pixels say, knowing only that the six colours are equally common. */
export function classify(scene: Scene, size: number): Likelihood[] {
  const most = size ** 2 * Math.max(1, scene.faceCount / 6);
  return CONFIDENCES.reduce(
    (likelihoods, confidence) => {
      const labels = balanced(likelihoods, most).map((chances, index) => {
        const best = Math.max(...chances);
        return labelOf(likelihoods[index], chances.indexOf(best), best >= confidence);
      });
      return likelihoodsOf(scene, labels);
    },
    likelihoodsOf(scene, []),
  );
}

/** What the pixels say, once the pieces have settled some stickers' colours. The others' are undefined. */
export function reclassify(
  scene: Scene,
  before: readonly Likelihood[],
  colours: readonly (number | undefined)[],
): Likelihood[] {
  const learn = (likelihoods: readonly Likelihood[]): Likelihood[] =>
    likelihoodsOf(
      scene,
      colours.map((colour, index) => labelOf(likelihoods[index], colour ?? 0, colour !== undefined)),
    );
  return learn(learn(before));
}

/** A sample counts as far as it looks like a sticker of its colour at all. */
function labelOf({ densities, stray }: Likelihood, colour: number, isTrusted: boolean): Label {
  return { colour, weight: isTrusted ? 1 - Math.sqrt(stray / densities[colour]) : 0 };
}

/** Each sticker's chance of each colour, where a colour that too many would have is made rarer (Sinkhorn's scaling). */
function balanced(likelihoods: readonly Likelihood[], most: number): number[][] {
  const shares = [1, 1, 1, 1, 1, 1];
  for (const _ of range(BALANCING_ROUNDS)) {
    const counts = [0, 0, 0, 0, 0, 0];
    for (const { densities } of likelihoods) {
      let total = 0;
      for (let colour = 0; colour < 6; colour++) total += shares[colour] * densities[colour];
      for (let colour = 0; colour < 6; colour++) counts[colour] += (shares[colour] * densities[colour]) / total;
    }
    for (let colour = 0; colour < 6; colour++)
      shares[colour] = Math.max(LEAST_SHARE, Math.min(1, shares[colour] * (most / counts[colour]) ** 1.5));
  }
  return likelihoods.map(({ densities }) => {
    const weighted = densities.map((density, colour) => density * shares[colour]);
    const total = sum(weighted);
    return weighted.map((density) => density / total);
  });
}
