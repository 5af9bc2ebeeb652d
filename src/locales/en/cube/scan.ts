/** Reading a cube from pictures. */

import { label } from "../../../core/sentences.js";
import type { Grip } from "../../../cube/model/cube.js";
import { type Colour, cubeName, type Face } from "../../../cube/model/terms.js";
import { and, count } from "../grammar.js";
import { faces } from "./names.js";

export const scan = {
  photos: label("photos", "A photo of each face, in any order; or two of opposite corners; or a drawn net"),
  photo: (number: number) =>
    label(
      `photo${number}`,
      number === 1 ? "A face, a corner or a drawn net. Leave it out to pick all photos at once" : "Another photo",
    ),
  size: label("size", "The cube's size; found from the pictures if left out"),
  mirrored: label("mirrored", "Whether the camera mirrors, as a selfie camera may"),
  scheme: label(
    "scheme",
    "The colours: as they look, with red and orange swapped, or the mirror image of the usual ones",
  ),

  form: {
    title: "Scan a cube",
    how: "Take one photo of **each of the six faces**, straight on and in even light, with no finger over a sticker.\nAny order and any way up will do, but **don't turn a layer** between photos.",
    titleForMore: "Add photos",
    howForMore:
      "Take a photo of each face that is missing or unclear, any way up.\nI still have what the others showed, so **don't turn a layer**.",
    label: "Photos",
  },

  repeat: (first: number, second: number) => `Pictures ${first} and ${second} show the same face.`,
  seenBefore: (number: number) => `Picture ${number} shows a face that I already had.`,
  misfit: "This doesn't fit the other pictures, so I left it out.",
  sameCube: "Is it the same cube, with no layer turned since?",
  addedMisfits:
    "The new pictures don't fit the earlier ones, so I left them out. If a layer was turned since, start again with `/cube scan`.",
  jumbled: "The pictures don't fit together as one cube. Was a layer turned between two of them?",
  schemes: {
    japanese: "This cube has the Japanese colours, with blue opposite white.",
    mirrored: "This cube's colours are the mirror image of the usual ones.",
    other: "This cube's colours are not arranged in the usual way.",
  },
  byCentres: (centres: readonly Colour[]) =>
    `the ${centres.length === 1 ? "face" : "faces"} with the ${and(centres)} ${centres.length === 1 ? "centre" : "centres"}`,
  byPlaces: (missing: readonly Face[]) =>
    `the ${and(missing.map((face) => faces[face]))} ${missing.length === 1 ? "face" : "faces"}`,
  byCount: (missing: number) => `${missing} of the six faces`,
  forced: (missing: string) => `I didn't see ${missing}, but the other stickers leave only one possibility.`,

  startingGrip: ({ by, top, front, right }: Grip) =>
    by === "centres"
      ? `The starting grip has the ${top} centre on top and the ${front} centre facing you.`
      : `The starting grip has the ${top}-${front}-${right} corner at the top front right: ${top} on top, ${front} facing you.`,
  yourCube: (size: number) => `Your ${cubeName(size)}`,
  missing: (missing: string) => `I haven't seen ${missing}.`,
  severalFit: (cubes: number) => `${cubes} real cubes fit these faces.`,
  unsure: (stickers: number) => `I'm not sure of ${count(stickers, "sticker")}.`,
  sayIfMirrored: "To narrow this down, set `mirrored` to true or false.",
  answersKept: "I kept the colours that you tapped.",
  retakeOrTap: "Scan new photos, or tap the colours yourself.",
  holdAsPictured:
    "Hold the cube so that it matches the picture, with F facing you and U on top. Stickers that are grey or marked don't count.",

  lookAt: (face: Face, row: number, column: number, guess: Colour) =>
    `• Is the sticker on the ${faces[face]} face, row ${row}, column ${column}, ${guess}?`,
  andMore: (stickers: number) => `• And ${stickers} more, which \`--png\` marks and \`--json\` lists.`,
  retake: "Take all the photos again, and turn no layer between them.",
  scanAgain: "Scan again with a photo of every face, or type the rest.",
  goOn: (hasBlanks: boolean) =>
    `Compare the letters with your cube (front, right, back, left, top, bottom), ${hasBlanks ? "fill in each ?" : "correct any that are wrong"}, and run:`,
  pickOne: "Compare them with your cube (front, right, back, left, top, bottom), and run the one that matches:",
};
