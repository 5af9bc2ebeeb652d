import { maxBy } from "../../core/collections.js";
import { TurnwiseError } from "../../core/problem.js";
import { plainText, withoutMarkdown } from "../../core/typed-text.js";
import { type Cube, type Scheme, STANDARD_SCHEME } from "../model/cube.js";
import { FACES, type Face, SIZES } from "../model/terms.js";
import { labelledFaces } from "./labels.js";
import { COLOUR_LETTERS, lettersIn, withColourLetters } from "./letters.js";
import { COLOUR_ORDER, FACE_ORDER, faceletsInOrder, NET_ORDER } from "./order.js";

/** How a cube is written: the letter of each colour, in the order of COLOURS, and the order of the faces. */
export interface Spelling {
  readonly letters: string;
  readonly order: string;
}

export const DEFAULT_SPELLING: Spelling = { letters: COLOUR_LETTERS, order: COLOUR_ORDER };

/** Fewer letters than these are not even a miscounted 2x2x2. */
export const FEWEST_STICKERS = 20;

export interface State {
  readonly cube: Cube;
  readonly spelling: Spelling;
  /** The letters, where only convention says which face they start with; absent for labelled faces and nets. */
  readonly unlabelled?: string;
}

/** Reads stickers as people type or paste them. Face letters get their colours from the scheme. */
export function readState(text: string, order?: string, scheme: Scheme = STANDARD_SCHEME): State {
  const { letters, layout } = arrange(text);
  const inFaceLetters = usesFaceLetters(letters);
  const spelling = {
    letters: inFaceLetters ? STANDARD_SCHEME.map((colour) => FACES[scheme.indexOf(colour)]).join("") : COLOUR_LETTERS,
    order: order ?? (inFaceLetters ? FACE_ORDER : COLOUR_ORDER),
  };
  const cube = cubeFrom(letters, { letters: spelling.letters, order: layout ?? spelling.order });
  return { cube, spelling, unlabelled: layout ? undefined : letters };
}

export function cubeFrom(letters: string, spelling: Spelling): Cube {
  const size = Math.sqrt(letters.length / 6);
  if (!SIZES.some((known) => known === size)) {
    const nearestSize = maxBy(SIZES, (other) => -Math.abs(6 * other * other - letters.length));
    throw new TurnwiseError({ code: "sticker-count", count: letters.length, nearestSize });
  }
  const stickers = new Uint8Array(letters.length);
  faceletsInOrder(spelling.order, size).forEach((facelet, index) => {
    stickers[facelet] = spelling.letters.indexOf(letters[index]);
  });
  return { size, stickers };
}

export function formatState({ size, stickers }: Cube, { letters, order }: Spelling = DEFAULT_SPELLING): string {
  return faceletsInOrder(order, size)
    .map((facelet) => letters[stickers[facelet]])
    .join("");
}

/** The bare letters, and their order where the text itself shows it. */
function arrange(typed: string): { letters: string; layout?: string } {
  if (/^[WRGYOBUFDL]+$/.test(typed)) return { letters: typed };
  const text = withColourLetters(withoutMarkdown(plainText(typed)));
  const faces = labelledFaces(text);
  if (faces) return { letters: joinFaces(faces), layout: FACE_ORDER };

  const letters = lettersIn(text);
  // Discord turns the line breaks of a pasted net into spaces.
  const lines = text
    .split(text.includes("\n") ? "\n" : " ")
    .map(lettersIn)
    .filter(Boolean);
  const size = lines[0]?.length;
  const hasShape = (...widths: number[]): boolean =>
    lines.length === widths.length * size &&
    lines.every((line, index) => line.length === widths[Math.floor(index / size)] * size);
  if (hasShape(1, 4, 1)) return { letters, layout: NET_ORDER };
  if (hasShape(1, 3, 1, 1)) return { letters: uprightNetToCross(lines, size), layout: NET_ORDER };
  return { letters };
}

/** An upright net hangs the back face under the bottom one, upside down. */
function uprightNetToCross(lines: readonly string[], size: number): string {
  const back = lines.slice(3 * size).map((line) => [...line].reverse().join(""));
  const belt = lines.slice(size, 2 * size).map((line, row) => line + back[size - 1 - row]);
  return [...lines.slice(0, size), ...belt, ...lines.slice(2 * size, 3 * size)].join("");
}

function joinFaces(faces: ReadonlyMap<Face, string>): string {
  const lengths = [...faces.values()].map((letters) => letters.length);
  const size = maxBy(SIZES, (other) => -lengths.reduce((sum, length) => sum + Math.abs(length - other * other), 0));
  return FACES.map((face) => {
    const letters = faces.get(face) ?? "";
    if (letters.length === size * size) return letters;
    throw new TurnwiseError({ code: "bad-face", face, count: letters.length, expected: size * size });
  }).join("");
}

/** R and B belong to both alphabets, so the other letters decide. */
function usesFaceLetters(letters: string): boolean {
  const face = /[UFDL]/.exec(letters)?.[0];
  const colour = /[WGYO]/.exec(letters)?.[0];
  if (face && colour) throw new TurnwiseError({ code: "mixed-letters", colour, face });
  return face !== undefined;
}
