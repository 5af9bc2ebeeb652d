import type { Language } from "../../../core/language.js";
import { cubeName } from "../../../cube/model/terms.js";
import { breakdown, stageNames } from "./breakdown.js";
import { cases } from "./cases.js";
import { chatQuestions } from "./chat.js";
import { controls } from "./controls.js";
import { diagnosis } from "./diagnosis.js";
import { draw } from "./draw.js";
import { editor } from "./editor.js";
import { firstStep } from "./first-step.js";
import { help } from "./help.js";
import { input } from "./input.js";
import { lastLayer } from "./last-layer.js";
import { lessons } from "./lessons.js";
import { lost } from "./lost.js";
import { colours, faces, goals } from "./names.js";
import { operations } from "./operations.js";
import { photoQuestions } from "./photo-questions.js";
import { play } from "./play.js";
import { practice } from "./practice.js";
import { questions } from "./questions.js";
import { scan } from "./scan.js";
import { typing } from "./typing.js";

export const en = {
  language: "en" as Language,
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
