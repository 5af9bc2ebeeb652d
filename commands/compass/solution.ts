import { totalOf } from "../../src/compass/model/solve.js";
import { GROUPS, type Group } from "../../src/compass/model/terms.js";
import { type CompassAnswer, compassReport, describeCorrection } from "../../src/compass/operations/answer.js";
import { type CompassText, compassText, explainGroup } from "../../src/compass/text/index.js";
import type { Message } from "../../src/discord/answer.js";
import { type Button, button, buttonRows, menuRows, type Part } from "../controls/components.js";
import { stepThroughButton } from "../controls/stepping.js";
import type { Display } from "../display.js";
import { messageOf } from "../message.js";
import { shareButton } from "../share.js";
import { board, compassChange, compassStepper } from "./controls.js";

/** The groups menu stays once it has been used, so that a slip of the thumb can be undone. */
export function compassMessage(answer: CompassAnswer, display: Display, hasMenu = answer.groupsAssumed): Message {
  const { language, spoiler } = display;
  const text = compassText(language);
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
  const edit = button(text.edit, board.idFor({ action: "open", ring: 0, setup: { rings, groups, spoiler } }));
  const menuId = compassChange.idFor({ via: "menu", rings, groups, spoiler });
  return messageOf(compassReport(answer, language), display, [
    ...buttonRows(...corrections),
    ...buttonRows(stepCompassButton(answer, text), edit, shareButton(display)),
    ...(hasMenu ? groupsMenuRows(menuId, groups ?? [], text) : []),
  ]);
}

export function stepCompassButton({ compass, presses = [] }: CompassAnswer, text: CompassText): Button {
  return stepThroughButton(
    totalOf(presses),
    (place) => compassStepper.idFor({ ...compass, presses, place }),
    text.language,
  );
}

/** Assumed groups are not ticked, so that choosing others takes no unticking. */
export function groupsMenuRows(id: string | undefined, chosen: readonly Group[], text: CompassText): Part[] {
  const options = GROUPS.map((group) => ({
    label: explainGroup(group, text),
    value: group,
    default: chosen.includes(group),
  }));
  return menuRows(id, text.report.groupsMenu, options, 3);
}
