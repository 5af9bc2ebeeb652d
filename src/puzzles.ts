/** Every puzzle. The fronts know them only from here. */

import { compass } from "./compass/index.js";
import { compassText } from "./compass/text/index.js";
import { type Language, translated } from "./core/language.js";
import type { Pool } from "./core/pool.js";
import type { Problem } from "./core/problem.js";
import type { Puzzle } from "./core/puzzle.js";
import { printable } from "./core/sentences.js";
import { poolsFor } from "./core/services.js";
import { explainWith } from "./core/text.js";
import { cube } from "./cube/index.js";
import { cubeProblems } from "./cube/text/explain.js";

export const PUZZLES: readonly Puzzle[] = [cube, compass];

export const about = translated({
  en: "Turns, draws and solves Rubik's cubes and the Navigation Compass of Honkai: Star Rail",
  zh: "转动、绘制和求解魔方，以及《崩坏：星穹铁道》的引航罗盘",
});

export function explainProblem(problem: Problem, language: Language): string {
  return explainWith({ ...cubeProblems(language), ...compassText(language).problems }, problem, language);
}

/** The user's text with a caret under the trouble, for a fixed-width font. */
export function caretLines(problem: Problem): string | undefined {
  return "place" in problem ? `${printable(problem.place.excerpt)}\n${" ".repeat(problem.place.column)}^` : undefined;
}

/** An error's whole message as plain text. */
export function messageFor(problem: Problem, language: Language): string {
  return [explainProblem(problem, language), caretLines(problem)].filter(Boolean).join("\n");
}

/** The puzzles' pools, with the short queues that suit a chat unless a length is given. */
export function createPools(queue?: number): Pool[] {
  return poolsFor(PUZZLES.flatMap(({ pools }) => pools).map((plan) => ({ ...plan, queue: queue ?? plan.queue })));
}
