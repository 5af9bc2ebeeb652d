/** What is asked about moves and stickers that can be read in more than one way. */

import type { ReadingWords } from "../../../core/readings.js";
import { type QuestionWords, quote, type Sentences, say, together } from "../../../core/sentences.js";
import type { Choice, CubeDoubt, CubeMeaning } from "../../../cube/model/questions.js";
import { cubeName } from "../../../cube/model/terms.js";

const turned = {
  wide: ["Wide turn", "a wide turn, of two layers"],
  slice: ["Slice", "a turn of an inner layer"],
  cube: ["Rotation", "a rotation of the whole cube"],
  faces: ["Face turn", "a turn of one face"],
};

const lowerCase: Record<"faces" | "wide" | "inner", ReadingWords> = {
  faces: ["Face turns", "Lower-case letters turn one face: `r` is `R`."],
  wide: ["Wide turns", "Lower-case letters turn two layers: `r` is `Rw`."],
  inner: ["Inner slices", "Lower-case letters turn the inner slice: `r` is `2R`."],
};

const choices: Sentences<Choice, "kind", ReadingWords> = {
  spelling: ({ found, moves }) =>
    moves ? [moves, `${quote(found)} is ${quote(moves)}.`] : ["No move", `${quote(found)} is no move.`],
  "as-typed": ({ found, turns }) => [turned[turns][0], `${quote(found)} is ${turned[turns][1]}.`],
  "lower-case": ({ as }) => lowerCase[as],
  repeat: ({ found, times }) => [`${times} times`, `${quote(found)} is a repeat: ${times} times in all.`],
  commutator: () => ["Commutator", "The comma makes a commutator: both parts, then each undone."],
  sequence: () => ["Just the moves", "The comma only parts the moves."],
  comment: () => ["All a comment", "All that follows `//` is a comment."],
  "after-comment": ({ moves }) => [`Also ${moves}`, `The moves after \`//\` count too: ${quote(moves)}.`],
  niss: () => ["NISS", "The moves in brackets are NISS, on the inverse scramble."],
  stickers: () => ["Stickers", "The letters are the cube's stickers."],
  moves: () => ["Moves", "Each letter is a turn."],
  in: ({ part }) => ["", `In the ${part}:`],
  size: ({ size }) => [cubeName(size), `The cube is a ${cubeName(size)}.`],
  order: ({ order }) =>
    order === "net"
      ? ["A net", "The stickers are a net, read line by line."]
      : [order, `The faces come in the order \`${order}\`.`],
};

export function choiceWords(choice: Choice): ReadingWords {
  return say(choices, choice.kind, choice);
}

export const questions: QuestionWords<CubeDoubt, CubeMeaning> = {
  doubts: {
    typo: ({ found }) => `${quote(found)} may be a typo.`,
    word: ({ found }) => `${quote(found)} may be moves, or a word or a label.`,
    pair: ({ found }) => `${quote(found)} is one wide turn to some, and two turns to others.`,
    "rotation-or-turns": ({ found }) => `${quote(found)} is a rotation to some, and turns to others.`,
    "repeat-or-rotation": ({ found }) => `${quote(found)} may be a repeat or a rotation.`,
    size: ({ found }) => `Cubes of several sizes have the move ${quote(found)}.`,
    "lower-case": () => "These moves are in lower case, which cubers use for wide turns.",
    comma: () => "One comma among moves may make a commutator.",
    comment: () => "The comment after `//` seems to hold moves, as if line breaks were lost.",
    "other-puzzle": () =>
      "This looks like a Skewb or Pyraminx scramble, and I know only cubes. Go on only if it is for a cube.",
    "stickers-or-moves": () => "These letters look like stickers, but make no real cube.",
    "face-order": () => "These stickers make different cubes in different orders of the faces.",
  },
  meanings: {
    choices: (meaning) => together(meaning.choices.map(choiceWords), " "),
  },
};
