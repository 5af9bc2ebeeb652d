import { applyMoves, gripOf, isSolved } from "../../src/cube/cube.js";
import { stepPicture } from "../../src/picture/cube.js";
import type { Line } from "../../src/reports/report.js";
import { explainMove } from "../../src/text/explain.js";
import type { Text } from "../../src/text/languages.js";
import { steppingRows, stepReply } from "../controls/stepping.js";
import { onControl } from "../define.js";
import { messageOf } from "../message.js";
import { type CubeSteps, cubeStepper } from "./controls.js";

export const cubeStepperHandler = onControl(cubeStepper, (steps, { text }) => {
  const { start, moves, palette, place } = steps;
  const cube = applyMoves(start, moves.slice(0, Math.max(place.step - 1, 0)));
  const picture = {
    name: "step",
    alt: text.cube.alt.step(cube.size),
    draw: () => stepPicture({ cube }, moves[place.step - 1], palette),
  };
  const lines = linesFor(steps, isSolved(cube), text);
  const rows = steppingRows(place.step, moves.length, (next) => cubeStepper.idFor({ ...steps, place: next }), text);
  return stepReply(place, messageOf({ lines, picture }, { text }, rows));
});

function linesFor({ start, moves, place: { step } }: CubeSteps, solved: boolean, text: Text): Line[] {
  const words = text.stepper;
  if (step === 0) {
    const holding = [text.cube.hold(gripOf(start)), words.keepGrip].join(text.space);
    return [{ text: words.start(moves.length), style: "heading" }, { text: holding }];
  }
  if (step > moves.length) return [{ text: solved ? words.solved : words.done, style: "heading" }];
  const move = moves[step - 1];
  return [
    { text: words.move(step, moves.length), code: move.name, style: "heading" },
    { text: explainMove(move, start.size, text) },
  ];
}
