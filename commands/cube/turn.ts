import { SIZES } from "../../src/cube/model/terms.js";
import type { CubeInput } from "../../src/cube/operations/input.js";
import { turn } from "../../src/cube/operations/turn.js";
import { flatWalk } from "../../src/cube/solvers/walk.js";
import type { Message, SlowReply } from "../../src/discord/answer.js";
import { cubeText } from "../../src/locales/index.js";
import { buttonRows } from "../shared/controls/components.js";
import type { Display } from "../shared/display.js";
import { messageOf } from "../shared/message.js";
import { runAndReply, subcommandFor } from "../shared/operation.js";
import { shareButton } from "../shared/share.js";
import { sizeMenuRows, twizzleButtons } from "./buttons.js";
import { playCubeButton, stepThroughControls } from "./walk.js";

export const turnCommand = subcommandFor(turn, (values, display) => turnReply(turn.check(values), display));

export function turnReply(request: CubeInput, display: Display): SlowReply {
  return runAndReply(turn, request, display, turnMessage);
}

function turnMessage(turned: CubeInput, display: Display): Message {
  const { start, moves, palette, stateGiven, sizeAssumed } = turned;
  const text = cubeText(display.language);
  const resizable = { task: "turn", moves, solution: [], metric: "htm", palette, spoiler: false } as const;
  const stepper = stepThroughControls(flatWalk(start, moves, palette), text);
  return messageOf(turn.report(turned, display.language), display, [
    ...buttonRows(
      stepper.button,
      playCubeButton(stepper.button, display),
      ...(stateGiven ? [] : twizzleButtons(start.size, [], moves, display)),
      shareButton(display),
    ),
    ...(sizeAssumed ? sizeMenuRows(resizable, start.size, SIZES, text) : []),
    ...stepper.menu,
  ]);
}
