import { ButtonStyle } from "discord-api-types/v10";
import { algorithmsOf, findCase } from "../../src/cube/operations/case.js";
import type { FoundCase } from "../../src/cube/operations/case-sources.js";
import { flatWalk } from "../../src/cube/solvers/walk.js";
import type { Message } from "../../src/discord/answer.js";
import { cubeText } from "../../src/locales/index.js";
import { type Button, buttonRows } from "../shared/controls/components.js";
import type { Display } from "../shared/display.js";
import { messageOf } from "../shared/message.js";
import { runAndReply, subcommandFor } from "../shared/operation.js";
import { shareButton } from "../shared/share.js";
import { practiseButton } from "./practice/practise.js";
import { playCubeButton, stepThroughControls } from "./walk.js";

export const caseCommand = subcommandFor(findCase, (values, display) =>
  runAndReply(findCase, findCase.check(values), display, caseMessage),
);

function caseMessage(found: FoundCase, display: Display): Message {
  const { shown, cube, palette } = found;
  const text = cubeText(display.language);
  const steppers = algorithmsOf(shown).map((moves) => stepThroughControls(flatWalk(cube, moves, palette), text));
  return messageOf(findCase.report(found, display.language), display, [
    ...buttonRows(
      ...steppers.map(({ button }, index) => numbered(button, index + 1)),
      playCubeButton(steppers[0].button, display),
      practiseButton(shown.case, palette, text),
      shareButton(display),
    ),
    ...steppers.flatMap(({ menu }) => menu),
  ]);
}

/** The first algorithm's button is the usual one. */
function numbered(button: Button, number: number): Button {
  if (number === 1 || !button || !("custom_id" in button)) return button;
  return { ...button, label: `${button.label} ${number}`, style: ButtonStyle.Secondary };
}
