/** Gives each sample a likelihood of each colour, by learning the six shades in rounds from the surest samples. */

import { mean, range, sum } from "../../../core/collections.js";
import { byChannel, type Rgb } from "../../../imaging/pixels.js";
import { COLOURS, type Colour } from "../../model/terms.js";
import type { Sample } from "../view.js";
import { type Label, type Likelihood, likelihoodsOf, type Scene, stickerOf } from "./likelihood.js";
import { brightnessOf, SHADES, SKIN, WHITE } from "./tone.js";

/** Under a strong cast, pastel shades can all be taken for their neighbours, unless they are levelled first. */
type Start = "as seen" | "levelled";

/** Each round learns from the stickers that the last was this sure of. */
const CONFIDENCES = [0.9, 0.8, 0.7, 0.6];
const BALANCING_ROUNDS = 20;
/** No colour is made rarer than this, since a face that is shown twice skews the counts. */
const LEAST_SHARE = 0.002;

/** Classifies by the pixels alone, knowing only that the six colours are equally common. */
export function classify(scene: Scene, start: Start): Likelihood[] {
  return CONFIDENCES.reduce(
    (likelihoods, confidence) => relearn(scene, likelihoods, guesses(scene, likelihoods, confidence)),
    likelihoodsOf(start === "levelled" ? withLevels(scene) : scene, []),
  );
}

/** Classifies again, once the pieces have settled some stickers' colours. The others are undefined in `settled`. */
export function reclassify(scene: Scene, before: readonly Likelihood[], settled: Guesses): Likelihood[] {
  const colours = guesses(scene, before, CONFIDENCES[0]).map((guess, index) => settled[index] ?? guess);
  return relearn(scene, relearn(scene, before, colours), colours);
}

function withLevels(scene: Scene): Scene {
  const colours = levelled(scene.samples.map(({ rgb }) => rgb));
  const stickers = scene.samples.map(({ purity }, index) => stickerOf({ rgb: colours[index], purity }, false));
  return { ...scene, stickers };
}

/** A sample's weight is lower the likelier it is to be glare or a finger instead of a plain sticker of its colour. */
function relearn(scene: Scene, before: readonly Likelihood[], colours: Guesses): Likelihood[] {
  const labels = before.map(({ densities, plain }, index): Label | undefined => {
    const colour = colours[index];
    return colour === undefined ? undefined : { colour, weight: 1 - Math.sqrt(1 - plain[colour] / densities[colour]) };
  });
  return likelihoodsOf(scene, labels);
}

function guesses({ samples, stickers, share }: Scene, likelihoods: readonly Likelihood[], confidence: number): Guesses {
  const likeliest = balanced(likelihoods, share).map((chances, index) => {
    // A burnt-out sticker may have any colour, but it does show how white looks in this photo.
    if (stickers[index].mayBeBurnt) return WHITE;
    const best = Math.max(...chances);
    return best >= confidence ? chances.indexOf(best) : undefined;
  });
  return inOrder(likeliest, samples);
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

const USUAL = SHADES.slice(0, SKIN).map(({ rgb }) => rgb);

/** Takes the cast and the paleness out of a whole cube's stickers, which average out like the usual shades. */
function levelled(colours: readonly Rgb[]): Rgb[] {
  const [greyed, usual] = [colours, USUAL].map((all) => {
    const average = averageOf(all);
    return all.map((rgb) => byChannel((channel) => rgb[channel] / average[channel]));
  });
  const boost = mean(usual.map(saturationOf)) / Math.max(0.1, mean(greyed.map(saturationOf)));
  const deepened = greyed.map((rgb) => {
    const top = Math.max(...rgb);
    return byChannel((channel) => Math.max(0, top - boost * (top - rgb[channel])));
  });
  const [from, to] = [deepened, USUAL].map(averageOf);
  return deepened.map((rgb) => byChannel((channel) => (rgb[channel] * to[channel]) / from[channel]));
}

/** Never 0, so that it can be divided by. */
function averageOf(colours: readonly Rgb[]): Rgb {
  return byChannel((channel) => Math.max(1e-3, mean(colours.map((rgb) => rgb[channel]))));
}

function saturationOf(rgb: Rgb): number {
  return 1 - Math.min(...rgb) / Math.max(1e-3, ...rgb);
}

/** The colour that each sample is taken to have, where it is taken to have any. */
type Guesses = readonly (number | undefined)[];

const blueness = (rgb: Rgb): number => (rgb[2] - (rgb[0] + rgb[1]) / 2) / brightnessOf(rgb);
const yellowness = (rgb: Rgb): number => (rgb[1] - rgb[2]) / brightnessOf(rgb);

/** Comparisons between two colours that hold in any light. */
const ORDERS: readonly { more: Colour; less: Colour; measure: (rgb: Rgb) => number }[] = [
  { more: "white", less: "yellow", measure: blueness },
  { more: "blue", less: "white", measure: blueness },
  { more: "orange", less: "red", measure: yellowness },
];

/** Swaps two colours that were taken for each other. Assembly can't catch that, since it only makes another scheme. */
function inOrder(guesses: Guesses, samples: readonly Sample[]): Guesses {
  return ORDERS.reduce((named, order) => {
    const [more, less] = [order.more, order.less].map((colour) => COLOURS.indexOf(colour));
    const level = (colour: number): number =>
      mean(samples.filter((_, index) => named[index] === colour).map(({ rgb }) => order.measure(rgb)));
    const swapped = (colour: number | undefined): number | undefined =>
      colour === more ? less : colour === less ? more : colour;
    return level(more) < level(less) ? named.map(swapped) : named;
  }, guesses);
}

/** In real photos, orange leads red in yellowness and lightness together by 0.3 or more. */
const CLEAR_LEAD = 0.15;

/** A pinkish orange is less yellow than a dark red, and then only its lightness says that it is the orange. */
export function isOrangeInDoubt(guesses: Guesses, { samples, faces, faceCount }: Scene): boolean {
  const lightness = ([red, green, blue]: Rgb): number => Math.log(1 + 0.3 * red + 0.59 * green + 0.11 * blue);
  const leadOn = (face?: number): number => {
    const [orange, red] = (["orange", "red"] as const).map((colour) =>
      samples.filter((_, at) => guesses[at] === COLOURS.indexOf(colour) && faces[at] === (face ?? faces[at])),
    );
    const level = (own: readonly Sample[]): number => mean(own.map(({ rgb }) => yellowness(rgb) + lightness(rgb)));
    return level(orange) - level(red);
  };
  // Exposure differs between faces, so those that show both colours are the fairest judges.
  const leads = range(faceCount).map(leadOn).filter(Number.isFinite);
  return (leads.length > 0 ? mean(leads) : leadOn()) < CLEAR_LEAD;
}
