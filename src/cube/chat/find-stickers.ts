import { range } from "../../core/collections.js";
import { COLOUR_LETTERS, FEWEST_STICKERS, LABEL, withColourLetters } from "../stickers/letters.js";
import { respell } from "../stickers/state.js";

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

const coloursIn = (run: string): string => run.replace(LABEL, "").replace(/[^WYROGB]/gi, "");

/** The first stickers in a text. Miscounted ones are found too, so that their error can say so. */
export function findStickers(spelled: string): StickersInChat | undefined {
  const text = withColourLetters(spelled);
  const isWholeCube = (run: string): boolean =>
    new Set([..."URFDLB"].map((face) => run.split(face).length)).size === 1 && run.length > FEWEST_STICKERS;
  const match =
    [...text.matchAll(COLOUR_RUN)].find(([run]) => /[WYOG]/i.test(run) && coloursIn(run).length >= FEWEST_STICKERS) ??
    [...text.matchAll(FACE_RUN)].find(([run]) => isWholeCube(run)) ??
    [...text.matchAll(DIGIT_RUN)].find(([run]) => respell(run));
  if (!match) return undefined;
  const [lead, state] = withoutNeighbours(match[0]);
  const start = match.index + lead.length;
  return { state, before: text.slice(0, start), after: text.slice(start + state.length) };
}

const MOST_SWALLOWED = 3;
/** A 7x7x7 with a few marks around each letter. */
const LONGEST_RUN = 2000;

/**
 * What comes before the stickers in a run, and the stickers. A run may have swallowed short words such as "yo" or
 * "white", or the moves R and B. Dropping words must leave as many of each colour, or it would hide a miscount.
 */
function withoutNeighbours(run: string): [string, string] {
  if (run.length > LONGEST_RUN) return ["", run.trim()];
  const words = run.trim().split(/(?<=\s)(?=\S)/);
  const drops = range(Math.min(words.length, MOST_SWALLOWED + 1));
  for (const [first, last] of drops.flatMap((before) => drops.map((after) => [before, words.length - after]))) {
    const state = words.slice(first, last).join("");
    const letters = coloursIn(state).toUpperCase();
    const isCube = letters.length > 0 && Number.isInteger(Math.sqrt(letters.length / 6));
    const isEven = [...COLOUR_LETTERS].every((colour) => letters.split(colour).length - 1 === letters.length / 6);
    const dropsMovesOnly = first === 0 && /^[RB\s]*$/.test(words.slice(last).join(""));
    if (isCube && (isEven || dropsMovesOnly)) return [words.slice(0, first).join(""), state.trim()];
  }
  return ["", run.trim()];
}
