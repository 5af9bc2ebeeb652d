import { range } from "../../core/collections.js";
import { LABEL } from "../stickers/labels.js";
import { FEWEST_STICKERS, withColourLetters } from "../stickers/letters.js";
import { respell } from "../stickers/symbols.js";

export interface StickersInChat {
  readonly state: string;
  readonly before: string;
  readonly after: string;
}

const GAP = /[\s,;/|⬛-]*/.source;
/** Words of sticker letters, with any face labels, and not inside a longer word. */
const COLOUR_RUN = new RegExp(`(?<![a-z'])(?:(?:${LABEL.source}[ *"]*)?[WYROGB]+(?![a-z\\d'])${GAP})+`, "gi");
const FACE_RUN = new RegExp(`(?<![A-Za-z'])(?:[URFDLB]{4,}(?![A-Za-z\\d'])${GAP})+`, "g");
const DIGIT_RUN = new RegExp(`(?<![\\w.])(?:\\d{3,}(?!\\w)${GAP})+`, "g");

const countColours = (run: string): number => run.replace(LABEL, "").replace(/[^WYROGB]/gi, "").length;

/** The first stickers in a text. Miscounted ones are found too, so that their error can say so. */
export function findStickers(spelled: string): StickersInChat | undefined {
  const text = withColourLetters(spelled);
  const isWholeCube = (run: string): boolean =>
    new Set([..."URFDLB"].map((face) => run.split(face).length)).size === 1 && run.length > FEWEST_STICKERS;
  const match =
    [...text.matchAll(COLOUR_RUN)].find(([run]) => /[WYOG]/i.test(run) && countColours(run) >= FEWEST_STICKERS) ??
    [...text.matchAll(FACE_RUN)].find(([run]) => isWholeCube(run)) ??
    [...text.matchAll(DIGIT_RUN)].find(([run]) => respell(run));
  if (!match) return undefined;
  const state = withoutLeadingMoves(match[0]);
  return { state, before: text.slice(0, match.index), after: text.slice(match.index + state.length) };
}

/** The moves R and B look like red and blue, so a run of stickers may have swallowed the first few. */
function withoutLeadingMoves(run: string): string {
  const words = run.trim().split(/(?<=\s)(?=\S)/);
  const candidates = range(Math.min(words.length, 4)).map((dropped) => words.slice(0, words.length - dropped).join(""));
  const isCube = (text: string): boolean =>
    countColours(text) > 0 && Number.isInteger(Math.sqrt(countColours(text) / 6));
  return (candidates.find((text) => isCube(text) && /^[RB\s]*$/.test(run.slice(text.length))) ?? run).trim();
}
