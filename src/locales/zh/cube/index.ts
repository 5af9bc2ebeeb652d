import { cases } from "./cases.js";
import { controls, lost, play } from "./controls.js";
import { diagnosis } from "./diagnosis.js";
import { editor, lastLayer, typing } from "./editor.js";
import { help } from "./help.js";
import { input } from "./input.js";
import { lessons } from "./lessons.js";
import { colours, cube as cubeName, faces, goals } from "./names.js";
import { draw, firstStep, operations } from "./operations.js";
import { breakdown, practice, stageNames } from "./practice.js";
import { chatQuestions, photoQuestions, questions } from "./questions.js";
import { scan } from "./scan.js";

export const cube = {
  colours,
  faces,
  goals,
  stageNames,
  cubeName,
  ...input,
  ...diagnosis,
  ...operations,
  ...controls,
  doubts: { ...questions.doubts, ...chatQuestions.doubts, ...photoQuestions.doubts },
  meanings: { ...questions.meanings, ...chatQuestions.meanings, ...photoQuestions.meanings },
  editor,
  help,
  draw,
  cases,
  scan,
  typing,
  lessons,
  breakdown,
  lastLayer,
  lost,
  firstStep,
  practice,
  play,
};
