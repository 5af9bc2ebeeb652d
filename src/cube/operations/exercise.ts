import { ifReadable, TurnwiseError } from "../../core/problem.js";
import type { Filter } from "../../core/puzzle.js";
import { plainText } from "../../core/typed-text.js";
import { diagnose } from "../stickers/diagnose.js";
import { readState, type State } from "../stickers/state.js";
import { cubeText } from "../text/index.js";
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
  const text = plainText(input).trim();
  if (text === "") throw new TurnwiseError({ code: "no-input" });
  const lines = text.split(/ *\n\s*/);
  const [firstLine, ...otherLines] = lines;
  const rest = otherLines.join("\n");
  const split =
    leading(lines, "\n", 4) ?? withMoves(leading(firstLine.split(/ +/), " ", 1) ?? unspaced(firstLine), rest);
  if (split) return split;
  // Nothing reads as a cube, so the error should be about what was most likely meant for its stickers.
  const [firstWord, ...otherWords] = firstLine.split(" ");
  if (firstWord.length <= POCKET_STICKERS / 2) return { state: firstLine, moves: rest };
  return { state: firstWord, moves: `${otherWords.join(" ")}\n${rest}` };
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
    const words = pieces.slice(0, taken).flatMap((piece) => piece.split(" "));
    const lengths = words.filter((word) => !word.endsWith(":")).map(({ length }) => length);
    return Math.min(...lengths) * spread >= Math.max(...lengths) && stateIn(pieces.slice(0, taken).join(separator));
  });
  if (count === undefined) return undefined;
  return { state: pieces.slice(0, count).join(separator), moves: pieces.slice(count).join(separator) };
}

/** With no space between the two, the stickers must be a real cube and the rest must be no stickers. */
function unspaced(line: string): Exercise | undefined {
  const [state, moves] = [line.slice(0, POCKET_STICKERS), line.slice(POCKET_STICKERS)];
  const read = stateIn(state);
  return read && !diagnose(read) && /^\S*[^\sWYROGB]/i.test(moves) ? { state, moves } : undefined;
}

function stateIn(text: string): State | undefined {
  return ifReadable(() => readState(text));
}
