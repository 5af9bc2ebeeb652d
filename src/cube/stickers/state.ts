import { maxBy } from "../../core/collections.js";
import { ifReadable, TurnwiseError } from "../../core/problem.js";
import { WORDS } from "../../locales/words.js";
import { BLANK, type Cube, type Scheme, STANDARD_SCHEME } from "../model/cube.js";
import type { MiscountedFace } from "../model/notes.js";
import { skeletonOf } from "../model/orbits.js";
import { schemeOf } from "../model/pieces.js";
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
import {
  BLANK_LETTER,
  badSticker,
  COLOUR_LETTERS,
  FEWEST_STICKERS,
  LABEL,
  SEPARATORS,
  stickerText,
  withBlankLetters,
} from "./letters.js";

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
  const blanked = isSymbol ? text : text.replace(LABEL_OR_GREY, (found, label) => (label ? found : BLANK_LETTER));
  return stateIn(blanked, order, scheme);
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
  // The centres, or else the corners, tell which symbol belongs on each face. Where they don't, any order will do.
  const shown = keepsColours ? scheme : (schemeOf(skeletonOf(state.cube)) ?? STANDARD_SCHEME);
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

/* Stickers in any six symbols, such as digits. They are read as colour letters that stand in for them. */

interface Respelled {
  /** The same text in colour letters. */
  readonly text: string;
  /** What each letter stands in for, in the order of COLOUR_LETTERS. */
  readonly symbols: readonly string[];
  /** Most symbols are colour letters already, as with P for pink in place of R. The rest take the unused colours. */
  readonly keepsColours: boolean;
}

/** Not a question mark, which means an unknown sticker, nor a backtick, which would break the reply's code marks. */
const SYMBOL = /^(?![?`])[\p{L}\p{N}\p{P}\p{S}]$/u;
const FEWEST_KEPT = 4;
const MOST_STRAYS = 2;
const COLOUR_SUFFIX = new RegExp(WORDS.stickers.colourSuffix, "g");
const WHOLE_LABEL = new RegExp(`(${LABEL.source.replace("(", "(?:")})`, "i");

/** Undefined unless the text is in six symbols, about evenly, that are neither the colours nor the faces. */
export function respell(text: string): Respelled | undefined {
  // A chat message may hold thousands of short numbers, and each is tried.
  if (text.length < FEWEST_STICKERS) return undefined;
  // Odd parts are labels, where there are enough of those to name the faces.
  const split = text.replace(COLOUR_SUFFIX, "").split(WHOLE_LABEL);
  const parts = split.length === 2 * FACES.length + 1 ? split : [split.join("")];
  const stickers = parts.filter((_, index) => index % 2 === 0).join("");
  const six = [SEPARATORS, /[\s,]/g].map((between) => sixIn(stickers.replace(between, ""))).find(Boolean);
  if (!six) return undefined;
  const { symbols: found, stray } = six;
  if (stray) throw badSticker(stray, text, text.indexOf(stray));

  const others = found.filter((symbol) => !COLOUR_LETTERS.includes(symbol.toUpperCase()));
  const keepsColours = found.length - others.length >= FEWEST_KEPT;
  const own = (letter: string): string | undefined => found.find((symbol) => symbol.toUpperCase() === letter);
  const symbols = keepsColours ? [...COLOUR_LETTERS].map((letter) => own(letter) ?? (others.shift() as string)) : found;
  const letterOf = new Map(symbols.map((symbol, colour) => [symbol.toUpperCase(), COLOUR_LETTERS[colour]]));
  const inLetters = (part: string): string =>
    [...part].map((each) => letterOf.get(each.toUpperCase()) ?? each).join("");
  return { text: parts.map((part, index) => (index % 2 ? part : inLetters(part))).join(""), symbols, keepsColours };
}

/** The six commonest symbols, in their order of appearance, where they are nearly all that there is. */
function sixIn(stickers: string): { symbols: string[]; stray: string | undefined } | undefined {
  const all = [...stickers.replaceAll(BLANK_LETTER, "")];
  const groups = new Map<string, string[]>();
  for (const symbol of all) {
    const key = symbol.toUpperCase();
    if (!groups.has(key) && groups.set(key, []).size > FACES.length + MOST_STRAYS) return undefined;
    groups.get(key)?.push(symbol);
  }
  const isCommon = ({ length }: string[]): boolean => Math.abs(length - all.length / 6) <= all.length / 12;
  const symbols = [...groups.values()].filter(isCommon).map(([first]) => first);
  const strays = [...groups.values()].filter((group) => !isCommon(group)).flat();
  // Colour and face letters have their own reader, and face letters with digits are moves.
  const isOwnAlphabet = /^[WRGYOB]+$|^(?=.*\D)[URFDLB\d']+$/i.test(symbols.join(""));
  const isSix =
    symbols.length === FACES.length && [...stickers].length >= FEWEST_STICKERS && strays.length <= MOST_STRAYS;
  return isSix && !isOwnAlphabet && symbols.every((symbol) => SYMBOL.test(symbol))
    ? { symbols, stray: strays[0] }
    : undefined;
}
