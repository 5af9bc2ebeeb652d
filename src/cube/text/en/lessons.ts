/** The methods, in words for someone who can't read notation. */

import { count } from "../../../core/sentences.js";
import type { BeginnerAlgorithm, LessonStageName, TaughtMethod } from "../../methods/lesson.js";
import { cubeName, type Face, type Method } from "../../model/terms.js";
import type { Gesture } from "../gesture.js";
import type { StageFacts, StageWords, StepFacts } from "../lesson-facts.js";
import { faces } from "./names.js";

/** "at the top back left". A slot's faces come top or bottom first. */
function at(slot: readonly Face[]): string {
  const names = [..."UDFBRL"].flatMap((face) => slot.filter((own) => own === face)).map((face) => faces[face]);
  return `${"UD".includes(slot[0]) ? "" : "in the middle layer, "}at the ${names.join(" ")}`;
}

const edge = ({ piece }: StageFacts): string => `${piece.join("-")} edge`;
const corner = ({ piece }: StageFacts): string => `${piece.join("-")} corner`;
const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

const stages: Record<LessonStageName, (facts: StageFacts) => StageWords> = {
  "cross-edge": (facts) => ({
    title: edge(facts),
    goal: `Put it under the ${facts.piece[1]} centre, with ${facts.bottom} facing down. Four such edges make the ${facts.bottom} cross.`,
    look: `Find the piece that has only ${facts.piece[0]} and ${facts.piece[1]}. It is ${at(facts.places[0])}.`,
  }),
  "free-corner": (facts) => ({
    title: `lift out the ${corner(facts)}`,
    goal: "Get it into the top layer, from where it can be put in properly.",
    look: `No ${facts.bottom} corner is left in the top layer, and this one is in the wrong place or twisted. It is ${at(facts.places[0])}.`,
  }),
  corner: (facts) => ({
    title: corner(facts),
    goal: `Put it ${at(facts.home)}, with ${facts.bottom} facing down, so that its sides match ${facts.size === 2 ? `the ${facts.bottom} corners beside it. The first of those can be any that has ${facts.bottom} facing down` : "the centres"}.`,
    look: `Find a corner with ${facts.bottom} in the top layer. This one is ${at(facts.places[0])}.`,
  }),
  "free-edge": (facts) => ({
    title: `lift out the ${edge(facts)}`,
    goal: "Get it into the top layer, from where it can be put in properly.",
    look: `Every edge in the top layer has ${facts.top}, and this one is in the wrong place or flipped. It is ${at(facts.places[0])}.`,
  }),
  "middle-edge": (facts) => ({
    title: edge(facts),
    goal: `Put it in the middle layer, between the ${facts.piece[0]} and ${facts.piece[1]} centres.`,
    look: `Find an edge without ${facts.top} in the top layer. This one is ${at(facts.places[0])}. Its side is ${facts.piece[0]}, so that centre goes in front.`,
  }),
  "top-cross": ({ top }) => ({
    title: `${top} cross`,
    goal: `Make all four top edges show ${top} on top. The corners don't matter yet.`,
    look: `Leave out the corners, and the ${top} on top is a line, a hook or a dot. A line goes from left to right, and a hook at the back and the left. A dot becomes a hook first.`,
  }),
  "top-face": ({ top }) => ({
    title: `${top} face`,
    goal: `Make the whole top ${top}. Its sides don't matter yet.`,
    look: `Count the corners with ${top} on top. With one, it goes at the front left. With none, the front left corner must have ${top} on the left; with two, on the front. Count again after each Sune.`,
  }),
  "top-corners": ({ size }) => ({
    title: "top corners",
    goal:
      size === 2
        ? "Put the four top corners in order, which solves the cube."
        : "Put the four top corners in order. The edges between them don't matter yet.",
    look: "Find a side on which both top corners have the same colour, like headlights. It goes at the back. With no such side, the algorithm makes one.",
  }),
  "top-edges": () => ({
    title: "top edges",
    goal: "Put the four top edges in order, which solves the cube.",
    look: "Find a side that is all one colour. It goes at the back. With no such side, the algorithm makes one. It may be needed twice.",
  }),
  cross: ({ bottom }) => ({
    title: `${bottom} cross`,
    goal: `Put each ${bottom} edge under the centre of its other colour, with ${bottom} facing down.`,
    look: `Find the four pieces that have ${bottom} and one other colour.`,
  }),
  pair: ({ piece: [bottom, ...sides], places, home }) => ({
    title: `${sides.join("-")} pair`,
    goal: `Join the ${bottom}-${sides.join("-")} corner to the ${sides.join("-")} edge, and put them in together ${at(home).replace("bottom ", "")}.`,
    look: `The corner is ${at(places[0])}, and the edge is ${at(places[1])}.`,
  }),
  oll: ({ top }) => ({
    title: `${top} face`,
    goal: `Make the whole top ${top}. Its sides don't matter yet.`,
    look: `See where ${top} shows, on top and on the sides.`,
  }),
  pll: () => ({
    title: "top layer",
    goal: "Put the top layer's pieces in order, which solves the cube.",
    look: "Compare the colours round the sides of the top layer.",
  }),
  layer: ({ bottom }) => ({
    title: `${bottom} layer`,
    goal: `Put the four ${bottom} corners at the bottom, with ${bottom} facing down and their sides matching.`,
    look: `Find the four corners with ${bottom}. The one at the bottom back left stays where it is.`,
  }),
  cll: ({ top }) => ({
    title: "top layer",
    goal: "Solve all four top corners with one algorithm.",
    look: `See where ${top} shows, and which of the other stickers match.`,
  }),
};

const algorithms: Record<BeginnerAlgorithm, string> = {
  "right-hand": "right-hand trigger",
  "left-hand": "left-hand trigger",
  line: "line algorithm",
  hook: "hook algorithm",
  sune: "Sune",
  "corner-cycle": "corner algorithm",
  "edge-cycle": "edge algorithm",
};

const names: Record<TaughtMethod, string> = {
  beginner: "the beginner's method",
  "two-look": "two-look CFOP",
  cfop: "CFOP",
  cll: "CLL",
};

export const lessons = {
  choices: {
    fewest: "fewest moves",
    beginner: "beginner, layer by layer",
    "two-look": "two-look CFOP (3x3x3)",
    cfop: "CFOP (3x3x3)",
    cll: "CLL (2x2x2)",
  } as Record<Method, string>,
  menu: "Solve it by another method",
  menuChoices: {
    fewest: ["Method: fewest moves", "The quickest to follow, but it teaches nothing"],
    beginner: ["Method: beginner", "Learn it layer by layer, with each stage explained"],
    "two-look": ["Method: two-look CFOP", "Cross, four pairs, then the last layer in four looks"],
    cfop: ["Method: CFOP", "Cross, four pairs, OLL and PLL"],
    cll: ["Method: CLL", "A layer, then one algorithm"],
  } as Record<Method, [label: string, description: string]>,

  sizeImplied: (size: number) => `This is for a ${cubeName(size)}, the size that has this method.`,

  heading: (size: number, method: TaughtMethod, length: string, stages: number) =>
    `${cubeName(size)} by ${names[method]}: ${length} in ${count(stages, "stage")}`,
  invitation: "Press **Step through** to get each stage in words and pictures.",
  listed: (number: number, title: string) => `${number}. ${capitalised(title)}:`,
  inOneLine: "In one line, from the starting grip:",

  stages,
  /** For a stage that is only one turn of the top or the bottom. */
  onlyATurn: (face: Face) => `These pieces are in order already. Only the ${faces[face]} layer has to be turned.`,
  newGrip: "Turn the whole cube in your hands.",

  steps: {
    hold: ({ front }: StepFacts) => `Keep the top up, and turn the whole cube until the ${front} centre faces you`,
    "set-up": ({ stage, places, picture }: StepFacts) => {
      if (picture) return `Turn the top until it looks like picture ${picture}`;
      if (stage === "corner") return `Turn the top until the corner is above its place, ${at(places[0])}`;
      return `Turn the top until the edge is ${at(places[0])}, on the far side from its place`;
    },
    match: ({ face, stage }: StepFacts) =>
      `Turn the ${faces[face]} until its ${stage === "top-corners" ? "corners" : "sides"} match the rest`,
    bring: ({ front }: StepFacts) => `Bring the edge to the front face, with its ${front} side towards you`,
    drop: () => "Turn the front until the edge is at the bottom",
    moves: ({ picture }: StepFacts): string => (picture ? "Do the algorithm" : "Do these moves"),
    algorithm: (name: BeginnerAlgorithm, { stage, times, bottom, picture, isSetUp }: StepFacts) => {
      const doing = `do the ${algorithms[name]}${times > 1 ? " three times" : ""}`;
      if (picture && !isSetUp) return `The top looks like picture ${picture}, so ${doing}`;
      if (stage !== "corner") return capitalised(doing);
      return `${capitalised(bottom)} faces ${times > 1 ? "up" : name === "right-hand" ? "right" : "left"}, so ${doing}`;
    },
  },
  /** A turn of one face in two or three words. */
  turn: ({ face, motion, amount }: Gesture) => {
    if (amount === "half") return `${faces[face]} twice`;
    if (face === "B") return `back to the ${motion === "clockwise" ? "right" : "left"}`;
    const way = {
      away: "up",
      towards: "down",
      left: "to the left",
      right: "to the right",
      clockwise: "clockwise",
      anticlockwise: "anticlockwise",
    };
    return `${faces[face]} ${way[motion]}`;
  },
  instruction: (what: string, turns: readonly string[]) =>
    `${what}${turns.length > 0 ? `: ${turns.join(", ")}.` : ":"}`,

  stepper: {
    start: (method: TaughtMethod, stages: number) => `${capitalised(names[method])}: ${count(stages, "stage")} to go`,
    compare: "Check that your cube looks like the picture, then press Next.",
    pieces: (size: number): string =>
      size === 2
        ? "Each of the eight corners has three colours, and one place where it belongs."
        : "A centre has one colour and never leaves its face. An edge has two colours, and a corner three.",
    turns:
      "Each turn is a quarter turn of one layer, while the rest is held still. “Right up” moves the right layer's front stickers up, and “top to the left” moves the top layer's to the left. “Twice” is a half turn.",
    reassurance: "In the middle of an algorithm the finished part looks broken. Go on, and it comes back.",
    move: (stage: number, stages: number, move: number, moves: number) =>
      `Stage ${stage} of ${stages}, move ${move} of ${moves}`,
    within: (title: string, reason: string) => `${capitalised(title)}: ${reason}`,
    byMove: "Move by move",
    byStage: "Stage by stage",
    piecesKey: "Left: now. Right: afterwards. Grey stickers don't matter yet.",
    topKey: "Seen from above, with the front at the bottom. The last picture is the goal.",
    alt: {
      pieces: "The cube before and after this stage, with the pieces that it moves framed",
      top: "The top layer from above: before each algorithm of this stage, and afterwards",
    },
  },
};
