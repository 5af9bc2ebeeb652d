/** Stickers in any six symbols, such as digits. They are read as colour letters that stand in for them. */

import { WORDS } from "../../locales/words.js";
import { type Cube, type Scheme, STANDARD_SCHEME } from "../model/cube.js";
import { skeletonOf } from "../model/orbits.js";
import { schemeOf } from "../model/pieces.js";
import { FACES } from "../model/terms.js";
import { BLANK_LETTER, badSticker, COLOUR_LETTERS, FEWEST_STICKERS, LABEL, SEPARATORS } from "./letters.js";

export interface Respelled {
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

/** Which colour belongs on each face, by the centres or else by the corners. Any will do where those don't tell. */
export function schemeShownBy(cube: Cube): Scheme {
  return schemeOf(skeletonOf(cube)) ?? STANDARD_SCHEME;
}
