/** The editor that asks for the last layer alone. Rows and columns count from 0. */

import type { Colour } from "../../model/terms.js";

const layers = (size: number): string => (size === 2 ? "layer is" : "two layers are");
const across = (size: number, column: number): string =>
  column === 0 ? "left" : column === size - 1 ? "right" : "middle";

function onTop(size: number, row: number, column: number): string {
  const side = across(size, column);
  if (row > 0 && row < size - 1) return `${side} edge`;
  return `${row === 0 ? "far" : "near"} ${side === "middle" ? "edge" : `${side} corner`}`;
}

export const lastLayer = {
  button: (size: number) => `My first ${layers(size)} done`,
  wholeCube: "Whole cube",

  whichBottom: "Which colour did you finish?",
  tapBottom: (size: number) =>
    `Hold the cube with the finished ${size === 2 ? "layer" : "layers"} at the bottom, and tap the colour **underneath**.`,
  whatIsDone: (size: number) =>
    `Look at all four sides first: on each, the ${size === 2 ? "two lower stickers" : "two lower rows"} must be one colour, as in this example. If not, press Whole cube.`,
  exampleAlt: "A cube from the front and from behind, with all but its top layer finished",

  side: (colour: Colour) => `the ${colour} side`,
  top: "the top",
  heading: (number: number, total: number, where: string) => `Sticker ${number} of ${total}: ${where}`,
  again: (where: string) => `Look again at ${where}`,
  hold: (size: number, bottom: Colour, front: Colour) =>
    `Keep ${bottom} at the bottom. Turn the whole cube, not a layer, until ${size === 2 ? `the bottom layer's two **${front}** stickers face` : `the **${front}** centre faces`} you.`,
  tapSide: (size: number, column: number) =>
    `Tap the colour of the framed sticker: facing you, in the top row, **${across(size, column)}**.`,
  tapTop: (size: number, row: number, column: number) =>
    `Tap the colour of the framed sticker: on top of the cube, the **${onTop(size, row, column)}**.`,
  alt: "The last layer from above, with its side stickers and the side that faces you nearest, beside the cube in 3D",

  amiss: (size: number) =>
    `These colours don't fit together. If a tap slipped, press Undo. If you aren't sure that your first ${layers(size)} done, press Whole cube.`,
  notDone: (size: number) => `If you aren't sure that your first ${layers(size)} done, press Whole cube.`,
  pickToCorrect: "To correct a sticker, pick it below.",
  sideChoice: (size: number, colour: Colour, column: number) => `The ${colour} side: ${across(size, column)}`,
  topChoice: (size: number, row: number, column: number) => `The top: ${onTop(size, row, column)}`,
};
