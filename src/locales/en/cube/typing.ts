/** Entering a big cube face by face, in a form. */

import { and, count, quote, type Sentences } from "../../../core/sentences.js";
import type { Colour, Face } from "../../../cube/model/terms.js";
import type { FaceSlip } from "../../../cube/stickers/face.js";
import { COLOUR_LETTERS } from "../../../cube/stickers/letters.js";
import { faces } from "./names.js";

const slips = (face: Face, size: number): Sentences<FaceSlip, "kind"> => ({
  "not-a-colour": ({ row, found }) =>
    `Row ${row} of the ${faces[face]} face has ${quote(found)}, which is no colour. Use \`W Y R O G B\` or the coloured squares.`,
  "row-length": ({ row, count: found }) =>
    `Row ${row} of the ${faces[face]} face has ${count(found, "sticker")}, but needs ${size}.`,
  "row-count": ({ count: found }) => `The ${faces[face]} face has ${count(found, "row")}, but needs ${size}.`,
  "face-length": ({ count: found }) =>
    `The ${faces[face]} face has ${count(found, "sticker")}, but needs ${size} rows of ${size}. Put each row on its own line, and I can say which is wrong.`,
});

export const typing = {
  /** What a form is prefilled with, in the order of COLOURS. */
  letters: COLOUR_LETTERS,
  button: (face: Face, isEntered: boolean) => `${isEntered ? "Edit" : "Type"} the ${faces[face]} face`,
  keepStill: "Note which face is on top, and turn no layer until all six faces are in.",
  frontIs: (squares: string) => `The front's top row reads ${squares}.`,
  frontNow: { U: "The front face is then underneath.", D: "The front face is then on top." },
  prompt: (size: number) => `Type the ${size} rows that face you, from the top, each from left to right.`,
  pictured: (face: Face) => `The picture shows the ${faces[face]} face as you entered it. Check it.`,
  pickToCorrect: "To correct or retype a face, pick it below.",
  label: (size: number) => `${size} rows of ${size} colours, from the top`,
  help: "W white, Y yellow, R red, O orange, G green, B blue, or 🟩 squares. A line or a space between rows.",
  slips,
  kept: "Nothing is lost: the other faces are kept, and the form reopens with your text.",
  otherCentre: (typed: Colour, expected: Colour) =>
    `This centre is ${typed}, where I expected ${expected}. Wrong face? Edit it. If not, go on in the same grip.`,
  amiss: (face: Face) => `The ${faces[face]} face doesn't fit the others. Check its colours, and your grip.`,
  clash: (suspects: readonly Face[]) =>
    `The ${and(suspects.map((face) => faces[face]))} faces don't fit together. Check the colours and grip of each.`,
};
