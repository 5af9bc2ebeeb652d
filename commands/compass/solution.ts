import { GROUP_COUNT } from "../../src/compass/model/compass.js";
import { totalOf } from "../../src/compass/model/solve.js";
import { GROUPS } from "../../src/compass/model/terms.js";
import type { Correction } from "../../src/compass/model/unsolvable.js";
import { type CompassAnswer, compassReport, describeCorrection } from "../../src/compass/operations/answer.js";
import { type CompassText, compassText, explainGroup } from "../../src/compass/text/index.js";
import type { Line } from "../../src/core/report.js";
import type { Message } from "../../src/discord/answer.js";
import { type Button, button, buttonRows, menuRows, type Part } from "../controls/components.js";
import { stepThroughButton } from "../controls/stepping.js";
import type { Display } from "../display.js";
import { messageOf } from "../message.js";
import { shareButton } from "../share.js";
import { compassChange, compassStepper, correctionsMenu, lampsBoard, lampsGroups, type Setup } from "./controls.js";
import { setupOf } from "./setup.js";

/** More corrections than fit in two rows of buttons go in a menu. */
const MOST_CORRECTION_BUTTONS = 10;

interface Extras {
  /** The groups menu stays once it has been used, so that a slip of the thumb can be undone. */
  readonly hasMenu?: boolean;
  /** Who else may use that menu on the message itself: see `lampsGroups`. */
  readonly poster?: number;
  readonly lead?: readonly Line[];
}

export function compassMessage(answer: CompassAnswer, display: Display, extras: Extras = {}): Message {
  const { hasMenu = answer.groupsAssumed, poster, lead = [] } = extras;
  const { language, spoiler } = display;
  const text = compassText(language);
  const { rings } = answer.compass;
  const groups = answer.groupsAssumed ? undefined : answer.compass.groups;
  const setup = setupOf(rings, groups, spoiler, answer.lit);
  const menuId =
    setup.lit.length > 0 || poster !== undefined
      ? lampsGroups.idFor({ setup, poster })
      : compassChange.idFor({ via: "menu", rings, groups, spoiler });
  const { lines, picture } = compassReport(answer, language, "edit");
  return messageOf({ lines: [...lead, ...lines], picture }, display, [
    ...correctionRows(answer.presses ? [] : answer.corrections, setup, text),
    ...buttonRows(stepCompassButton(answer, text), editButton(setup, text), shareButton(display)),
    ...(hasMenu ? groupsMenuRows(menuId, setup, text) : []),
  ]);
}

function correctionRows(corrections: readonly Correction[], { groups, spoiler }: Setup, text: CompassText): Part[] {
  const choices = corrections.map((correction) => {
    const { compass, change } = correction;
    const state = { rings: compass.rings, groups: change === "groups" ? compass.groups : groups, spoiler };
    return {
      label: describeCorrection(correction, text),
      value: compassChange.idFor({ via: "button", ...state }) ?? "",
    };
  });
  return choices.length > MOST_CORRECTION_BUTTONS
    ? menuRows(correctionsMenu.idFor({}), text.report.correctionsMenu, choices)
    : buttonRows(...choices.map(({ label, value }) => button(label, value)));
}

export function editButton(setup: Setup, text: CompassText): Button {
  return button(text.edit, lampsBoard.idFor({ action: "open", ring: 0, setup }));
}

export function stepCompassButton({ compass, presses = [] }: CompassAnswer, text: CompassText): Button {
  return stepThroughButton(
    totalOf(presses),
    (place) => compassStepper.idFor({ ...compass, presses, place }),
    text.language,
  );
}

/** Assumed groups are not ticked, so that choosing others takes no unticking. Those that screenshots showed are. */
export function groupsMenuRows(id: string | undefined, { groups, lit }: Setup, text: CompassText): Part[] {
  const options = GROUPS.map((group) => ({
    label: explainGroup(group, text),
    value: group,
    default: (groups?.length ? groups : lit.slice(0, GROUP_COUNT)).includes(group),
  }));
  return menuRows(id, text.report.groupsMenu, options, GROUP_COUNT);
}
