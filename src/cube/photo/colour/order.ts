import { mean } from "../../../core/collections.js";
import type { Rgb } from "../../../imaging/pixels.js";
import { COLOURS, type Colour } from "../../model/terms.js";
import type { Sample } from "../view.js";
import { brightnessOf } from "./tone.js";

/** The colour that each sample is taken to have, where it is taken to have any. */
export type Guesses = readonly (number | undefined)[];

const blueness = (rgb: Rgb): number => (rgb[2] - (rgb[0] + rgb[1]) / 2) / brightnessOf(rgb);
const yellowness = (rgb: Rgb): number => (rgb[1] - rgb[2]) / brightnessOf(rgb);

/** What holds in any light. */
const ORDERS: readonly { more: Colour; less: Colour; measure: (rgb: Rgb) => number }[] = [
  { more: "white", less: "yellow", measure: blueness },
  { more: "blue", less: "white", measure: blueness },
  { more: "orange", less: "red", measure: yellowness },
];

/** Swaps the names of two colours that have been taken for each other. The pieces would only see another scheme. */
export function inOrder(guesses: Guesses, samples: readonly Sample[]): Guesses {
  return ORDERS.reduce((named, order) => {
    const [more, less] = [order.more, order.less].map((colour) => COLOURS.indexOf(colour));
    const level = (colour: number): number =>
      mean(samples.filter((_, index) => named[index] === colour).map(({ rgb }) => order.measure(rgb)));
    const swapped = (colour: number | undefined): number | undefined =>
      colour === more ? less : colour === less ? more : colour;
    return level(more) < level(less) ? named.map(swapped) : named;
  }, guesses);
}
