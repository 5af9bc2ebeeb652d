import { GROUPS, type Group } from "../../src/common/terms.js";
import { totalOf } from "../../src/compass/solve.js";
import type { Message, Row } from "../../src/discord/answer.js";
import { compassReport, describeCorrection } from "../../src/reports/compass.js";
import type { CompassAnswer } from "../../src/tasks/compass.js";
import { explainGroup } from "../../src/text/explain.js";
import type { Text } from "../../src/text/languages.js";
import { type Button, button, buttonRows, menuRows } from "../controls/components.js";
import { stepThroughButton } from "../controls/stepping.js";
import type { Display } from "../define.js";
import { messageOf } from "../message.js";
import { shareButton } from "../share.js";
import { board, compassChange, compassStepper } from "./controls.js";

/** The groups menu stays once it has been used, so that a slip of the thumb can be undone. */
export function compassMessage(answer: CompassAnswer, display: Display, hasMenu = answer.groupsAssumed): Message {
  const { text, spoiler } = display;
  const { rings } = answer.compass;
  const groups = answer.groupsAssumed ? undefined : answer.compass.groups;
  const corrections = (answer.presses ? [] : answer.corrections).map((correction) => {
    const { compass, change } = correction;
    const state = {
      via: "button",
      rings: compass.rings,
      groups: change === "groups" ? compass.groups : groups,
      spoiler,
    } as const;
    return button(describeCorrection(correction, text), compassChange.idFor(state));
  });
  const edit = button(text.buttons.edit, board.idFor({ action: "open", ring: 0, setup: { rings, groups, spoiler } }));
  const menuId = hasMenu ? compassChange.idFor({ via: "menu", rings, groups, spoiler }) : undefined;
  return messageOf(compassReport(answer, text), display, [
    ...buttonRows(...corrections),
    ...buttonRows(stepCompassButton(answer, text), edit, shareButton(display)),
    ...groupsMenuRows(menuId, groups ?? [], text),
  ]);
}

export function stepCompassButton({ compass, presses = [] }: CompassAnswer, text: Text): Button {
  return stepThroughButton(totalOf(presses), (place) => compassStepper.idFor({ ...compass, presses, place }), text);
}

/** Assumed groups are not ticked, so that choosing others takes no unticking. */
export function groupsMenuRows(id: string | undefined, chosen: readonly Group[], text: Text): Row[] {
  const options = GROUPS.map((group) => ({
    label: explainGroup(group, text),
    value: group,
    default: chosen.includes(group),
  }));
  return menuRows(id, text.compass.groupsMenu, options, 3);
}
