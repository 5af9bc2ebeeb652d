import type { Language } from "../../src/core/language.js";
import type { Line } from "../../src/core/report.js";
import { applyMoves, gripOf, isSolved } from "../../src/cube/model/cube.js";
import { pictureOfStep } from "../../src/cube/operations/report-parts.js";
import { flatWalk, stageAt, type Walk } from "../../src/cube/solvers/walk.js";
import { gestureOf } from "../../src/cube/text/gesture.js";
import { type Message, reply } from "../../src/discord/answer.js";
import { inSequence } from "../../src/locales/explain.js";
import { type CubeText, cubeText } from "../../src/locales/index.js";
import { gatherFrom, keyOf } from "../shared/controls/payload.js";
import { stepReply } from "../shared/controls/stepping.js";
import { onControl } from "../shared/define.js";
import { messageOf } from "../shared/message.js";
import { cubeStepper, longStepper, walk } from "./ids/results.js";
import { checkedWalk } from "./possible.js";
import { stepperControls } from "./walk.js";

export const cubeStepperHandler = onControl(cubeStepper, ({ start, moves, palette, place }, { language }) =>
  stepReply(place, stepMessage(flatWalk(start, moves, palette), place.step, language)),
);

export const longStepperHandler = onControl(
  longStepper,
  ({ checksum, button, step }, { message, values, language }) => {
    const through = gatherFrom(walk, checksum, message);
    const target = button === "openAt" || button === "jump" ? Number.parseInt(keyOf(values[0] ?? ""), 10) : step;
    const opens = button === "stepThrough" || button === "openAt";
    return reply(opens ? "private" : "update", stepMessage(through, target, language));
  },
);

function stepMessage(through: Walk, step: number, language: Language): Message {
  const { start, moves, palette } = checkedWalk(through, step);
  const text = cubeText(language);
  const cube = applyMoves(start, moves.slice(0, Math.max(step - 1, 0)));
  const picture = pictureOfStep(cube, moves[step - 1], palette, text);
  const lines = linesFor(through, step, isSolved(cube), text);
  return messageOf({ lines, picture }, { language }, stepperControls(through, step, text));
}

function linesFor(through: Walk, step: number, solved: boolean, text: CubeText): Line[] {
  const { start, moves, stages } = through;
  const words = text.stepper;
  if (step === 0) {
    const holding = inSequence([text.report.hold(gripOf(start)), words.keepGrip], text.language);
    return [{ text: words.start(moves.length), style: "heading" }, { text: holding }];
  }
  if (step > moves.length) return [{ text: solved ? words.solved : words.done, style: "heading" }];
  const move = moves[step - 1];
  const lines: Line[] = [
    { text: words.move(step, moves.length), code: move.name, style: "heading" },
    { text: words.gesture(gestureOf(move, start.size)) },
  ];
  const stage = stageAt(through, step - 1);
  if (!stage) return lines;
  return [...lines, { text: words.stage(stage.number, stages.length, text.stageNames[stage.name]), style: "small" }];
}
