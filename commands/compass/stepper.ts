import { GOAL_HOUR, type Group, press } from "../../src/compass/model/compass.js";
import { partWay, pressSequence } from "../../src/compass/model/solve.js";
import { explainGroup } from "../../src/compass/notation/groups.js";
import { animationOf, compassReport, pictureOfCompass } from "../../src/compass/operations/answer.js";
import type { Line } from "../../src/core/report.js";
import { reply, slowReply } from "../../src/discord/answer.js";
import { type CompassText, chatText, compassText } from "../../src/locales/index.js";
import { unknownControl } from "../shared/controls/codec.js";
import { button, buttonRows } from "../shared/controls/components.js";
import { steppingRows } from "../shared/controls/stepping.js";
import { onControl } from "../shared/define.js";
import { messageOf } from "../shared/message.js";
import { displayOfPlayer, playButton, withGif } from "../shared/play.js";
import { shareButton } from "../shared/share.js";
import { compassPlayer, compassStepper, lampsBoard } from "./controls.js";
import { answerTo, asPosted, checkedGroups, setupOf } from "./setup.js";

export const compassStepperHandler = onControl(compassStepper, (steps, { language }) => {
  const text = compassText(language);
  const { rings, groups, presses, place } = steps;
  if (presses.length !== checkedGroups(groups).length) unknownControl();
  const sequence = pressSequence(groups, presses);
  const solves = sequence.reduce(press, rings).every(({ hour }) => hour === GOAL_HOUR);
  if (!solves || place.step > sequence.length + 1) unknownControl();
  const view = { ...partWay(steps, presses, Math.max(place.step - 1, 0)), selected: sequence[place.step - 1] };
  const report = { lines: linesFor(sequence, place.step, text), picture: pictureOfCompass(view, text) };
  const rows = steppingRows(
    place.step,
    sequence.length,
    (next) => compassStepper.idFor({ ...steps, place: next }),
    language,
  );
  // The board has no room for Play, and leads here.
  const play = playButton(compassPlayer.idFor({ rings, groups, spoiler: false }), text);
  const setup = setupOf(view.rings, groups, false);
  const lost = button(chatText(language).buttons.lost, lampsBoard.idFor({ action: "lost", ring: 0, setup }));
  return reply(
    place.button === "stepThrough" ? "private" : "update",
    messageOf(report, { language }, [...rows, ...buttonRows(play, lost)]),
  );
});

function linesFor(sequence: readonly Group[], step: number, text: CompassText): Line[] {
  const words = text.report;
  if (step === 0) return [{ text: words.start(sequence.length), style: "heading" }, { text: words.compare }];
  if (step > sequence.length) return [{ text: words.done, style: "heading" }];
  const group = explainGroup(sequence[step - 1], text);
  return [
    { text: words.press(step, sequence.length), style: "heading" },
    { text: sequence[step - 1] === sequence[step - 2] ? words.again(group) : words.step(group, 1) },
  ];
}

export const compassPlayerHandler = onControl(compassPlayer, ({ rings, groups, spoiler }, use) => {
  const { setup, lead } = asPosted({ rings, groups, spoiler, lit: [] }, compassText(use.language));
  const answer = answerTo(setup) ?? unknownControl();
  const animation = animationOf(answer, use.language) ?? unknownControl();
  const display = displayOfPlayer(use, spoiler, true);
  const { lines } = compassReport(answer, use.language);
  const message = messageOf({ lines: [...lead, ...lines] }, display, buttonRows(shareButton(display)));
  return slowReply(display.placement, (services) => withGif(message, animation, display, services));
});
