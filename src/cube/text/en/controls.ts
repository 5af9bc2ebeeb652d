/** The buttons, menus and forms of a chat, and its help. */

import { count } from "../../../core/sentences.js";
import { type Colour, cubeName, type Face } from "../../model/terms.js";
import type { Gesture } from "../gesture.js";
import { faces } from "./names.js";

export const controls = {
  messageCommands: { drawCube: "Draw cube", solveCube: "Solve cube", checkSolve: "Check solve" },
  buttons: {
    twizzle: "Twizzle",
    twizzleSolution: "Twizzle with the solution",
    fix: "Fix in the editor",
    edit: "Edit",
    scan: "Scan photos",
    addPhotos: "Add photos",
    accept: "The picture is right",
    mend: "Solve it that way",
    findOut: "Find out which",
    undo: "Undo",
    typeFaces: "Type faces",
    japanese: "Japanese colours",
    standard: "Standard colours",
    nextSuspect: "Next suspect",
    solve: "Solve",
    submit: "Submit a solution",
    hint: "Hint",
    solution: "Solution",
  },
  sizeMenu: "Change the size",
  sizeChoice: (size: number) => `Size: ${cubeName(size)}`,
  checkForm: "Check a solution",
  help: [
    "**Solve a cube in your hand:** `/cube scan`, with a photo of each face. Or `/cube enter`, then tap its colours, or with a `size` from 4 to 7 type them face by face. To learn how, add `method:beginner`.",
    "",
    "**Moves.** `R L U D F B` turn the right, left, top, bottom, front and back face a quarter clockwise, as you look at that face. `R'` goes the other way and `R2` is a half turn. `Rw` or `r` turns two layers, `M E S` the middle, `x y z` the whole cube. Brackets, repeats, commutators, comments, names such as `sexy` and Twizzle links work too.",
    "`/cube turn moves:R U R' U'`",
    "",
    "**Stickers.** Hold the cube still, best with white on top and green facing you. Type the colours `W Y R O G B` face by face, each row by row, as numbered in the picture: front, right, back, left (turning the cube, top kept up), then top (tipped towards you) and bottom (tipped away). A 3x3x3 has nine a face.",
    "`/cube solve state:OBRB WOWR YOYR GYGY WGBR BOWG`",
    "",
    "**More.** `/cube solve` with `goal` finds a cross or the next pair, `/cube case` looks up an OLL, PLL or CLL, `/cube scramble` sets a challenge or a stage to practise, and `/cube check` breaks a solve down.",
  ].join("\n"),

  stepper: {
    start: (moves: number) => `Before you start: ${count(moves, "move")} to go`,
    keepGrip: "Keep holding it that way, and press Next.",
    move: (number: number, total: number) => `Move ${number} of ${total}`,
    stage: (number: number, total: number, name: string) => `Stage ${number} of ${total}: ${name}`,
    openAt: "Step through from…",
    jump: "Jump to…",
    theStart: "The start",
    theEnd: "The end",
    solved: "Solved!",
    done: "Done: your cube should look like this.",
    gesture: ({ part, face, from, to, motion, amount }: Gesture) => {
      const what = {
        face: `the ${faces[face]} face`,
        block: `the ${to} ${faces[face]} layers together`,
        slice: `${from === to ? `layer ${from}` : `layers ${from} to ${to}`} from the ${faces[face]}`,
        whole: "the whole cube",
      };
      const way = {
        away: "away from you",
        towards: "towards you",
        left: "so that its front goes left",
        right: "so that its front goes right",
        clockwise: face === "B" ? "so that its top goes right" : "clockwise",
        anticlockwise: face === "B" ? "so that its top goes left" : "anticlockwise",
      };
      const far = { quarter: "a quarter", half: "a half turn", full: "all the way round" };
      return `Turn ${what[part]} ${way[motion]}, ${far[amount]}.`;
    },
  },

  editor: {
    heading: (face: Face, number: number) => `Face ${number} of 6: ${faces[face]}`,
    question: (face: Face, left: number) =>
      `Look at the ${faces[face]} face${left > 1 ? ` (at most ${left} stickers to go)` : ""}`,
    whichCube: (face: Face) => `Which is yours? Look at the ${faces[face]} face`,
    amiss: "Your last colour doesn't fit the others. If it was a slip, or you held the cube another way, press Undo.",
    settled: "That settles it. My answer is below.",
    mayUndo: "Tapped a wrong colour? Press Undo.",
    chooseFront: "Hold the cube with one face towards you: that is the front.",
    reach: {
      F: "Hold the cube as you did at first: the front face towards you, and the top up.",
      R: "From the front face, keep the top up, and turn the cube so that the right face comes to you.",
      B: "From the front face, keep the top up, and turn the cube half way round.",
      L: "From the front face, keep the top up, and turn the cube so that the left face comes to you.",
      U: "From the front face, with the top up, tip the top towards you.",
      D: "From the front face, with the top up, tip the bottom up towards you.",
    },
    latest: (colours: string) => `Last entered: ${colours}`,
    askScheme: "Is blue opposite white on your cube? Then press Japanese colours.",
    centres: (facing: Colour, above: Colour) => `Have the ${facing} centre facing you and the ${above} centre on top.`,
    tap: (row: number, column: number) => `Tap the colour of the framed sticker: row ${row}, column ${column}.`,
    suspect: (number: number, total: number) => `Suspect ${number} of ${total}. If it is right, press Next suspect.`,
    complete: "All stickers are in. Compare the picture with your cube, then press Solve.",
    pickToCorrect: "To correct a sticker, pick its face below.",
    faceMenu: "Go to a face",
    editFace: "Edit a face",
    stickerMenu: (hasCentres: boolean) => `Change one sticker${hasCentres ? ", or the centre" : ""}`,
    faceChoice: (face: Face) => `Face: ${faces[face]}`,
    stickerChoice: (row: number, column: number, isCentre: boolean) =>
      `Sticker: ${isCentre ? "centre" : `row ${row}, column ${column}`}`,
    rowChoice: (row: number) => `Go to row ${row}`,
    form: "Type whole faces",
    formLabel: (face: Face) => `Colours, from the ${faces[face]} face on`,
    formHelp: (perFace: number) =>
      `${perFace} of W Y R O G B a face, row by row. Order: front, right, back, left, top, bottom.`,
  },

  challenge: {
    solvedBy: (name: string, moves: number) => `${name} solved it in ${count(moves, "move")}`,
    reversedBy: (name: string, moves: number) => `${name} reversed the scramble (${count(moves, "move")})`,
    best: (moves: number, optimal: boolean) =>
      `My best: ${count(moves, "move")}${optimal ? ", the fewest possible" : ""}.`,
    bestIsReversed: "My solution is only the scramble reversed.",
    firstMoves: "My solution starts:",
  },
};
