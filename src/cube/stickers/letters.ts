/** The letters and words in which people write stickers and label faces. */

import { TurnwiseError } from "../../core/problem.js";
import { placeIn, plainText, withoutMarkdown } from "../../core/typed-text.js";
import type { Face } from "../model/terms.js";

/** In the order of COLOURS. */
export const COLOUR_LETTERS = "WRGYOB";

/** A blank's letter. `stickerText` leaves none in a user's text, so only `withBlankLetters` lets a blank in. */
export const BLANK_LETTER = "？";

/** Fewer letters than these are not even a miscounted 2x2x2. */
export const FEWEST_STICKERS = 20;

const COLOUR_SPELLINGS: Record<string, RegExp> = {
  W: /^(?:white|⬜|⚪|🤍|◻|◽|白)/iu,
  R: /^(?:red|🟥|🔴|❤|红|紅)/iu,
  G: /^(?:green|🟩|🟢|💚|绿|綠)/iu,
  Y: /^(?:yellow|🟨|🟡|💛|黄|黃)/iu,
  O: /^(?:orange|🟧|🟠|🧡|橙|橘)/iu,
  B: /^(?:blue|🟦|🔵|💙|蓝|藍)/iu,
};
/** Discord's names for the coloured squares, such as `:white_large_square:`, count as their colour. */
const SPELLED_COLOUR = /:\w+_(?:square|circle):|white|red|green|yellow|orange|blue|[^\p{ASCII}]色?/giu;

/** Punctuation, the lines of a drawn net, and the black squares that pad a net of emoji. */
export const SEPARATORS = /[\s,;|/\\.:+*_'"`()[\]{}·⬛\u2500-\u257f-]/g;
const NOT_A_STICKER = new RegExp(
  `[^${SEPARATORS.source.slice(1, -1).replace(/-$/, "\\-")}WRGYOBUFDL${BLANK_LETTER}]`,
  "iu",
);

/** Turns every spelling of a colour into its letter. */
export function withColourLetters(text: string): string {
  return text.replace(SPELLED_COLOUR, (spelling) => {
    const name = spelling.replace(/^:/, "");
    if (name.startsWith("black")) return "⬛";
    return Object.keys(COLOUR_SPELLINGS).find((letter) => COLOUR_SPELLINGS[letter].test(name)) ?? spelling;
  });
}

/** What a user typed for stickers, without its formatting and with a letter for each colour. */
export function stickerText(typed: string): string {
  return withColourLetters(withoutMarkdown(plainText(typed)));
}

/** Makes a sticker of each question mark. */
export function withBlankLetters(text: string): string {
  return text.replace(/[?❓❔]/g, BLANK_LETTER);
}

/** The refusal of what stands at an index of some stickers. */
export function badSticker(found: string, text: string, index: number): TurnwiseError {
  return new TurnwiseError({ code: "bad-sticker", found, place: placeIn(text.replaceAll(BLANK_LETTER, "?"), index) });
}

/** The sticker letters in a text, in upper case. */
export function lettersIn(text: string): string {
  const stranger = NOT_A_STICKER.exec(text);
  if (stranger) throw badSticker(stranger[0], text, stranger.index);
  return text.replace(SEPARATORS, "").toUpperCase();
}

/** A face may also go by its centre's colour on a standard cube, whose letter it has by now. */
const FACE_WORDS: Record<Face, RegExp> = {
  U: /^(?:[uw]|up|top|[上顶頂])$/i,
  R: /^(?:r|right|右)$/i,
  F: /^(?:[fg]|front|[前正])$/i,
  D: /^(?:[dy]|down|bottom|[下底])$/i,
  L: /^(?:[lo]|left|左)$/i,
  B: /^(?:b|back|[后後背])$/i,
};
const NAME = /\b(?:up|top|right|front|down|bottom|left|back)\b|[上顶頂右前正下底左后後背]/.source;
/** A name, or a single letter with a colon. */
export const LABEL = new RegExp(`(${NAME}|[URFDLBWGYO](?=面?(?: face)?["*]* ?[:=]))面?(?: face)?["*]* ?[:=]?`, "gi");
const BARE_LABELS = new RegExp(`^\\s*(?:[URFDLB]\\s+[A-Z${BLANK_LETTER}]{4,}[\\s,;]*){6}$`, "i");
const ANY_STICKER = new RegExp(`[\\p{L}\\p{N}${BLANK_LETTER}]`, "u");
/** More labels than this are stickers with colons between them. */
const MOST_LABELS = 12;

/** The letters of each face in a text such as `U: WWWW F: GGGG`; undefined where it does not start with a label. */
export function labelledFaces(text: string): Map<Face, string> | undefined {
  const marked = BARE_LABELS.test(text) ? text.replace(/(?<![^\s,;])[URFDLB](?=\s)/gi, "$&:") : text;
  const [lead, ...parts] = marked.split(LABEL);
  if (parts.length === 0 || parts.length > 2 * MOST_LABELS || ANY_STICKER.test(lead)) return undefined;
  const faces = new Map<Face, string>();
  for (let index = 0; index < parts.length; index += 2) {
    const face = (Object.keys(FACE_WORDS) as Face[]).find((name) => FACE_WORDS[name].test(parts[index])) as Face;
    if (faces.has(face)) throw new TurnwiseError({ code: "repeated-face", face });
    faces.set(face, lettersIn(parts[index + 1]));
  }
  return faces;
}
