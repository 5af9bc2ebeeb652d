/** A solved cube, verified and put into words. Any operation that ends in a solution shares this. */

import type { Language } from "../../core/language.js";
import type { Noted } from "../../core/operation.js";
import { noteLines, type Report, when } from "../../core/report.js";
import { caseShownBy } from "../cases/shown.js";
import { gripOf } from "../model/cube.js";
import { countMoves, type MoveCounts } from "../model/metrics.js";
import { formatMoves } from "../model/move.js";
import type { Note } from "../model/notes.js";
import type { Method, Metric } from "../model/terms.js";
import type { Goal } from "../search/goals.js";
import { withoutRotation } from "../solvers/hints.js";
import { type Found, movesOf, type Preferences, type Solution, type Solver } from "../solvers/solver.js";
import { explainNotes } from "../text/explain.js";
import { cubeText } from "../text/index.js";
import { type FirstStepFields, firstStepFields, firstStepReport } from "./first-step.js";
import type { CubeInput } from "./input.js";
import { lessonReport, lessonStages, type StageResult } from "./lesson.js";
import { movesLine, pictureOfNet, stateLine } from "./report-parts.js";
import { caseLine } from "./standing.js";

/** A request that has passed every check, so that only the search is left. */
export interface SolveRequest extends Preferences {
  readonly input: CubeInput;
  readonly solver: Solver;
}

export interface Solved extends SolveRequest, Pick<Found, "lengths"> {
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
export function solvedBy({ input, solver, colour, metric }: SolveRequest, found: Found): Solved {
  const { solutions: all, proved, lengths } = found;
  assertVerified(all.every((solution) => solver.works(input.end, solution)));
  const onlyCounted = !solver.metrics.includes(metric);
  const countsOf = (solution: Solution): MoveCounts => countMoves(movesOf(solution), solver.size);
  // Those that tie in the metric of the search may not in one that is only counted.
  const solutions = onlyCounted ? shortestOf(all, (solution) => countsOf(solution)[metric]) : all;
  const { htm, qtm, [metric]: length } = countsOf(solutions[0]);
  const notes = [...input.notes];
  const [{ colour: built, lesson }] = solutions;
  if (onlyCounted && !lesson) notes.push({ code: "qtm-counted" });
  if (colour && !built) notes.push({ code: "colour-unused" });
  if (colour && built && lesson && built !== colour)
    notes.push({ code: "other-colour", wanted: colour, colour: built });
  // A shortest answer in half turns that has none is a shortest one in quarter turns too.
  const optimal = proved && (!onlyCounted || qtm === htm);
  return { input, solver, colour, metric, solutions, length, lengths, optimal, notes };
}

function shortestOf(solutions: readonly Solution[], lengthOf: (solution: Solution) => number): Solution[] {
  const least = Math.min(...solutions.map(lengthOf));
  return solutions.filter((solution) => lengthOf(solution) === least);
}

export interface SolveResult extends Noted, FirstStepFields {
  size: number;
  goal: Goal;
  metric: Metric;
  method: Method;
  /** The last-layer case that the cube shows, if any. */
  case?: string;
  /** Spaced moves, for the cube as it is held after the scramble. Empty when there is nothing to do. */
  solution: string;
  /** The same moves in parts, each named after what it reaches. */
  stages: StageResult[];
  length: number;
  /** True only when the search has proved that nothing is shorter. */
  optimal: boolean;
  /** Other solutions of the same length and, for a first step, of the same colour. */
  alternatives: string[];
}

export function solveResult(solved: Solved, language: Language): SolveResult {
  const { input, solver, metric, solutions, length, optimal, notes } = solved;
  const [best, ...rest] = solutions;
  const { colour, rotation, lesson } = best;
  const text = cubeText(language);
  const stages = lesson
    ? lessonStages(lesson, rotation, text)
    : best.stages.map(({ name, moves }) => ({ name, moves: formatMoves(withoutRotation(moves, rotation)) }));
  const solution = stages
    .map(({ moves }) => moves)
    .filter(Boolean)
    .join(" ");
  const others = rest
    .filter((other) => other.colour === colour)
    .map((other) => formatMoves(withoutRotation(movesOf(other), other.rotation)));
  const shown = caseShownBy(input.end, colour);
  const result = {
    size: solver.size,
    goal: solver.goal,
    method: solver.method ?? ("fewest" as const),
    metric,
    ...(shown && { case: shown.case.name }),
    solution,
    stages,
    length,
    optimal,
    alternatives: others.filter((other, index) => other !== solution && others.indexOf(other) === index),
    notes: explainNotes(notes, text),
  };
  return colour ? { ...result, ...firstStepFields(solved) } : result;
}

export function solveReport(solved: Solved, language: Language): Report {
  const text = cubeText(language);
  const { input, solver, length, metric, optimal } = solved;
  const { size, goal } = solver;
  if (goal !== "solved") return firstStepReport(solved, goal, text);
  const [moves, ...alternatives] = solved.solutions.map(movesOf);
  const done = moves.length === 0;
  const counted = text.report.length(length, metric === "qtm");
  const [{ lesson }] = solved.solutions;
  if (lesson && !done) return lessonReport(solved, lesson, counted, text);
  return {
    lines: [
      { text: done ? text.report.alreadySolved(size) : text.report.solvedIn(size, counted, optimal), style: "heading" },
      ...noteLines(explainNotes(solved.notes, text)),
      ...when(input.stateGiven, stateLine(input.start, input, text)),
      ...movesLine("scramble", input.moves, text),
      ...caseLine(input.end, text),
      ...when(!done, { text: text.report.hold(gripOf(input.end)) }),
      ...movesLine("solution", moves, text),
      ...when(!done && alternatives.length > 0, { text: text.report.alternatives }),
      ...(done ? [] : alternatives.map((other) => ({ text: "•", code: formatMoves(other), secret: true }))),
    ],
    picture: pictureOfNet({ cube: input.end }, input.palette, text),
  };
}
