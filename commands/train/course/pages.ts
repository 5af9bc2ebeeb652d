/** The pages of the course: what each says and shows, and its buttons. */

import { type Line, type Picture, type Report, smallLines, when } from "../../../src/core/report.js";
import { say } from "../../../src/core/sentences.js";
import type { Services } from "../../../src/core/services.js";
import { formatTriggers } from "../../../src/cube/algorithms/algorithm.js";
import { colourOf } from "../../../src/cube/cases/layers.js";
import { perform } from "../../../src/cube/methods/beginner.js";
import { after, isBeginnerAlgorithm, movesIn } from "../../../src/cube/methods/lesson.js";
import { type Cube, gripOf } from "../../../src/cube/model/cube.js";
import { gestureOf } from "../../../src/cube/text/gesture.js";
import { pictureOfNet } from "../../../src/cube/twisty.js";
import { cubeText } from "../../../src/locales/index.js";
import {
  examplesOf,
  movePanels,
  type Panel,
  panelsPicture,
  questionPanels,
} from "../../../src/training/course/pictures.js";
import { ENOUGH, type Progress } from "../../../src/training/course/progress.js";
import { type Choice, questionOf } from "../../../src/training/course/questions.js";
import {
  ALGORITHMS_OF,
  afterSetUp,
  type Basic,
  exerciseOf,
  firstUnfinished,
  isOnTop,
  isStage,
  isWhole,
  SKILLS,
  type Stage,
  setUpFor,
  showing,
} from "../../../src/training/course/skills.js";
import { summaryJob } from "../../../src/training/course/summary.js";
import { SHEET_POOL } from "../../../src/training/sheet/job.js";
import { formatMoves } from "../../../src/twisty/walk.js";
import type { Button } from "../../shared/controls/components.js";
import {
  anotherQuestion,
  editorButton,
  nextSkillButton,
  onOwnCube,
  pageButton,
  photosButton,
  tapsButton,
  type View,
} from "./controls.js";

export interface Sheet extends Report {
  readonly buttons: readonly Button[];
}

export function pictureOf(panels: readonly Panel[], alt: string, { page }: View): Picture {
  return { name: "course", alt, draw: () => panelsPicture(panels, page.palette) };
}

function headingOf({ page: { skill, hand }, text: { course: words } }: View): Line {
  const { title } = words.skills(colourOf("U", hand))[skill];
  return { text: words.heading(SKILLS.indexOf(skill) + 1, SKILLS.length, title), style: "heading" };
}

/** A skill's goal, rules and algorithms. */
function teachingLines(view: View): Line[] {
  const { skill, hand } = view.page;
  const { course: words, language } = view.text;
  const { goal, rules } = words.skills(colourOf("U", hand))[skill];
  return [
    headingOf(view),
    { text: goal },
    ...smallLines(rules.map((rule) => `• ${rule}`)),
    ...ALGORITHMS_OF[skill].map((algorithm) => ({
      text: words.algorithm(cubeText(language).lessons.algorithms[algorithm]),
      code: formatTriggers(perform(algorithm)[0].triggers),
    })),
  ];
}

export function explanationPage(view: View): Sheet {
  const { page, text } = view;
  const { buttons, alt } = text.course;
  return {
    lines: teachingLines(view),
    picture: pictureOf(examplesOf(page.skill, page.hand), alt.examples, view),
    buttons: [
      pageButton(buttons.drill, anotherQuestion(page), view, true),
      pageButton(buttons.ownCube, onOwnCube(page), view),
      nextSkillButton(buttons.skip, view),
    ],
  };
}

function labelOf(choice: Choice, { text }: View): string {
  return say(text.course.choices, choice.kind, choice);
}

export function questionPage(view: View): Sheet {
  const { skill, variant, hand } = view.page;
  const { course: words, language } = view.text;
  const question = questionOf(skill, variant, hand);
  const { trigger, choices } = question;
  const sofar = trigger && [
    ...exerciseOf("triggers", variant)
      .slice(0, trigger.at)
      .map(({ name }) => name),
    "?",
  ];
  return {
    lines: [
      headingOf(view),
      { text: words.questions[skill] },
      ...(trigger
        ? [{ text: words.algorithm(cubeText(language).lessons.algorithms[trigger.algorithm]), code: sofar?.join(" ") }]
        : []),
    ],
    picture: pictureOf(questionPanels(skill, question), words.alt.question, view),
    buttons: choices.map((each, choice) => pageButton(labelOf(each, view), { kind: "answer", choice }, view)),
  };
}

export function answerPage(view: View, { passes }: Progress): Sheet {
  const { page, text } = view;
  const { skill, variant, choice, hand } = page;
  const { course: words, language } = text;
  const question = questionOf(skill, variant, hand);
  const { cube, move, choices, right } = question;
  const isRight = right.includes(choice);
  const [given, answer] = [choices[choice], choices[isRight ? choice : right[0]]];
  const turn = !isRight && move && "move" in given ? given.move : undefined;
  const count = passes[skill] ?? 0;
  // The cross is drilled on its last turn alone.
  const rules = skill === "cross" ? [words.answer.drop] : words.skills(colourOf("U", hand))[skill].rules;
  const isLearned = isRight && count >= ENOUGH;
  const panels = move ? [move, ...(turn ? [turn] : [])].map((each) => ({ cube, move: each })) : undefined;
  return {
    lines: [
      { text: words.answer[isRight ? "right" : "wrong"](labelOf(answer, view)), style: "heading" },
      ...(move
        ? [{ text: cubeText(language).gesture(gestureOf(move, 3)) }]
        : smallLines(rules.map((rule) => `• ${rule}`))),
      ...when(turn, { text: words.answer.yours(labelOf(given, view), turn?.face === move?.face) }),
      ...when(answer.kind === "flipped", { text: words.answer.flip }),
      { text: count >= ENOUGH ? words.answer.learned : words.answer.count(count, ENOUGH), style: "small" },
    ],
    picture: pictureOf(panels ?? questionPanels(skill, question), words.alt.question, view),
    buttons: [
      pageButton(words.buttons.nextQuestion, anotherQuestion(page), view, !isLearned),
      pageButton(words.buttons.ownCube, onOwnCube(page), view, isLearned),
      nextSkillButton(count >= ENOUGH ? words.buttons.nextSkill : words.buttons.skip, view),
    ],
  };
}

export function setUpPage(stage: Stage, view: View): Sheet {
  const { variant, hand } = view.page;
  const { course: words, language } = view.text;
  const { lessons, report } = cubeText(language);
  const steps = setUpFor(stage, variant);
  const stepLines = steps.map((step, index): Line => {
    const [role, moves] = [step.role, movesIn([step])];
    const { cube } = after({ cube: hand, solved: hand }, steps.slice(0, index + 1));
    if (role === "hold") return { text: lessons.hold(gripOf(cube), true) };
    const name = isBeginnerAlgorithm(role) ? words.algorithm(lessons.algorithms[role]) : "";
    return { text: name, code: formatMoves(moves) };
  });
  const end = afterSetUp(stage, variant, hand);
  return {
    lines: [headingOf(view), { text: words.setUp }, { text: report.hold(gripOf(hand)) }, ...stepLines],
    buttons: [
      pageButton(words.buttons.setUpMade, { kind: "task", hand: end }, view, true),
      pageButton(words.buttons.changed, { kind: "task", hand: showing(hand, []) }, view),
      nextSkillButton(words.buttons.skip, view),
    ],
  };
}

/** Asks for the cube that an exercise or a lesson starts from. */
export function lookPage(view: View): Sheet {
  const { skill, hand, palette } = view.page;
  const { course: words, language } = view.text;
  const text = cubeText(language);
  const isKnown = isWhole(hand) && (!isStage(skill) || firstUnfinished(skill, hand) !== undefined);
  const same = pageButton(words.buttons.same, { kind: isStage(skill) ? "lesson" : "task" }, view, true);
  return {
    lines: [
      headingOf(view),
      { text: words.look[isStage(skill) ? "stage" : "basic"] },
      { text: isKnown ? words.look.same : words.look.photos, style: "small" },
    ],
    picture: isKnown ? pictureOfNet({ cube: hand }, palette, text) : undefined,
    buttons: [
      isKnown ? same : undefined,
      isStage(skill) ? undefined : tapsButton(words.buttons.taps, view, !isKnown),
      photosButton(words.buttons.photos, view, isStage(skill) && !isKnown),
      isOnTop(skill) ? editorButton("lastLayer", view) : undefined,
      isStage(skill) ? editorButton("wholeCube", view) : undefined,
    ],
  };
}

function checkButtons(view: View): Button[] {
  const { buttons } = view.text.course;
  return [tapsButton(buttons.checkByTaps, view, true), photosButton(buttons.checkByPhotos, view)];
}

export function basicTaskPage(skill: Basic, view: View): Sheet {
  const { variant, hand } = view.page;
  const { course: words, language } = view.text;
  const { report, gesture, lessons } = cubeText(language);
  const moves = exerciseOf(skill, variant);
  const name = skill === "triggers" ? lessons.algorithms[ALGORITHMS_OF[skill][variant % 2]] : undefined;
  const cube: Cube = isWhole(hand) ? hand : showing(hand, []);
  // The letters are what the second skill drills, so no arrow gives them away.
  const panels =
    skill === "triggers" ? movePanels(cube, moves) : [{ cube, move: skill === "turns" ? moves[0] : undefined }];
  return {
    lines: [
      headingOf(view),
      { text: report.hold(gripOf(hand)) },
      skill === "turns"
        ? { text: gesture(gestureOf(moves[0], 3)) }
        : { text: words.make(name), code: formatMoves(moves) },
      { text: words.thenCheck, style: "small" },
    ],
    picture: pictureOf(panels, words.alt.task, view),
    buttons: [
      ...checkButtons(view),
      pageButton(words.buttons.changed, { kind: "look", hand: showing(hand, []) }, view),
    ],
  };
}

export function stageTaskPage(stage: Stage, view: View): Sheet {
  const { course: words } = view.text;
  const [heading, , ...rules] = teachingLines(view);
  return {
    lines: [heading, { text: words.task }, ...rules],
    picture: pictureOf(examplesOf(stage, view.page.hand), words.alt.examples, view),
    buttons: [...checkButtons(view), pageButton(words.buttons.showMe, { kind: "look" }, view)],
  };
}

export async function summaryPage({ page: { hand, palette }, text }: View, services: Services): Promise<Sheet> {
  const { title, about, onward, alt } = text.course.summary;
  const png = await services.pool(SHEET_POOL).run(summaryJob, { hand, palette, language: text.language });
  return {
    lines: [{ text: title, style: "heading" }, { text: about }, { text: onward, style: "small" }],
    picture: { name: "summary", alt, draw: () => png },
    buttons: [],
  };
}
