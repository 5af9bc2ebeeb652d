/** Play, and the message that it opens. Both find their moves in the Step through button that is beside them. */

import { type Line, when } from "../../src/core/report.js";
import { applyMoves, gripOf } from "../../src/cube/model/cube.js";
import { formatMoves } from "../../src/cube/model/move.js";
import { animationOfSpan } from "../../src/cube/operations/animation.js";
import { partsOf, type Span, stageAt, type Walk } from "../../src/cube/solvers/walk.js";
import { type Message, slowReply } from "../../src/discord/answer.js";
import { type CubeText, cubeText } from "../../src/locales/index.js";
import { buttonRows } from "../shared/controls/components.js";
import { unknownControl } from "../shared/controls/packing.js";
import { type IdFor, type Stepping, steppingRows } from "../shared/controls/stepping.js";
import { onControl } from "../shared/define.js";
import type { Display } from "../shared/display.js";
import { messageOf } from "../shared/message.js";
import { displayOfPlayer, withGif } from "../shared/play.js";
import { keepingByline, shareButton } from "../shared/share.js";
import { stepperOn } from "./from-message/own-reply.js";
import { cubePlayer } from "./ids/results.js";
import { stepThroughControls } from "./walk.js";

export const cubePlayerHandler = onControl(cubePlayer, ({ made, spoiler, button, byStage }, use) => {
  const { walk } = (use.message && stepperOn(use.message)) ?? unknownControl();
  const parts = partsOf(walk, byStage);
  const shown = parts.findIndex(({ to }) => made < to);
  const part = { play: shown, first: 0, back: shown - 1, next: shown + 1, last: parts.length - 1 }[button];
  if (shown < 0 || !parts[part]) return unknownControl();
  const display = displayOfPlayer(use, spoiler, button === "play");
  const message = keepingByline(playerMessage(walk, parts, part, display), use, display);
  const animation = animationOfSpan(walk, parts[part], use.language);
  return slowReply(display.placement, (services) => withGif(message, animation, display, services));
});

function playerMessage(walk: Walk, parts: readonly Span[], part: number, display: Display): Message {
  const { language, spoiler } = display;
  const text = cubeText(language);
  const idFor: IdFor<Stepping> = ({ button }) =>
    cubePlayer.idFor({ made: parts[part].from, spoiler, button, byStage: true });
  const stepper = stepThroughControls(walk, text, spoiler);
  return messageOf({ lines: linesFor(walk, parts[part], text) }, display, [
    ...(parts.length > 1 ? steppingRows(part, parts.length - 2, idFor, language, text.play.parts) : []),
    ...buttonRows(stepper.button, shareButton(display)),
    ...stepper.menu,
  ]);
}

function linesFor(walk: Walk, { from, to }: Span, text: CubeText): Line[] {
  const { start, moves, stages } = walk;
  const words = text.play;
  const stage = stageAt(walk, from);
  const span = words.span(from + 1, to, moves.length);
  const whole: Line = { text: words.whole(start.size, moves.length), style: "heading" };
  const isWhole = to - from === moves.length;
  const titles = (): string[] => {
    if (isWhole) return [whole.text];
    return stage ? [text.stepper.stage(stage.number, stages.length, text.stageNames[stage.name]), span] : [span];
  };
  const [heading, detail] = titles();
  return [
    { text: heading, style: "heading", underSpoiler: [whole, ...when(!isWhole, { text: heading, secret: true })] },
    { text: text.report.hold(gripOf(applyMoves(start, moves.slice(0, from)))), secret: true },
    { text: "", code: formatMoves(moves.slice(from, to)), secret: true },
    ...when(from === 0 || detail, { text: from === 0 ? words.mirrors : detail, style: "small", secret: from > 0 }),
  ];
}
