/** The editor that asks for the last layer alone. Rows and columns count from 0. */

import type { Colour } from "../../../cube/model/terms.js";

const layers = (size: number): string => (size === 2 ? "layer is" : "two layers are");
const notDone = (size: number): string => `${size === 2 ? "Layer" : "Layers"} not done? Press Whole cube.`;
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

  side: (colour: Colour) => `${colour} side`,
  top: "top",
  heading: (number: number, total: number, where: string) => `Sticker ${number} of ${total}: ${where}`,
  again: (where: string) => `Look again at the ${where}`,
  hold: (size: number, bottom: Colour, front: Colour) =>
    `With ${bottom} underneath, turn the whole cube until ${size === 2 ? `the two lower **${front}** stickers face` : `the **${front}** centre faces`} you.`,
  tapSide: (size: number, column: number) =>
    `Colour of the framed sticker: facing you, top row, **${across(size, column)}**.`,
  tapTop: (size: number, row: number, column: number) =>
    `Colour of the framed sticker: on top of the cube, **${onTop(size, row, column)}**.`,
  alt: "The last layer from above, with its side stickers and the side that faces you nearest, beside the cube in 3D",

  amiss: (size: number) => `⚠️ These colours don't fit together. A slip? Press Undo. ${notDone(size)}`,
  notDone,
  pickToCorrect: "To correct a sticker, pick it below.",
  sideChoice: (size: number, colour: Colour, column: number) => `The ${colour} side: ${across(size, column)}`,
  topChoice: (size: number, row: number, column: number) => `The top: ${onTop(size, row, column)}`,
};
