import { sum } from "../../core/collections.js";
import { ifReadable, TurnwiseError } from "../../core/problem.js";
import type { Filter } from "../../core/puzzle.js";
import { plainText } from "../../core/typed-text.js";
import { cubeText } from "../../locales/index.js";
import { FACES } from "../model/terms.js";
import { LONGEST_STATE } from "../stickers/arrange.js";
import { diagnose } from "../stickers/diagnose.js";
import { readState, type State } from "../stickers/state.js";
import { type TurnResult, turn } from "./turn.js";

export interface Exercise {
  readonly state: string;
  readonly moves: string;
}

const POCKET_STICKERS = 24;
/** A 7x7x7 with every sticker a word of its own. */
const MOST_PIECES = 6 * 7 * 7;

/** The robot-cube exercise: stickers and moves in, stickers out. */
export const exercise: Filter<TurnResult> = {
  operation: turn,
  help: (language) => cubeText(language).exercise.help,
  prompt: (language) => cubeText(language).exercise.prompt,
  optionsIn: splitExercise,
  output: ({ state }) => state,
};

/** Splits the exercise's input into its stickers and its moves, which usually have a line each. */
export function splitExercise(input: string): Exercise {
  const lines = plainText(input)
    .split("\n")
    .flatMap((line) => line.trim().replace(/ {2,}/g, " ") || []);
  if (lines.length === 0) throw new TurnwiseError({ code: "no-input" });
  const [firstLine, ...otherLines] = lines;
  const rest = otherLines.join("\n");
  const words = firstLine.split(" ");
  const split = leading(lines, "\n", 4) ?? withMoves(leading(words, " ", 1) ?? unspaced(firstLine), rest);
  if (split) return split;
  // Nothing reads as a cube, so the error should be about what was most likely meant for its stickers.
  const byFaces = sixFaces(lines, "\n") ?? withMoves(sixFaces(words, " "), rest);
  if (byFaces) return byFaces;
  if (words[0].length <= POCKET_STICKERS / 2) return { state: firstLine, moves: rest };
  return { state: words[0], moves: `${words.slice(1).join(" ")}\n${rest}` };
}

function splitAfter(count: number, pieces: readonly string[], separator: string): Exercise {
  return { state: pieces.slice(0, count).join(separator), moves: pieces.slice(count).join(separator) };
}

/** Six pieces of about one length, so that a miscounted face can be named. */
function sixFaces(pieces: readonly string[], separator: string): Exercise | undefined {
  const lengths = pieces.slice(0, FACES.length).map(({ length }) => length);
  const areAlike = lengths.length === FACES.length && Math.max(...lengths) - Math.min(...lengths) <= 2;
  return areAlike && Math.min(...lengths) >= 3 ? splitAfter(FACES.length, pieces, separator) : undefined;
}

function withMoves(split: Exercise | undefined, more: string): Exercise | undefined {
  return split && { ...split, moves: `${split.moves}\n${more}` };
}

/**
 * The pieces at the start that make a cube. They must be of like length (a net's differ fourfold), or else the moves
 * R and B could be taken for red and blue stickers that are missing.
 */
function leading(pieces: readonly string[], separator: string, spread: number): Exercise | undefined {
  const counts = pieces.slice(0, MOST_PIECES).map((_, index) => index + 1);
  const count = [1, ...counts.reverse()].find((taken) => {
    if (sum(pieces.slice(0, taken).map(({ length }) => length)) > LONGEST_STATE) return false;
    const words = pieces.slice(0, taken).flatMap((piece) => piece.split(" "));
    const lengths = words.filter((word) => !word.endsWith(":")).map(({ length }) => length);
    return Math.min(...lengths) * spread >= Math.max(...lengths) && stateIn(pieces.slice(0, taken).join(separator));
  });
  return count === undefined ? undefined : splitAfter(count, pieces, separator);
}

/** With no space between the two, the stickers must be a real cube and the rest must be no stickers. */
function unspaced(line: string): Exercise | undefined {
  const [state, moves] = [line.slice(0, POCKET_STICKERS), line.slice(POCKET_STICKERS)];
  const read = stateIn(state);
  return read && !diagnose(read) && /^[WYROGB]*[^\sWYROGB]/i.test(moves) ? { state, moves } : undefined;
}

function stateIn(text: string): State | undefined {
  return ifReadable(() => readState(text));
}
