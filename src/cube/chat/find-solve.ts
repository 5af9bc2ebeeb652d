/** The scramble and the solution in an ordinary chat message, and in the two texts that a check is given. */

import { TurnwiseError } from "../../core/problem.js";
import { MOST_READINGS, type Reading } from "../../core/readings.js";
import { problemWith, spelledOut } from "../notation/read.js";
import { isReconstructionLink } from "../notation/sources.js";
import { readTime } from "../notation/time.js";
import { findMoves } from "./find-moves.js";
import { findStickers } from "./find-stickers.js";
import { apartFromLinks, withoutAsides } from "./mask.js";
import { namesSize, sizeNotes, sizesFor } from "./named-puzzle.js";
import { hasScrambleLabel, type SolveLine, solveLinesOf } from "./solve-lines.js";
import { hasMoves, linesLeftOut, partsOf, readingThatSolves, type SolveInChat } from "./solve-parts.js";

const textOf = (lines: readonly SolveLine[]): string | undefined =>
  lines.map(({ text }) => text).join("\n") || undefined;

/** A link that holds both comes first. Undefined where the message has no moves at all. */
export function findSolve(content: string): SolveInChat | undefined {
  const { links, rest } = apartFromLinks(content);
  const lines = solveLinesOf(rest);
  const time = lines.flatMap(({ kind, text }) => (kind === "time" && readTime(text)) || []).at(0);
  const solves = links.filter(isReconstructionLink);
  if (solves.length > 0)
    return { scramble: solves[0], time, notes: linesLeftOut(lines), doubt: solves.length > 1 ? "several" : undefined };
  if (!lines.some(hasMoves))
    return links.length > 0 ? { scramble: links[0], time, notes: [], doubt: "no-solution" } : undefined;

  const parts = partsOf(lines);
  const scramble = textOf(parts.scramble) ?? links.at(0);
  const text = withoutAsides(rest);
  const sizes = sizesIn(text);
  const size = sizes.length === 1 ? sizes[0] : undefined;
  const found = { scramble, solution: textOf(parts.solution), time, size, notes: sizeNotes(size) };
  if (!(found.scramble && found.solution)) return { ...found, doubt: found.scramble ? "no-solution" : "no-scramble" };
  if (parts.doubt) return { ...found, doubt: parts.doubt };
  for (const each of sizes.length > 1 ? sizes.with(0, undefined) : sizes) {
    const working = readingThatSolves(parts, { ...found, size: each, notes: sizeNotes(each) });
    if (working) return working;
  }
  // Beside stickers, the scramble may not start from a solved cube.
  const doubt = parts.isPlain && !findStickers(text) ? undefined : "unsure";
  return { ...found, doubt, sizes: sizes.length > 1 ? sizes.filter((each) => each !== undefined) : undefined };
}

/** Only what stands before the scramble or on its line counts. After it, `2x2x2` is the name of a block. */
function sizesIn(text: string): (number | undefined)[] {
  const found = namesSize(text) && findMoves(text)?.readings[0];
  return found ? sizesFor({ ...found, rest: found.rest.split("\n", 1)[0] }) : [undefined];
}

/** Asks for the size, where the message leaves it open. */
export function refuseOpenSize({ sizes = [] }: SolveInChat): void {
  if (sizes.length === 0) return;
  const readings = sizes.map((size): Reading => ({ options: { size }, meaning: { kind: "of-size", size } }));
  throw new TurnwiseError({
    code: "ambiguous",
    doubt: { kind: "size-mentioned" },
    readings: readings.slice(0, MOST_READINGS),
  });
}

type GivenSolve = SolveInChat & { readonly scramble: string; readonly solution: string };

/** No message or form holds more, so a longer text comes from a program and is taken as plain moves. */
const LONGEST_WRITE_UP = 10_000;
/** A line break or a label's colon, which a plain list of moves lacks. */
const LAYOUT = /[\n:：]/;

/**
 * The moves in the texts that a check is given, which may be written as in a message: with labels, with numbered lines,
 * or all in one of the two. Texts that are moves already stay as they are. Undefined where a part is missing.
 */
export function solveGivenAs(scramble: string | undefined, solution: string | undefined): GivenSolve | undefined {
  if (scramble === undefined || solution === undefined) {
    const only = scramble ?? solution ?? "";
    return isReconstructionLink(only) ? { scramble: only, solution: only, notes: [] } : wholeSolveIn(only);
  }
  const asGiven = { scramble, solution, notes: [] };
  if (scramble.length + solution.length > LONGEST_WRITE_UP) return asGiven;
  const [isScrambleRead, isSolutionRead] = [areMoves(scramble), areMoves(solution) && !namesBlock(scramble, solution)];
  // A stray word in a plain list of moves is refused, since it may be a mistyped move.
  const isWriteUp = (!isScrambleRead && LAYOUT.test(scramble)) || (!isSolutionRead && LAYOUT.test(solution));
  if (!isWriteUp) return asGiven;

  // One text may hold the whole solve, and the other a part of it once more.
  const labelsScramble = hasScrambleLabel(solution);
  const mayHoldBoth = !isSolutionRead && (labelsScramble || solution.includes(scramble.trim()));
  const inSolution = mayHoldBoth ? wholeSolveIn(solution) : undefined;
  if (inSolution && areSameMoves(inSolution.scramble, scramble)) return inSolution;
  const inScramble = isScrambleRead ? undefined : wholeSolveIn(scramble);
  if (inScramble) return areSameMoves(inScramble.solution, solution) ? inScramble : asGiven;
  if (labelsScramble) return asGiven;

  // A link's own solution must not take the place of the one that was given.
  const moves = (isScrambleRead && spelledOut(scramble, "scramble")) || scramble;
  const found = findSolve(`${moves}\nSolution:\n${solution}`);
  if (!found?.scramble || !found.solution || found.doubt === "several") return asGiven;
  return {
    ...found,
    scramble: isScrambleRead ? scramble : found.scramble,
    solution: isSolutionRead ? solution : found.solution,
  };
}

function wholeSolveIn(text: string): GivenSolve | undefined {
  const found = text.length > LONGEST_WRITE_UP ? undefined : findSolve(text);
  if (!found?.scramble || found.doubt) return undefined;
  return { ...found, scramble: found.scramble, solution: found.solution ?? found.scramble };
}

/** Whether `readMoves` accepts a text, if perhaps only after a question. */
function areMoves(text: string): boolean {
  return problemWith(text, "solution")?.code !== "bad-moves";
}

/** Before the first step of a 3x3x3's solution, `2x2x2:` is no size. */
function namesBlock(scramble: string, solution: string): boolean {
  return /^\W*2[x×]2(?:[x×]2)?\W*:/i.test(solution) && Boolean(findMoves(scramble)?.isScramble);
}

function areSameMoves(first: string, second: string): boolean {
  const [one, other] = [first, second].map((text) => spelledOut(text, "everything"));
  return one !== undefined && one === other;
}
