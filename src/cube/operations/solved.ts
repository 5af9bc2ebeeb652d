/** A solved cube, verified and put into words. Any operation that ends in a solution shares this. */

import type { Language } from "../../core/language.js";
import type { Noted } from "../../core/operation.js";
import { type Line, noteLines, type Report, when } from "../../core/report.js";
import { inSequence } from "../../core/text.js";
import { applyMoves, gripOf } from "../model/cube.js";
import { countMoves, type MoveCounts } from "../model/metrics.js";
import { formatMoves } from "../model/move.js";
import type { Note } from "../model/notes.js";
import { type Colour, DEFAULT_SIZE, type Metric } from "../model/terms.js";
import type { Goal } from "../search/goals.js";
import { withoutRotation } from "../solvers/hints.js";
import { type Found, movesOf, type Preferences, type Solution, type Solver } from "../solvers/solver.js";
import { explainNotes } from "../text/explain.js";
import { type CubeText, cubeText } from "../text/index.js";
import type { CubeInput } from "./input.js";
import { movesLine, pictureOfChange, pictureOfNet, stateLine } from "./report-parts.js";

/** A request that has passed every check, so that only the search is left. */
export interface SolveRequest extends Preferences {
  readonly input: CubeInput;
  readonly solver: Solver;
}

export interface Solved extends SolveRequest {
  /** The answer, then some that are as short. */
  readonly solutions: readonly Solution[];
  readonly length: number;
  readonly optimal: boolean;
  readonly notes: readonly Note[];
}

export function assertVerified(works: boolean): void {
  if (!works) throw new Error("A solution failed verification");
}

/** Verifies and counts what was found, whichever search found it. */
export function solvedBy({ input, solver, colour, metric }: SolveRequest, { solutions: all, proved }: Found): Solved {
  assertVerified(all.every((solution) => solver.works(input.end, solution)));
  const onlyCounted = !solver.metrics.includes(metric);
  const countsOf = (solution: Solution): MoveCounts => countMoves(movesOf(solution), solver.size);
  // Those that tie in the metric of the search may not in one that is only counted.
  const solutions = onlyCounted ? shortestOf(all, (solution) => countsOf(solution)[metric]) : all;
  const { htm, qtm, [metric]: length } = countsOf(solutions[0]);
  const notes = [...input.notes];
  if (onlyCounted) notes.push({ code: "qtm-counted" });
  if (colour && !solutions[0].colour) notes.push({ code: "colour-unused" });
  // A shortest answer in half turns that has none is a shortest one in quarter turns too.
  const optimal = proved && (!onlyCounted || qtm === htm);
  return { input, solver, colour, metric, solutions, length, optimal, notes };
}

function shortestOf(solutions: readonly Solution[], lengthOf: (solution: Solution) => number): Solution[] {
  const least = Math.min(...solutions.map(lengthOf));
  return solutions.filter((solution) => lengthOf(solution) === least);
}

export interface SolveResult extends Noted {
  size: number;
  goal: Goal;
  metric: Metric;
  /** Spaced face turns, for the cube as it is held after the scramble. Empty when there is nothing to do. */
  solution: string;
  /** The same moves in parts, each named after what it reaches. */
  stages: { name: string; moves: string }[];
  length: number;
  /** True only when the search has proved that nothing is shorter. */
  optimal: boolean;
  /** Other solutions of the same length and, for a first step, of the same colour. */
  alternatives: string[];
  /** For a first step: its colour, how to hold the cube to build it at the bottom, and the solution when held so. */
  colour?: Colour;
  hold?: { top: Colour; front: Colour; rotation: string; solution: string };
}

export function solveResult(
  { input, solver, metric, solutions, length, optimal, notes }: Solved,
  language: Language,
): SolveResult {
  const [best, ...rest] = solutions;
  const { colour, rotation } = best;
  const stages = best.stages.map(({ name, moves }) => ({ name, moves: formatMoves(withoutRotation(moves, rotation)) }));
  const solution = stages
    .map(({ moves }) => moves)
    .filter(Boolean)
    .join(" ");
  const others = rest
    .filter((other) => other.colour === colour)
    .map((other) => formatMoves(withoutRotation(movesOf(other), other.rotation)));
  const result = {
    size: solver.size,
    goal: solver.goal,
    metric,
    solution,
    stages,
    length,
    optimal,
    alternatives: others.filter((other, index) => other !== solution && others.indexOf(other) === index),
    notes: explainNotes(notes, cubeText(language)),
  };
  if (!colour) return result;
  const { top, front } = gripOf(applyMoves(input.end, rotation));
  return {
    ...result,
    colour,
    hold: { top, front, rotation: formatMoves(rotation), solution: formatMoves(movesOf(best)) },
  };
}

export function solveReport(solved: Solved, language: Language): Report {
  const text = cubeText(language);
  const { input, solver } = solved;
  const { size, goal } = solver;
  const [best, ...alternatives] = solved.solutions;
  const { rotation, colour } = best;
  const moves = movesOf(best);
  const shown = solver.mask?.(input.end, best) ?? input.end;
  const done = moves.length === 0;
  const isHint = goal !== "solved" && colour !== undefined;
  const holding = [
    ...(isHint ? [text.report.hintPlace(goal, colour)] : []),
    text.report.hold(gripOf(applyMoves(input.end, rotation))),
    ...(rotation.length > 0 ? [text.report.rotation(formatMoves(rotation))] : []),
  ];
  return {
    lines: [
      { text: headingOf(solved, text), style: "heading" },
      ...noteLines(explainNotes(solved.notes, text)),
      // A first step's heading names no size, and whoever gave none may be holding the usual cube.
      ...when(isHint && input.sizeAssumed && size !== DEFAULT_SIZE, {
        text: text.report.goalSize(size),
        style: "note",
      }),
      ...when(input.stateGiven, stateLine(input.start, input, text)),
      ...movesLine("scramble", input.moves, text),
      ...when(isHint || !done, { text: inSequence(holding, language), secret: isHint }),
      ...movesLine("solution", moves, text),
      ...when(!done && alternatives.length > 0, { text: isHint ? text.report.otherGrips : text.report.alternatives }),
      ...(done ? [] : alternatives.map((other) => alternativeLine(other, text))),
    ],
    picture: isHint
      ? { ...pictureOfChange({ cube: shown }, { cube: applyMoves(shown, moves) }, input.palette, text), secret: true }
      : pictureOfNet({ cube: shown }, input.palette, text),
  };
}

function headingOf(
  { solver: { size, goal }, solutions, length, metric, optimal }: Solved,
  { report: words }: CubeText,
): string {
  if (movesOf(solutions[0]).length === 0) return goal === "solved" ? words.alreadySolved(size) : words.hintDone(goal);
  const counted = words.length(length, metric === "qtm");
  return goal === "solved" ? words.solvedIn(size, counted, optimal) : words.hintIn(goal, counted, optimal);
}

/** An alternative may be in another colour, so it starts with its own rotation from the scramble. */
function alternativeLine({ rotation, stages, colour }: Solution, text: CubeText): Line {
  const code = formatMoves([...rotation, ...movesOf({ stages })]);
  return { text: colour ? `• ${text.colours[colour]}` : "•", code, secret: true };
}
