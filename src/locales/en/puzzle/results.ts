/** What is refused, asked and remarked about a competitor's results. */

import { type QuestionWords, quote, type Sentences, shortened } from "../../../core/sentences.js";
import type { ResultDoubt, ResultMeaning, ResultNote, ResultProblem } from "../../../wca/results/problems.js";
import { count } from "../grammar.js";

const TIMES = "`12.34`, `1:02.33`, `12.34+2` or `DNF`";
const MULTI_BLIND = "the cubes solved, the cubes attempted and the time, as in `8/10 54:03`";
const LEGAL_MOVES = "`R U F L D B`, wide turns such as `Rw`, and `x y z`, each alone or with `'` or `2`";

const problems: Sentences<ResultProblem, "code"> = {
  "bad-result": ({ reason, found }) =>
    ({
      unreadable: `I can't read ${quote(found)} as a result. Write results like ${TIMES}.`,
      zero: `${quote(found)} is no time at all. For an attempt that you didn't start, write \`DNS\`.`,
      "too-long": `${quote(found)} is over 24 hours, which is the limit.`,
      penalty: `I can't read the penalty at ${quote(found)}. Each is two seconds: write \`12.34+2\` or \`12.34+4\` to add them, or \`14.34+\` for a time that includes one.`,
      "wrong-sum": `${quote(found)} doesn't add up. Check the time and its penalty.`,
      "misplaced-average": `I can't tell which time is the average at ${quote(found)}. Leave it out, and I'll work it out.`,
      "no-such-attempt": `${quote(found)} looks like an attempt's number, but this event has no such attempt. If it is part of a time, take out the space after it.`,
      "repeated-number": `Two attempts have the number ${quote(found)}. Give each number once.`,
      unnumbered: `I can't tell which attempt ${quote(found)} is. Give each result its own number, as in \`3. 12.34\`, or number none of them.`,
      "multi-blind": `${quote(found)} is only part of a multi-blind result. Give ${MULTI_BLIND}.`,
      "too-fast": `${quote(found)} is too short for that many cubes. Write minutes and seconds as \`54:03\`, and an hour as \`60:00\`.`,
      cubes: `${quote(found)} can't be right: an attempt has 2 to 99 cubes, and the number solved comes first, as in \`8/10 54:03\`.`,
    })[reason],
  "no-results": ({ of }) =>
    ({
      times: `I found no attempts there. Write them like ${TIMES}.`,
      "multi-blind": `I found no attempt there. Give ${MULTI_BLIND}.`,
      moves: "I found no moves there. Give your solution, or `DNF`.",
    })[of],
  "too-many-attempts": ({ limit }) => `This event has ${count(limit, "attempt")}, and that is more.`,
  "over-time-limit": ({ cubes, minutes }) =>
    `The limit for ${cubes} cubes is ${minutes} minutes, plus any penalties. Count only the cubes that were solved by then, and give the limit as the time.`,
  "illegal-move": ({ reason, found }) =>
    ({
      slice: `${quote(found)} has a slice move, and fewest moves allows no \`M\`, \`E\` or \`S\`. Write it as two turns and a rotation: \`M\` is \`R L' x'\`.`,
      amount: `${quote(found)} is not allowed in fewest moves: only \`'\` or \`2\` may follow a move.`,
      unknown: `${quote(found)} is no move in fewest moves. Use ${LEGAL_MOVES}. Put \`//\` before a comment.`,
    })[reason],
  "solution-too-long": ({ limit }) => `A solution may have at most ${limit} moves, rotations included.`,
  "not-solved": () => "Those moves don't solve the scramble. Check them and try again, or enter `DNF`.",
  "derived-solution": () =>
    "By this move, the solution has undone part of the scramble. The WCA's rules don't allow one that is derived from the scramble.",
};

const questions: QuestionWords<ResultDoubt, ResultMeaning> = {
  doubts: {
    "typed-results": ({ fork, found }) =>
      ({
        digits: `${quote(found)} has no point or colon, so I can't be sure what time it is.`,
        colons: `${quote(found)} may end in hundredths, or begin with hours.`,
        unit: `${quote(found)} may be in minutes or in seconds.`,
        numbering: `${quote(found)} may start with an attempt's number, or with a time.`,
        label: `The time after ${quote(found)} may be your first attempt, or your average.`,
        dnf: "A DNF and the time beside it may be one attempt or two.",
        commas: `The commas in ${quote(found)} may be decimal points, or may separate attempts.`,
        plus: `The number after ${quote(found)} may be its penalty, or another attempt.`,
      })[fork],
    "earlier-results": ({ earlier }) =>
      `The entry already has \`${earlier.join(", ")}\`, and this is not a whole list. To change one attempt, give its number, as in \`2. 12.34\`.`,
    "solution-notation": () =>
      "By the WCA's rules `r` means `R` and brackets mean nothing, and then these moves don't solve the scramble. Read as cubers write elsewhere, they do.",
  },
  meanings: {
    attempts: ({ attempts, sample, joining }) => {
      const entry = `\`${attempts.join(", ")}\``;
      if (!joining) return [shortened(sample ?? attempts.join(", "), 27), `Enter ${entry}.`];
      const [verb, name, sentence] = {
        add: ["Add", "Add to the entry", `Add to the entry, which makes it ${entry}.`],
        replace: ["Replace with", "Replace the entry", `Replace the entry with ${entry}.`],
      }[joining];
      return [sample ? shortened(`${verb} ${sample}`, 27) : name, sentence];
    },
    solution: ({ wide, niss, moves, length }) => [
      wide && niss ? "Wide turns and NISS" : wide ? "Wide turns" : "NISS brackets",
      `Enter \`${moves}\`, which is ${count(length, "move")}.`,
    ],
  },
};

const notes: Sentences<ResultNote, "code"> = {
  "multi-blind-dnf": ({ solved, attempted }) =>
    `${solved}/${attempted} counts as DNF: at least two cubes must be solved, and at least half of those attempted.`,
  "already-entered": ({ next }) =>
    `You had already entered that, so nothing has changed.${next ? ` For a new attempt with the same result, put \`${next}.\` and a space before it.` : ""}`,
  "other-average": ({ stated, average }) =>
    `You gave the average as ${stated}, but by the WCA's rules these attempts make ${average}.`,
  "lower-case": () => "Lower case was read as the WCA reads it: `r` is `R`, not a wide turn.",
  "brackets-ignored": () => "The brackets were ignored, as the WCA's rules say.",
  "other-count": ({ stated, length }) =>
    `You counted ${count(stated, "move")}, but it scores ${length}: each turn counts as written, and rotations are free.`,
};

export const results = { problems, ...questions, notes };
