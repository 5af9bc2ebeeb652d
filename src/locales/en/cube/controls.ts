/** The buttons, menus and forms of a chat. */

import { count } from "../../../core/sentences.js";
import { cubeName } from "../../../cube/model/terms.js";
import type { Gesture } from "../../../cube/text/gesture.js";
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
    solve: "Solve",
    submit: "Submit a solution",
    hint: "Hint",
    solution: "Solution",
  },
  sizeMenu: "Change the size",
  sizeChoice: (size: number) => `Size: ${cubeName(size)}`,
  checkForm: "Check a solution",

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
        face: `only the ${faces[face]} layer`,
        block: `only the ${to} ${faces[face]} layers, together,`,
        slice: `only ${from === to ? `layer ${from}` : `layers ${from} to ${to}`} from the ${faces[face]}`,
        whole: "the whole cube in your hands",
      };
      const way = {
        up: "front goes up",
        down: "front goes down",
        left: "front goes left",
        right: "front goes right",
        clockwise: "top goes right",
        anticlockwise: "top goes left",
      };
      const far = { quarter: "a quarter turn", half: "a half turn", full: "all the way round" };
      const whose = part === "whole" || from === to ? "its" : "their";
      // The back's clockwise is not the one that is seen.
      const sense = face === "F" ? ` ${motion}` : "";
      return `Turn ${what[part]} ${far[amount]}${sense}: ${whose} ${way[motion]}.`;
    },
  },

  challenge: {
    solvedBy: (name: string, moves: number) => `${name} solved it in ${count(moves, "move")}`,
    reversedBy: (name: string) => `${name} reversed the scramble.`,
    best: (moves: number, optimal: boolean) =>
      `My best: ${count(moves, "move")}${optimal ? ", the fewest possible" : ""}.`,
    bestIsReversed: "My solution is only the scramble reversed.",
    firstMoves: "My solution starts:",
  },
};
