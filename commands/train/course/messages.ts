/** A page of the course as a message, with its controls. */

import { type Line, smallLines } from "../../../src/core/report.js";
import type { Services } from "../../../src/core/services.js";
import type { Message } from "../../../src/discord/answer.js";
import { cubeText, type TrainText } from "../../../src/locales/index.js";
import { type Page, type Progress, resumed, takesCube } from "../../../src/training/course/progress.js";
import { isStage, lessonFor } from "../../../src/training/course/skills.js";
import { lessonMessage } from "../../cube/lesson/lesson.js";
import { type Button, buttonRows } from "../../shared/controls/components.js";
import { messageOf, smallPrint } from "../../shared/message.js";
import { pageButton, skillMenuRows, type View, viewOf } from "./controls.js";
import * as pages from "./pages.js";
import { basicVerdictPage, otherColourNotes, stageVerdictPage } from "./verdicts.js";

/** Whom a page is for. */
export interface Learner {
  readonly progress: Progress;
  readonly text: TrainText;
  readonly services: Services;
}

export async function messageFor(page: Page, learner: Learner, lead: Line[] = [], extra?: Button): Promise<Message> {
  const { skill, kind, hand, palette } = page;
  const { progress, text } = learner;
  const view = viewOf(page, progress, text);
  if (kind === "lesson" && isStage(skill)) {
    const lesson = { ...lessonFor(skill, hand), palette, isForCourse: true };
    const message = lessonMessage(lesson, { byMove: false, step: 0 }, cubeText(text.language));
    return { ...message, content: message.content + otherColourNotes(view).map(smallPrint).join("") };
  }
  const { lines, picture, buttons } = await sheetOf(view, learner);
  return messageOf({ lines: [...lead, ...lines], picture }, text, [
    ...buttonRows(...buttons),
    ...buttonRows(extra),
    ...skillMenuRows(view, progress),
  ]);
}

/** A cube took some trouble to enter, so it can still be used. A basic skill's says nothing without its exercise. */
export function outOfDateMessage(target: Page, learner: Learner): Promise<Message> {
  const { progress, text } = learner;
  const isUsable = takesCube(target) && (isStage(target.skill) || target.kind === "task");
  // A choice means nothing here, and keeps this id apart from those of the page's own buttons.
  const again = { ...target, choice: 1 };
  const anyway = isUsable ? pageButton(text.course.buttons.anyway, again, viewOf(again, progress, text)) : undefined;
  return messageFor(resumed(progress, target.palette), learner, smallLines([text.course.stale]), anyway);
}

async function sheetOf(view: View, { progress, services }: Learner): Promise<pages.Sheet> {
  const { skill, kind } = view.page;
  switch (kind) {
    case "explanation":
      return pages.explanationPage(view);
    case "question":
      return pages.questionPage(view);
    case "answer":
      return pages.answerPage(view, progress);
    case "look":
      return pages.lookPage(view);
    case "summary":
      return pages.summaryPage(view, services);
    case "verdict":
      return isStage(skill) ? stageVerdictPage(skill, view) : basicVerdictPage(skill, view);
    default:
      if (!isStage(skill)) return pages.basicTaskPage(skill, view);
      return kind === "set-up" ? pages.setUpPage(skill, view) : pages.stageTaskPage(skill, view);
  }
}
