/** Which lines of a message are the scramble, and which the solution. */

import { ifReadable } from "../../core/problem.js";
import { LONGEST_SPLIT } from "../breakdown/breakdown.js";
import { applyMoves, isSolved, solvedCube } from "../model/cube.js";
import { countMoves } from "../model/move.js";
import type { Note } from "../model/notes.js";
import { linesOf } from "../notation/layout.js";
import { readMoves } from "../notation/read.js";
import { unwrap } from "../notation/sources.js";
import { findMoves } from "./find-moves.js";
import { leftOut } from "./questions.js";
import type { SolveLine } from "./solve-lines.js";

export type Doubt = "no-solution" | "no-scramble" | "several" | "unsure";

export interface SolveInChat {
  /** A link may hold the solution too. */
  readonly scramble?: string;
  readonly solution?: string;
  readonly time?: number;
  readonly size?: number;
  /** Where the message mentions a size and the solution fails on each: those that it may be for. */
  readonly sizes?: readonly number[];
  readonly notes: readonly Note[];
  /** Why the user has to confirm what was found before it is checked. */
  readonly doubt?: Doubt;
}

/** A digit right after a move can only be its amount. If it could also start the next move, matching would be exponential. */
const OUTER_TURNS = /^(?:(?:(?<![\w'])\d)?[URFDLB]w?['2]{0,2} *)+$/;

export const hasMoves = ({ kind }: SolveLine): boolean => kind === "moves" || kind === "mixed";
const asSolution = (line: SolveLine): SolveLine =>
  line.kind === "moves" ? { ...line, text: line.mended ?? line.text } : line;
export const linesLeftOut = (lines: readonly SolveLine[]): Note[] =>
  leftOut(lines.filter(hasMoves).map(({ text }) => text));

interface Parts {
  readonly scramble: readonly SolveLine[];
  readonly solution: readonly SolveLine[];
  /** Moves that are neither. */
  readonly others: readonly SolveLine[];
  /** The layout allows no other reading, so it gets a verdict even if the cube doesn't end solved. */
  readonly isPlain: boolean;
  readonly doubt?: Doubt;
}

/** Splits the lines by their labels. Without those, the scramble is the first line, or all the lines before a reconstruction. */
export function partsOf(lines: readonly SolveLine[]): Parts {
  const under = (label: SolveLine["kind"] | undefined): SolveLine[] => {
    const from = label ? lines.findIndex(({ kind }) => kind === label) + 1 : 0;
    const to = lines.findIndex(({ kind }, index) => index >= from && (kind === "scramble" || kind === "solution"));
    const section = label && from === 0 ? [] : lines.slice(from, to < 0 ? undefined : to);
    return section.filter((line) => hasMoves(line) || (line.kind === "comment" && section.some(hasMoves)));
  };
  const [unlabelled, scrambles, solutions] = [under(undefined), under("scramble"), under("solution")];
  // "My solve:" may introduce both.
  const holdsBoth = scrambles.length + unlabelled.length === 0 && OUTER_TURNS.test(solutions.at(0)?.text ?? "");
  const opening = scrambles.length > 0 ? scrambles : holdsBoth ? solutions : unlabelled;
  const isLabelled = solutions.length > 0 && !(holdsBoth && solutions.length > 1);
  const first = opening.findIndex(hasMoves);
  const commented = opening.findIndex(
    ({ text }, index) => index > first && !OUTER_TURNS.test(text.replace(/[()]/g, "")),
  );
  const length = Math.max(commented, first + 1);
  // A solution may come before the label of its scramble.
  const following = opening === scrambles && opening.length <= length ? unlabelled : opening.slice(length);
  const [scramble, solution] = isLabelled
    ? [holdsBoth ? [] : opening.filter(hasMoves), solutions]
    : [opening.slice(0, length).filter(hasMoves), following];

  const others = lines.filter((line) => hasMoves(line) && !scramble.includes(line) && !solution.includes(line));
  const isClean = others.length === 0 && ![...scramble, ...solution].some(({ kind }) => kind === "mixed");
  const isWhole = ({ text }: SolveLine): boolean => Boolean(findMoves(text)?.isScramble);
  const isScramble = (): boolean =>
    scrambles.length > 0 || OUTER_TURNS.test(unwrap(scramble.at(0)?.text ?? "").moves) || scramble.some(isWhole);
  // Numbered lines are steps under a scramble that has no number, but may be a list of scrambles otherwise.
  const isStep = (line: SolveLine): boolean =>
    asSolution(line).text.includes("//") || Boolean(line.isNumbered && !scramble.at(0)?.isNumbered && !isWhole(line));
  const isReconstruction = solution.length > 0 && solution.every(isStep);
  const isRepeated = ["scramble", "solution"].some(
    (label) =>
      lines.filter(({ kind }, index) => kind === label && lines[index + 1] && hasMoves(lines[index + 1])).length > 1,
  );
  return {
    scramble,
    solution: solution.map(asSolution),
    others,
    isPlain: isClean && isScramble() && (isLabelled || isReconstruction),
    doubt: isRepeated ? "several" : !isLabelled && scramble.length > 1 ? "unsure" : undefined,
  };
}

/** A cube that ends solved shows which of the mixed lines belong to the solution: none of them, or all. */
export function readingThatSolves(parts: Parts, found: SolveInChat): SolveInChat | undefined {
  const mended = (lines: readonly SolveLine[]): string =>
    lines.map((line) => (line.kind === "mixed" && line.mended) || line.text).join("\n");
  const scramble = parts.scramble.length > 0 ? mended(parts.scramble) : (found.scramble as string);
  for (const kept of [parts.solution.filter(({ mayBeRemark }) => !mayBeRemark), parts.solution]) {
    const solution = mended(kept);
    const outcome = ifReadable(() => outcomeOf(scramble, solution, found.size));
    if (!outcome) continue;
    const dropped = [...parts.others, ...parts.solution.filter((line) => !kept.includes(line))];
    return { ...found, scramble, solution, ...outcome, notes: [...found.notes, ...linesLeftOut(dropped)] };
  }
  return undefined;
}

/** Undefined unless the solution works. If the cube is solved before the last lines, those may be a second solve. */
function outcomeOf(scrambleText: string, solutionText: string, given?: number): { doubt?: Doubt } | undefined {
  const texts = [
    [scrambleText, "scramble"],
    [solutionText, "solution"],
  ] as const;
  const read = readMoves(texts, given);
  const [scramble, solution] = read.sequences;
  if (solution.length === 0 || scramble.length + solution.length > 2 * LONGEST_SPLIT) return undefined;
  const { size } = read;
  let cube = applyMoves(solvedCube(size), scramble);
  for (const { moves } of linesOf(read.bareTexts[1], solution, size)) {
    if (isSolved(cube) && countMoves(moves, size).stm > 0) return { doubt: "several" };
    cube = applyMoves(cube, moves);
  }
  return isSolved(cube) ? {} : undefined;
}
