/** A solved cube, verified and put into words. Any operation that ends in a solution shares this. */

import type { Language } from "../../core/language.js";
import { type Line, type Noted, type Report, when } from "../../core/report.js";
import { type CubeText, cubeText } from "../../locales/index.js";
import { caseNamed } from "../cases/case.js";
import { caseShownBy } from "../cases/shown.js";
import { asOuterBlocks } from "../model/blocks.js";
import { gripOf } from "../model/cube.js";
import { countMoves, type MoveCounts } from "../model/metrics.js";
import { formatMoves, type Move } from "../model/move.js";
import type { Note } from "../model/notes.js";
import type { Method, Metric } from "../model/terms.js";
import type { Goal } from "../search/goals.js";
import { type Brief, type Found, flatSolution, movesOf, type Solution, type Solver } from "../solvers/solver.js";
import { explainNotes } from "../text/explain.js";
import { type FirstStepFields, firstStepFields, firstStepReport } from "./first-step.js";
import type { CubeInput } from "./input.js";
import { lessonReport, lessonStages, type StageResult } from "./lesson.js";
import { forCopying, givenLines, movesLine, pictureOfNet, solverNoteLines } from "./report-parts.js";
import { caseLine } from "./standing.js";

/** A request that has passed every check, so that only the search is left. */
export interface SolveRequest extends Brief {
  readonly input: CubeInput;
  readonly solver: Solver;
}

export interface Solved extends SolveRequest, Pick<Found, "lengths"> {
  /** The answer, then some that are as short. */
  readonly solutions: readonly Solution[];
  readonly length: number;
  readonly optimal: boolean;
  readonly isBackwards: boolean;
  readonly notes: readonly Note[];
}

export function assertVerified(works: boolean): void {
  if (!works) throw new Error("A solution failed verification");
}

/** Verifies and counts what was found, whichever search found it. Only a shorter answer beats the scramble backwards. */
export function solvedBy(request: SolveRequest, found: Found): Solved {
  const searched = counted(request, found);
  const { known, solver, metric } = request;
  if (!known || searched.optimal || countMoves(known, solver.size)[metric] > searched.length) return searched;
  const undone = counted(request, { solutions: [flatSolution("solved", known)], proved: false });
  // A parity's algorithm that is as short says more.
  if (undone.length === searched.length && searched.solutions[0].stages.some((stage) => stage.case)) return searched;
  return { ...undone, isBackwards: true, notes: [...undone.notes, { code: "backwards" }] };
}

function counted({ input, solver, colour, metric }: SolveRequest, found: Found): Solved {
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
  return { input, solver, colour, metric, solutions, length, lengths, optimal, isBackwards: false, notes };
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
  /** True where the search found nothing shorter than the scramble backwards, so that this is it. */
  backwards: boolean;
  /** Other solutions of the same length and, for a first step, of the same colour. */
  alternatives: string[];
}

export function solveResult(solved: Solved, language: Language): SolveResult {
  const { input, solver, metric, solutions, length, optimal, notes } = solved;
  const [best, ...rest] = solutions;
  const { colour, rotation, lesson } = best;
  const text = cubeText(language);
  const inStartingGrip = (moves: readonly Move[], first: readonly Move[]): string =>
    formatMoves(first.length === 0 ? moves : asOuterBlocks([...first, ...moves], solver.size));
  const stages = lesson
    ? lessonStages(lesson, rotation, text)
    : best.stages.map((stage) => ({ ...stage, moves: inStartingGrip(stage.moves, rotation) }));
  const solution = stages
    .map(({ moves }) => moves)
    .filter(Boolean)
    .join(" ");
  const others = rest
    .filter((other) => other.colour === colour)
    .map((other) => inStartingGrip(movesOf(other), other.rotation));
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
    backwards: solved.isBackwards,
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
  const howLong = text.report.length(length, metric === "qtm");
  const [best] = solved.solutions;
  if (best.lesson && !done) return lessonReport(solved, best.lesson, howLong, text);
  const isStaged = best.stages.length > 1;
  const whole = movesLine("solution", moves, text);
  const hold = { text: text.report.hold(gripOf(input.end)) };
  return {
    lines: [
      { text: done ? text.report.alreadySolved(size) : text.report.solvedIn(size, howLong, optimal), style: "heading" },
      ...solverNoteLines(solved.notes, text),
      ...caseLine(input.end, text),
      // Under a spoiler, a solution in stages has its one line where any other has it.
      ...when(!done, { ...hold, underSpoiler: isStaged ? [hold, ...whole] : undefined }),
      ...(isStaged ? stageLines(best, text) : whole),
      ...when(!done && alternatives.length > 0, { text: text.report.alternatives, secret: true }),
      ...(done ? [] : alternatives.map((other) => ({ text: "•", code: formatMoves(other), secret: true }))),
      ...givenLines(input, text),
      // The last line is the first to move into a file, and this one only repeats the stages.
      ...(isStaged ? whole.map((line) => ({ ...forCopying(line), underSpoiler: [] })) : []),
    ],
    picture: pictureOfNet({ cube: input.end }, input.palette, text),
  };
}

function stageLines({ stages }: Solution, text: CubeText): Line[] {
  return stages.map((stage, index): Line => {
    const known = stage.case && caseNamed(stage.case);
    const title = text.report.stageOf(known ? text.cases.name(known) : text.stageNames[stage.name], stage.moves.length);
    return { text: text.lessons.listed(index + 1, title), code: formatMoves(stage.moves), secret: true };
  });
}
