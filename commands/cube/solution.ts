import { solve } from "../../src/cube/operations/solve.js";
import type { Solved, SolveRequest } from "../../src/cube/operations/solved.js";
import { movesOf } from "../../src/cube/solvers/solver.js";
import { sizesFor } from "../../src/cube/solvers/table.js";
import { walkThrough } from "../../src/cube/solvers/walk.js";
import type { Message, SlowReply } from "../../src/discord/answer.js";
import { cubeText } from "../../src/locales/index.js";
import { type Button, buttonRows, isLeftOut, type Part } from "../shared/controls/components.js";
import { onControl } from "../shared/define.js";
import { type Display, unshareable } from "../shared/display.js";
import { messageOf } from "../shared/message.js";
import { runAndReply } from "../shared/operation.js";
import { shareButton } from "../shared/share.js";
import { sizeMenuRows, twizzleButtons } from "./buttons.js";
import { onward } from "./ids/results.js";
import { openLessonControls } from "./lesson/lesson.js";
import { methodMenuRows } from "./method-menu.js";
import { onwardButton, onwardRequest } from "./onward.js";
import { playCubeButton, stepThroughControls } from "./walk.js";

export function solutionReply(request: SolveRequest, display: Display): SlowReply {
  return runAndReply(solve, request, display, solutionMessage);
}

/** It may follow a challenge's hint, so it is never shared. */
export const onwardHandler = onControl(onward, (state, use) => solutionReply(onwardRequest(state), unshareable(use)));

export function solutionMessage(solved: Solved, display: Display): Message {
  return messageOf(solve.report(solved, display.language), display, solutionControls(solved, display));
}

export function solutionControls(solved: Solved, display: Display, edit?: Button): Part[] {
  const { input, solver, colour, metric } = solved;
  const { end, palette } = input;
  const [best] = solved.solutions;
  const { language, spoiler } = display;
  const text = cubeText(language);
  const sizes = sizesFor(solver.goal, solver.method);
  // The size menu carries no goal and no colour, and the only method that has several sizes.
  const isResizable = input.sizeAssumed && solver.goal === "solved" && sizes.length > 1 && !(best.lesson && colour);
  const resizable = {
    task: best.lesson ? "beginner" : "solve",
    moves: input.moves,
    solution: [],
    metric,
    palette,
    spoiler,
  } as const;
  const stepper = best.lesson
    ? openLessonControls({ ...best.lesson, palette }, text, spoiler)
    : stepThroughControls(walkThrough(end, best, palette), text, spoiler);
  const links = input.stateGiven
    ? []
    : twizzleButtons(end.size, input.moves, [...best.rotation, ...movesOf(best)], display);
  return [
    ...buttonRows(
      stepper.button,
      playCubeButton(stepper.button, display),
      onwardButton(solved, spoiler, text),
      // A beginner's solution is nearly always too long for a link, which they won't miss.
      ...(solver.method === "beginner" && links.some(isLeftOut) ? [] : links),
      edit,
      shareButton(display),
    ),
    ...(isResizable ? sizeMenuRows(resizable, end.size, sizes, text) : []),
    ...methodMenuRows(solved, spoiler, text),
    ...stepper.menu,
  ];
}
