import { maxBy } from "../../core/collections.js";
import { ifReadable, TurnwiseError } from "../../core/problem.js";
import { BLANK, type Cube, type Scheme, STANDARD_SCHEME } from "../model/cube.js";
import type { MiscountedFace } from "../model/notes.js";
import { FACES, type Face, SIZES } from "../model/terms.js";
import {
  type Arranged,
  arrange,
  COLOUR_ORDER,
  FACE_ORDER,
  faceletsInOrder,
  LONGEST_STATE,
  NET_ORDER,
} from "./layout.js";
import { BLANK_LETTER, COLOUR_LETTERS, LABEL, stickerText, withBlankLetters } from "./letters.js";
import { type Respelled, respell, schemeShownBy } from "./symbols.js";

/** How a cube is written: the letter of each colour, in the order of COLOURS, and the order of the faces. */
export interface Spelling {
  readonly letters: string;
  readonly order: string;
  /** What is written for each colour, where the letters only stand in for that. */
  readonly symbols?: readonly string[];
}

export const DEFAULT_SPELLING: Spelling = { letters: COLOUR_LETTERS, order: COLOUR_ORDER };

export interface State {
  readonly cube: Cube;
  readonly spelling: Spelling;
  /** The letters, where only convention says which face they start with; absent for labelled faces and nets. */
  readonly unlabelled?: string;
  /** Neither an option nor convention gave the order of the faces. */
  readonly isOrderFound?: boolean;
  /** Faces that were set apart with too few or too many stickers, although the total is right. */
  readonly miscounted: readonly MiscountedFace[];
}

/** Reads stickers as people type or paste them. Face letters and other symbols get their colours from the scheme. */
export function readState(typed: string, order?: string, scheme: Scheme = STANDARD_SCHEME): State {
  if (/^[WRGYOB]+$|^[URFDLB]+$/.test(typed)) return stateOf({ letters: typed }, order, scheme);
  return stateIn(stickerText(typed), order, scheme);
}

/** The same, but a question mark is a blank sticker. So is VisualCube's `n` or `t`, unless it is one of six symbols. */
export function readStateWithBlanks(typed: string, order: string | undefined, scheme: Scheme): State {
  const text = withBlankLetters(stickerText(typed));
  const isSymbol =
    text.length <= LONGEST_STATE && ifReadable(() => respell(text))?.symbols.some((each) => GREY.test(each));
  return stateIn(
    isSymbol ? text : text.replace(LABEL_OR_GREY, (found, label) => (label ? found : BLANK_LETTER)),
    order,
    scheme,
  );
}

const GREY = /[nt]/i;
const LABEL_OR_GREY = new RegExp(`${LABEL.source}|${GREY.source}`, "gi");

function stateIn(text: string, order: string | undefined, scheme: Scheme): State {
  const respelled = text.length <= LONGEST_STATE ? respell(text) : undefined;
  return respelled ? stateInSymbols(respelled, order, scheme) : stateOf(arrange(text), order, scheme);
}

function stateOf({ letters, layout, groups = [] }: Arranged, order: string | undefined, scheme: Scheme): State {
  const inFaceLetters = usesFaceLetters(letters);
  const spelling = {
    letters: inFaceLetters ? STANDARD_SCHEME.map((colour) => FACES[scheme.indexOf(colour)]).join("") : COLOUR_LETTERS,
    order: order ?? (inFaceLetters ? FACE_ORDER : COLOUR_ORDER),
  };
  const nearestSize = maxBy(SIZES, (size) => -Math.abs(6 * size * size - letters.length));
  const area = nearestSize ** 2;
  const faces = groups.map((count, index) => ({ face: spelling.order[index] as Face, position: index + 1, count }));
  const miscounted = spelling.order === NET_ORDER ? [] : faces.filter(({ count }) => count !== area);
  if (letters.length !== 6 * area) {
    throw new TurnwiseError({ code: "sticker-count", count: letters.length, nearestSize, miscounted });
  }
  const cube = cubeFrom(letters, { letters: spelling.letters, order: layout ?? spelling.order });
  return { cube, spelling, unlabelled: layout ? undefined : letters, miscounted };
}

function stateInSymbols({ text, symbols, keepsColours }: Respelled, order: string | undefined, scheme: Scheme): State {
  const state = stateOf(arrange(text), order, scheme);
  const shown = keepsColours ? scheme : schemeShownBy(state.cube);
  const standIns = STANDARD_SCHEME.map((colour) => shown[scheme.indexOf(colour)]);
  const spelling = {
    letters: standIns.map((standIn) => COLOUR_LETTERS[standIn]).join(""),
    order: state.spelling.order,
    symbols: standIns.map((standIn) => symbols[standIn]),
  };
  const stickers = state.cube.stickers.map((standIn) => (standIn === BLANK ? BLANK : standIns.indexOf(standIn)));
  return { ...state, cube: { ...state.cube, stickers }, spelling };
}

/** Takes as many letters as some cube has stickers. */
export function cubeFrom(letters: string, spelling: Spelling): Cube {
  const size = Math.sqrt(letters.length / 6);
  const stickers = new Uint8Array(letters.length);
  faceletsInOrder(spelling.order, size).forEach((facelet, index) => {
    stickers[facelet] = letters[index] === BLANK_LETTER ? BLANK : spelling.letters.indexOf(letters[index]);
  });
  return { size, stickers };
}

export function formatState({ size, stickers }: Cube, spelling: Spelling = DEFAULT_SPELLING): string {
  const { letters, order, symbols = letters } = spelling;
  return faceletsInOrder(order, size)
    .map((facelet) => symbols[stickers[facelet]])
    .join("");
}

/** R and B belong to both alphabets, so the other letters decide. */
function usesFaceLetters(letters: string): boolean {
  const face = /[UFDL]/.exec(letters)?.[0];
  const colour = /[WGYO]/.exec(letters)?.[0];
  if (face && colour) throw new TurnwiseError({ code: "mixed-letters", colour, face });
  return face !== undefined;
}
