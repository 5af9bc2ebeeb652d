import type { Line } from "../../src/core/report.js";
import { inSequence } from "../../src/core/text.js";
import { applyMoves, gripOf, isSolved } from "../../src/cube/model/cube.js";
import { stepPicture } from "../../src/cube/pictures/pictures.js";
import { gestureOf } from "../../src/cube/text/gesture.js";
import { type CubeText, cubeText } from "../../src/cube/text/index.js";
import { steppingRows, stepReply } from "../controls/stepping.js";
import { onControl } from "../define.js";
import { messageOf } from "../message.js";
import { type CubeSteps, cubeStepper } from "./controls.js";

export const cubeStepperHandler = onControl(cubeStepper, (steps, { language }) => {
  const text = cubeText(language);
  const { start, moves, palette, place } = steps;
  const cube = applyMoves(start, moves.slice(0, Math.max(place.step - 1, 0)));
  const picture = {
    name: "step",
    alt: text.report.alt.step(cube.size),
    draw: () => stepPicture({ cube }, moves[place.step - 1], palette),
  };
  const lines = linesFor(steps, isSolved(cube), text);
  const rows = steppingRows(place.step, moves.length, (next) => cubeStepper.idFor({ ...steps, place: next }), language);
  return stepReply(place, messageOf({ lines, picture }, { language }, rows));
});

function linesFor({ start, moves, place: { step } }: CubeSteps, solved: boolean, text: CubeText): Line[] {
  const words = text.stepper;
  if (step === 0) {
    const holding = inSequence([text.report.hold(gripOf(start)), words.keepGrip], text.language);
    return [{ text: words.start(moves.length), style: "heading" }, { text: holding }];
  }
  if (step > moves.length) return [{ text: solved ? words.solved : words.done, style: "heading" }];
  const move = moves[step - 1];
  return [
    { text: words.move(step, moves.length), code: move.name, style: "heading" },
    { text: words.gesture(gestureOf(move, start.size)) },
  ];
}
