import { requestFor } from "../../src/core/operation.js";
import { SIZES } from "../../src/cube/model/terms.js";
import { type Attempt, type Checked, check, textsToCheck } from "../../src/cube/operations/check.js";
import { type CubeText, cubeText } from "../../src/cube/text/index.js";
import type { FormResponse, Message, SlowReply } from "../../src/discord/answer.js";
import { buttonRows, field, LONGEST_FIELD } from "../controls/components.js";
import { onControl } from "../define.js";
import { type Display, displayFor } from "../display.js";
import { form, isSubmitted, reopen } from "../form.js";
import { messageOf } from "../message.js";
import { runAndReply, subcommandFor } from "../operation.js";
import { shareButton } from "../share.js";
import { sizeMenuRows, twizzleButtons } from "./buttons.js";
import { checkForm } from "./controls.js";
import { flatWalk, stepThroughControls } from "./walk.js";

export const checkCommand = subcommandFor(check, (values, display) => {
  const { scramble, solution, size, palette } = values;
  const fitsForm = (scramble ?? solution ?? "").length <= LONGEST_FIELD;
  if (textsToCheck(scramble, solution) || !fitsForm) return checkReply(check.check(values), display);
  const id = checkForm.idFor({ size, palette, private: display.isPrivate, spoiler: display.spoiler }) as string;
  return formWith([scramble, solution], id, cubeText(display.language));
});

function formWith([scramble, solution]: readonly (string | undefined)[], id: string, text: CubeText): FormResponse {
  return form(id, text.checkForm, [
    field("scramble", text.report.scramble, { value: scramble, placeholder: "R U F" }),
    // A link may hold both.
    field("solution", text.report.solution, { value: solution, placeholder: "F' U' R'", required: false }),
  ]);
}

export const checkFormHandler = onControl(checkForm, (options, use) => {
  if (!isSubmitted(use)) return reopen(use, (typed) => formWith(typed, use.customId, cubeText(use.language)));
  const { scramble, solution } = use.fields;
  return checkReply(
    requestFor(check, { ...options, scramble, solution: solution || undefined }),
    displayFor(options, use),
  );
});

export function checkReply(attempt: Attempt, display: Display): SlowReply {
  return runAndReply(check, attempt, display, checkMessage);
}

function checkMessage(checked: Checked, display: Display): Message {
  const { size, scramble, solution, scrambled, palette, sizeAssumed } = checked;
  const { language, spoiler } = display;
  const text = cubeText(language);
  const resizable = { task: "check", moves: scramble, solution, metric: "htm", palette, spoiler } as const;
  const stepper = stepThroughControls(flatWalk(scrambled, solution, palette), text);
  return messageOf(check.report(checked, language), display, [
    ...buttonRows(stepper.button, ...twizzleButtons(size, scramble, solution, display), shareButton(display)),
    ...(sizeAssumed ? sizeMenuRows(resizable, size, SIZES, text) : []),
    ...stepper.menu,
  ]);
}
