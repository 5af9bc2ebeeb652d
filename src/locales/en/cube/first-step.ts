/** What a first step or a next pair says beside its moves. */

import { ranked } from "../../../core/collections.js";
import { and } from "../../../core/sentences.js";
import { COLOURS, type Colour } from "../../../cube/model/terms.js";
import type { NamedPair } from "../../../cube/search/pairs.js";

export const SLOTS = { FR: "front right", FL: "front left", BR: "back right", BL: "back left" };
const nameOf = ({ colours }: NamedPair): string => `${colours.join("-")} pair`;

export const firstStep = {
  startsWithRotation: (moves: string) =>
    `From the starting grip, that is the \`${moves}\` that the solution starts with.`,
  builtOn: (colour: Colour) => `Its bottom colour is ${colour}.`,
  lengths: (lengths: Record<Colour, number>, besideQuarterTurns: boolean) =>
    `Moves in each colour${besideQuarterTurns ? ", with a half turn as one" : ""}: ${ranked(
      COLOURS,
      (colour) => -lengths[colour],
    )
      .map((colour) => `${colour} ${lengths[colour]}`)
      .join(", ")}.`,
  pairPlace: (pairs: readonly NamedPair[], colour: Colour) =>
    `With the ${colour} cross at the bottom, this puts in ${and(pairs.map((pair) => `the ${nameOf(pair)} at the ${SLOTS[pair.slot]}`))}.`,
  otherPair: (pair: NamedPair, cross: Colour | undefined) => `${cross ? `${cross} cross, ` : ""}${nameOf(pair)}`,
  noCross: (colour: Colour | undefined) =>
    `There is no ${colour ? `${colour} ` : ""}cross yet, so this builds it together with the first pair. For the cross alone, use the goal \`cross\`.`,
  allPairsIn: (isLinedUp: boolean): string =>
    isLinedUp ? "All four pairs are already in." : "All four pairs are in, once you turn the bottom.",
  onward: {
    pair: "To go on, ask for the next pair: the goal `pair`.",
    "last-layer": "Only the last layer is left. The method `cfop` or `two-look` finishes it, with no goal.",
  },
  onwardButtons: { pair: "Next pair", "last-layer": "Last layer" },
};
