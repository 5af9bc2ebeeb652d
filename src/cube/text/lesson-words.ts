/** A lesson's stage, put into words. */

import type { Line } from "../../core/report.js";
import { inSequence } from "../../core/text.js";
import { formatTriggers } from "../algorithms/algorithm.js";
import { isBeginnerAlgorithm, movesIn, type TaughtMethod } from "../methods/lesson.js";
import { caseOf, type Scene } from "../methods/scenes.js";
import { gripOf } from "../model/cube.js";
import { gestureOf } from "./gesture.js";
import type { CubeText } from "./index.js";
import { type StageWords, stageFacts, stepFacts } from "./lesson-facts.js";

export function titleOf(scene: Scene, text: CubeText): string {
  const shown = caseOf(scene);
  return shown ? text.cases.name(shown) : text.lessons.stages[scene.stage.name](stageFacts(scene, scene.start)).title;
}

/** What it achieves, what to look for, and how to hold the cube. */
export function wordsOf(scene: Scene, text: CubeText): StageWords & { hold: string } {
  const { stage, regrip, start, steps } = scene;
  const { goal, look } = text.lessons.stages[stage.name](stageFacts(scene, start));
  const shown = caseOf(scene);
  const turn = steps[0].role === "match" && text.lessons.onlyATurn(movesIn(steps)[0].face);
  return {
    title: titleOf(scene, text),
    goal,
    look: shown ? text.cases.recognition(shown) : turn || look,
    hold: inSequence([...(regrip ? [text.lessons.newGrip] : []), text.report.hold(gripOf(start.cube))], text.language),
  };
}

/** Why a step is made. */
export function reasonFor(scene: Scene, index: number, { lessons: { steps: words } }: CubeText): string {
  const { role } = scene.steps[index];
  const facts = stepFacts(scene, index);
  return isBeginnerAlgorithm(role) ? words.algorithm(role, facts) : words[role](facts);
}

/** All that there is to say of a stage, under its title. A beginner gets every turn in words too. */
export function teachingLines(scene: Scene, method: TaughtMethod, text: CubeText): Line[] {
  const words = text.lessons;
  const { goal, look, hold } = wordsOf(scene, text);
  const { steps, start } = scene;
  return [
    { text: `🎯 ${goal}` },
    { text: `✋ ${hold}` },
    { text: `👀 ${look}` },
    ...steps.map((step, index): Line => {
      const isSpelled = method === "beginner" && step.role !== "hold";
      // A trigger that comes three times is spelled once.
      const spelled = scene.stage.name === "corner" ? step.triggers[0] : movesIn([step]);
      const turns = isSpelled ? spelled.map((move) => words.turn(gestureOf(move, start.cube.size))) : [];
      const number = steps.length > 1 ? `${index + 1}. ` : "";
      return {
        text: number + words.instruction(reasonFor(scene, index, text), turns),
        code: formatTriggers(step.triggers),
      };
    }),
  ];
}
