import { label } from "../../../core/sentences.js";
import type { PuzzleName, SolvableName } from "../../../twisty/problems.js";
import type { EventId } from "../../../wca/events.js";
import { count } from "../grammar.js";
import { editor, guide } from "./guide.js";
import { problems, questions } from "./input.js";
import { aPuzzle, events, puzzles } from "./names.js";
import { results } from "./results.js";

const scrambleHold: Record<PuzzleName | "cube", string> = {
  cube: "Start solved, with white on top and green in front.",
  pyraminx: "Start solved, with yellow at the bottom and green in front.",
  skewb: "Start solved, with a corner towards you, white on top and green at the front left.",
  square1: "Start solved, with the short middle piece at the front left and the darker colour (red) in front.",
  clock: "Start solved, with 12 at the top and either side in front.",
  megaminx: "Start solved, with white on top and dark green in front.",
  fto: "Start solved, with white on top and green in front, and the corner where they meet towards you.",
};

export const puzzle = {
  label: label("puzzle", "Scramble any WCA event, solve a Pyraminx or Skewb, and draw the other puzzles"),
  commands: {
    scramble: label("scramble", "Scrambles for any WCA event, with pictures"),
    enter: label("enter", "Solve the Pyraminx or Skewb in your hand: tap in its colours"),
    solve: label("solve", "Find a shortest solution of a Pyraminx's or Skewb's scramble"),
    turn: label("turn", "Apply moves to a Pyraminx, Skewb, Square-1, Clock, Megaminx or FTO"),
    draw: label("draw", "Just the picture of one of those puzzles after some moves"),
  },
  options: {
    event: label("event", "The event"),
    count: label("count", "How many scrambles, up to 12. For multi-blind, how many cubes, up to 100"),
    puzzle: label("puzzle", "The puzzle"),
    moves: label("moves", "Moves in the WCA's notation"),
    scramble: label("scramble", "The moves that scrambled it. Leave this out to tap in its colours"),
    state: label("state", "A Pyraminx's or Skewb's stickers, as a reply prints them"),
    palette: label("palette", "With or without a letter on each sticker"),
  },
  puzzles,
  events,
  scrambleHold,
  report: {
    scrambles: (event: EventId, total: number) =>
      event === "333mbf"
        ? `${events[event]}: ${count(total, "cube")}`
        : `${events[event]} scramble${total > 1 ? "s" : ""}`,
    page: (first: number, last: number, total: number) => `These are ${first} to ${last} of ${total}.`,
    allInFile: (file: string) => `\`${file}\` has them all.`,
    turned: (name: PuzzleName, moves: number, solved: boolean) =>
      `${puzzles[name]}${moves > 0 ? ` after ${count(moves, "move")}` : ""}${solved ? ": solved" : ""}`,
    solved: (name: SolvableName, moves: number) =>
      moves === 0
        ? `This ${puzzles[name]} is already solved.`
        : `${puzzles[name]}: solved in ${count(moves, "move")}, the fewest possible`,
  },
  another: "Another",
  onlyDrawn: (name: PuzzleName) => `I can draw ${aPuzzle(name)}, but not solve it.`,
  alt: {
    net: (name: PuzzleName) => `All sides of ${aPuzzle(name)}.`,
    step: (name: SolvableName) => `A ${puzzles[name]} as it is held, with an arrow for any turn to make`,
    animation: (name: SolvableName, moves: number) =>
      `An animation of a ${puzzles[name]} in 3D, making ${count(moves, "move")}`,
    scrambles: (event: EventId, shown: number) =>
      `${events[event]}: all sides of the puzzle after ${shown === 1 ? "the" : "each"} scramble`,
  },
  guide,
  editor,
  results,
  problems,
  ...questions,
};
