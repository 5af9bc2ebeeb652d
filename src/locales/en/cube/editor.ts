/** A line of a phone holds about 33 letters, and the editor has room for about eight lines. */

import { count } from "../../../core/sentences.js";
import type { Grip } from "../../../cube/model/cube.js";
import type { Colour, Face } from "../../../cube/model/terms.js";
import { faces } from "./names.js";

export const editor = {
  heading: (face: Face, number: number) => `Face ${number} of 6: ${faces[face]}`,
  question: (face: Face) => `Look at the ${faces[face]} face`,
  toGo: (stickers: number) => `At most ${stickers} stickers to go`,
  amiss: (colour: Colour) =>
    `Your last colour doesn't fit. Slip, or wrong grip? Tap another, or ${colour} again if it is right.`,
  settled: "That settles it. My answer is below.",
  mayUndo: "Tapped a wrong colour? Press Undo.",
  chooseFront: "Hold any face towards you: that is the front.",
  reach: {
    F: "Hold the cube as you did at first.",
    R: "From the front, top kept up, turn the cube so the right face comes to you.",
    B: "From the front, top kept up, turn the cube half way round.",
    L: "From the front, top kept up, turn the cube so the left face comes to you.",
    U: "From the front, tip the top towards you.",
    D: "From the front, tip the bottom up towards you.",
  },
  latest: (colours: string) => `Last entered: ${colours}`,
  askScheme: "Is blue opposite white on your cube? Then press Japanese colours.",
  centres: (facing: Colour, above: Colour) => `Have the ${facing} centre facing you, ${above} on top.`,
  corner: ({ top, front, right }: Grip) =>
    `Hold the ${top}-${front}-${right} corner at the top front right, ${top} up.`,
  asPictured: "Hold the cube as pictured, the large face to you. Ignore grey and marked stickers.",
  tap: (row: number, column: number) => `Which colour is row ${row}, column ${column}?`,
  impossible: "No turning can solve this cube.",
  suspect: (face: Face, number: number, total: number) =>
    `Suspect${total > 1 ? ` ${number} of ${total}` : ""}: ${faces[face]} face`,
  repairHere: (from: Colour, to: Colour) => `It would be a real cube if this ${from} sticker were ${to}.`,
  otherRepairs: (changes: number) => `${count(changes, "other change")} would do too.`,
  complete: "All stickers are in.",
  compare: "Compare the picture with your cube, then press Solve.",
  pickToCorrect: "To correct a sticker, pick its face below.",
  buttons: {
    typeFace: "Type face",
    checkSuspects: "Check suspects",
    next: "Next",
    overview: "Back",
  },
  faceAlt: (face: Face) => `The ${faces[face]} face, large, beside the cube unfolded round that face`,
  facesAlt: "The six faces: front, right and back; then left, top and bottom",
  faceMenu: "Go to a face",
  editFace: "Edit a face",
  stickerMenu: (hasCentres: boolean) => `Change one sticker${hasCentres ? " or centre" : ""}`,
  faceChoice: (face: Face) => `Face: ${faces[face]}`,
  stickerChoice: (row: number, column: number, isCentre: boolean) =>
    `Sticker: ${isCentre ? "centre" : `row ${row}, column ${column}`}`,
  rowChoice: (row: number) => `Go to row ${row}`,
  form: "Type whole faces",
  formLabel: (face: Face) => `Colours, from the ${faces[face]} face on`,
  formHelp: (perFace: number) =>
    `${perFace} of W Y R O G B a face, row by row. Order: front, right, back, left, top, bottom.`,
};
