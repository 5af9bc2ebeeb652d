/** The beginner's course. A line of a phone holds about 33 letters, or 40 of small print. */

import { label, type Sentences } from "../../../core/sentences.js";
import type { Move } from "../../../cube/model/move.js";
import type { Colour } from "../../../cube/model/terms.js";
import { gestureOf } from "../../../cube/text/gesture.js";
import type { AlgorithmMistake, Mistake } from "../../../training/course/mistakes.js";
import type { Choice } from "../../../training/course/questions.js";
import type { Skill } from "../../../training/course/skills.js";
import type { Misfit } from "../../../training/course/taps.js";
import type { Finding, PieceFinding } from "../../../training/course/verdict.js";
import { formatMoves } from "../../../twisty/walk.js";
import { lessons } from "../cube/lessons.js";
import { and, capitalised, count } from "../grammar.js";
import { skills } from "./course-skills.js";

const FIRST = "This is the top from above, with the front at the bottom. What do you do first?";
const questions: Record<Skill, string> = {
  turns: "Which turn made the second cube from the first? F is the front.",
  notation: "How is the arrow's turn written? F is the front.",
  triggers: "Which turn comes next?",
  cross: "Which turn puts the framed edge into the cross, white side down?",
  corners: "What do you do with the framed corner?",
  middle: "The framed edge matches the front centre. What do you do first?",
  "top-cross": FIRST,
  "top-face": FIRST,
  "top-corners": FIRST,
  "top-edges": FIRST,
};

const turn = (move: Move): string => lessons.turn(gestureOf(move, 3));
const code = (moves: readonly Move[]): string => `\`${formatMoves(moves)}\``;

const choices: Sentences<Choice, "kind"> = {
  // "Top right" would read as a place.
  turn: ({ move }) =>
    capitalised(
      turn(move)
        .replace(/layer (?=left|right)/, "to the ")
        .replace("layer ", ""),
    ),
  letters: ({ move }) => move.name,
  "to-the-back": ({ move }) => `${["", "Left", "Front", "Right"][move.turns]} to the back`,
  algorithm: ({ algorithm, times }) =>
    `${capitalised(lessons.algorithms[algorithm].replace("-hand", ""))}${times > 1 ? ` ×${times}` : ""}`,
  flipped: () => "None, it is flipped",
  "top-first": () => "Turn the top first",
  leave: () => "Find another edge",
};

const FLIP = "With it at the top front, do `U' R' F R`.";
const UNREACHABLE =
  "These colours don't fit together. Undo takes back a wrong tap. If they are right, and so is your earlier work, then";
const named = (piece: readonly Colour[]): string => `${piece.join("-")} ${piece.length === 3 ? "corner" : "edge"}`;

function liftOut({ stage, kind, piece, sides }: PieceFinding): string {
  if (stage === "cross")
    return `Face the ${sides[0]} centre, and lift out its edge with \`F2\`. ${kind === "turned" ? FLIP : "Then put it in under its own centre."}`;
  const how = stage === "corners" ? "the right trigger" : "the right trigger, face the right side, and do the left";
  return `Hold the ${named(piece)} at the front right. To lift it out, do ${how}.`;
}

/** What is wrong, and what to do about it. */
const findings: Sentences<Finding, "kind", readonly [string, string]> = {
  turned: (facts) => [
    `The ${named(facts.piece)} is in its place, but ${facts.stage === "corners" ? "twisted" : "flipped"}.`,
    liftOut(facts),
  ],
  misplaced: (facts) => [
    facts.stage === "cross"
      ? `The ${named(facts.piece)} is under the ${facts.sides[0]} centre, which it doesn't match.`
      : `The ${named(facts.piece)} is in the wrong slot, between ${and(facts.sides)}.`,
    liftOut(facts),
  ],
  missing: ({ own }) => [`The ${named(own)} is not in yet.`, `Find the ${named(own)}, and put it in next.`],
  unaligned: ({ turn: move }) => [
    `The ${move.face === "D" ? "cross is whole, but doesn't" : "corners are in order, but don't"} match the centres.`,
    `Turn the ${turn(move)}: ${code([move])}`,
  ],
  shape: ({ shape, top }) => [
    `You have a ${top} ${shape}, not yet a cross.`,
    {
      dot: "Do the line algorithm, which makes a hook.",
      hook: "Turn the hook to the back left, and do the hook algorithm.",
      line: "Turn the line to run from left to right, and do the line algorithm.",
    }[shape],
  ],
  "corners-up": ({ count: up, top }) => [
    `${["No corner has", "Only one corner has", "Only two corners have"][up]} ${top} on top.`,
    `Turn the top until the front left corner shows ${top} ${["on the left", "on top", "on the front"][up]}, and do the Sune.`,
  ],
  "corner-order": ({ side }) => [
    side ? `The corners match only on the ${side} centre's side.` : "The corners match on no side.",
    side ? "Turn that pair to the back, and do the corner algorithm." : "Do the corner algorithm, which makes a pair.",
  ],
  "edge-order": ({ side }) => [
    side ? `Three edges are in the wrong places. The ${side} side is done.` : "All four edges are in the wrong places.",
    side
      ? `Hold the ${side} side at the back, and do the edge algorithm.`
      : "Do the edge algorithm, which finishes a side.",
  ],
};

function mistake({ kind, at, wanted, made }: Mistake, knowsLetters = true): string {
  const spelled = (move: Move): string => (knowsLetters ? `${turn(move)} (${code([move])})` : turn(move));
  const isSingle = wanted.length === 1;
  if (kind === "stopped" && isSingle) return "Nothing has moved. Turn one layer, and not the whole cube.";
  if (kind === "stopped")
    return at === 0 ? "Its turns are all still to come." : `It stopped after ${at} of ${wanted.length} turns.`;
  if (kind === "left-out") return `Turn ${at + 1} was left out: ${spelled(wanted[at])}.`;
  const how = { reversed: "went the wrong way", amount: "went the wrong distance", face: "was of the wrong layer" };
  return `${isSingle ? "Your turn" : `Turn ${at + 1}`} ${how[kind]}: ${spelled(made[at])}, in place of ${spelled(wanted[at])}.`;
}

export const course = {
  label: label("course", "Learn to solve the cube, one skill at a time"),
  skills,
  heading: (number: number, total: number, title: string) => `Skill ${number} of ${total}: ${title}`,
  algorithm: (name: string) => `${capitalised(name)}:`,
  menu: "Go to a skill…",
  listed: (number: number, title: string, isLearned: boolean) => `${number}. ${title}${isLearned ? " ✅" : ""}`,
  resumed: "This is where you stopped.",
  resumedLesson: "You stopped in Show me. Press it to go on from your cube as it is now.",
  resumedExercise: "If you have turned a layer since, other than as asked, press “I've mixed it since”.",
  stale: "That message was out of date. You are here:",
  buttons: {
    drill: "Drill it",
    ownCube: "On my cube",
    skip: "Skip",
    nextQuestion: "Next question",
    nextSkill: "Next skill",
    oneMore: "One more",
    tryAgain: "Try again",
    explanation: "Explain again",
    showMe: "Show me",
    taps: "Tap 6 colours",
    photos: "Photos",
    checkByTaps: "Check by taps",
    checkByPhotos: "By photos",
    lastLayer: "Top layer only",
    same: "It is as pictured",
    intact: "Yes",
    setUpMade: "Done",
    changed: "I've mixed it since",
    back: "Back",
    anyway: "Use the cube that I just gave",
  },

  questions,
  choices,
  answer: {
    right: (answer: string) => `✅ Correct: ${answer}`,
    wrong: (answer: string) => `❌ The answer is: ${answer}`,
    yours: (given: string, isSameLayer: boolean) =>
      `The second cube shows your answer, ${given}. It turns ${isSameLayer ? "the same layer differently" : "another layer"}.`,
    drop: "With the edge's other colour facing you, turn the front until it is at the bottom.",
    flip: `White would end up facing you. ${FLIP}`,
    count: (right: number, enough: number) => `${right} of ${enough} right answers so far.`,
    learned: "You have learned this skill. Try it on your cube, or go on.",
  },

  setUp: "When I last saw your cube, it had this done. These moves undo just this skill:",
  look: {
    basic: "Any cube will do, however mixed up. Show it to me first. Then make a move, and I'll see what changed.",
    stage: "Show me your cube as it is now, and I'll take you through this skill turn by turn.",
    same: "The picture is what I last knew of your cube, unfolded. Compare all six faces.",
    photos: "Photos take one picture of each face. I don't keep them.",
  },
  make: (trigger?: string): string => (trigger ? `Do the ${trigger} once:` : "Make this move:"),
  thenCheck: "Then turn no other layer, and let me check.",
  task: "Do this on your own cube, then let me check.",
  taps: {
    heading: (number: number) => `Sticker ${number}`,
    keepStill: "To look at a side, turn the whole cube and never a layer.",
    isIntact: "Is your earlier work still there?",
    /** What each stage leaves finished. */
    earlier: (top: Colour) => [
      "A white cross underneath, with each edge matching its centre.",
      "A white bottom, and on all four sides a bottom row that matches the centre.",
      "On all four sides, two lower rows of one colour.",
      `Two finished layers, and a ${top} cross on top.`,
      `Two finished layers, and a ${top} top.`,
      "All is solved but the sides of the top edges.",
    ],
    otherwise: "If not, or if you are unsure, press Whole cube, and I'll say what happened.",
    misfits: {
      colours:
        "These colours don't fit together. A slip, or the wrong grip? Undo takes back a tap. If they are right, enter the whole cube.",
      twisted: `${UNREACHABLE} a corner has been twisted in its place. Twist any top corner by hand, and check again. If I still say this, twist it once more the same way.`,
      flipped: `${UNREACHABLE} an edge has been put in flipped. Take out any top edge, put it back the other way round, and check again.`,
      swapped: `${UNREACHABLE} two pieces have been swapped. Take out any two top edges, put each in the other's place, and check again.`,
    } satisfies Record<Misfit, string>,
  },

  verdict: {
    made: "✅ That was exactly right",
    finished: (title: string) => `✅ ${title}: done`,
    solved: "🎉 You solved the cube",
    notYet: "Not yet",
    broken: (title: string) => `Earlier work needs mending: ${title.toLowerCase()}`,
    unclear:
      "That isn't what the move does, but I can't tell for sure what went wrong. Check your grip, and go slowly.",
    goOnFromHere: "There is no need to turn it back: we go on from the cube as it is.",
    mayBeMisread: "If you did it right, a colour was mis-tapped, or a layer had turned since I looked.",
    otherColour: (colour: Colour, isLayer: boolean) =>
      `Your ${colour} ${isLayer ? "layer" : "cross"} is finished, but this course builds on white.`,
    wantedAndMade: "On the left is the turn to make, and on the right yours.",
    asIf: (algorithm: string) => `Your cube shows one slip in the ${algorithm}.`,
    more: (pieces: number) => `${count(pieces, "more piece")} to go.`,
  },
  findings,
  mistake,
  mend: ({ kind, mend, front }: AlgorithmMistake) =>
    kind === "stopped"
      ? `With white underneath and ${front} facing you, go on with ${code(mend)}.`
      : `With white underneath and ${front} facing you, undo it with ${code(mend)}. Then try again.`,

  summary: {
    name: "One-page summary",
    title: "The beginner's method on one page",
    about: "Each stage with its pictures, rule and algorithm. Save it or print it.",
    onward: "To get faster, `/train drill` teaches more algorithms.",
    alt: "A page with the letters for turns, and the seven stages of the beginner's method with their rules and algorithms",
  },
  alt: {
    examples: "Cubes that show this skill's rule",
    question: "The cube that the question is about",
    task: "A cube as it is to be held, with an arrow on any layer that turns",
    goal: "A cube with this stage finished",
    marked: "Your cube, with the stickers that are wrong marked",
  },
  problems: {},
  doubts: {},
  meanings: {},
};
