/** `/cube help`, and what its controls start. */

import { readOptions } from "../../src/core/option.js";
import { ifReadable } from "../../src/core/problem.js";
import { casesCalled } from "../../src/cube/cases/names.js";
import { movesAsTyped } from "../../src/cube/notation/read.js";
import { OPTIONS } from "../../src/cube/operations/options.js";
import { type Answer, reply } from "../../src/discord/answer.js";
import type { ControlUse } from "../../src/discord/interaction.js";
import { cubeText } from "../../src/locales/index.js";
import { unknownControl } from "../shared/controls/codec.js";
import { field } from "../shared/controls/components.js";
import { onControl, subcommand } from "../shared/define.js";
import { displayFor, placementOf } from "../shared/display.js";
import { form, isSubmitted, reopen } from "../shared/form.js";
import { orQuestion } from "../shared/question.js";
import { caseCommand } from "./case.js";
import { checkFormFor } from "./check.js";
import { openEditor } from "./editor/enter.js";
import { type HelpPlace, helpPage, solveOptionsAt } from "./help-pages.js";
import { helpControl } from "./ids/help.js";

export const cubeHelpCommand = subcommand({
  name: "help",
  label: (language) => cubeText(language).help.command,
  options: { palette: OPTIONS.palette },
  run: ({ palette }, { language }) =>
    reply("private", helpPage({ topic: "start", size: undefined, palette }, cubeText(language))),
});

export const helpHandler = onControl(helpControl, ({ topic, action, size, palette }, use) => {
  const display = displayFor({ private: true }, use);
  if (topic === "check") return checkFormFor({ palette }, display);
  const place = { topic, size, palette };
  const text = cubeText(use.language);
  const placement = placementOf(use);
  switch (action) {
    case "open":
      return reply(placement, helpPage(place, text));
    case "size":
      return reply(placement, helpPage({ ...place, size: OPTIONS.size.read(picked(use), "size") }, text));
    case "tap":
      return { ...openEditor({ method: undefined, ...solveOptionsAt(place), size }, display), placement };
    case "type":
      return isSubmitted(use) ? caseAnswer(use.fields.case ?? "", place, use) : caseForm(use);
    case "pickPll":
    case "pickFirstCases":
      return caseAnswer(picked(use), place, use);
  }
});

function picked({ values }: ControlUse): string {
  return values[0] ?? unknownControl();
}

function caseForm(use: ControlUse): Answer {
  const words = cubeText(use.language).help.cases;
  return reopen(use, ([value]) =>
    form(use.customId, words.heading, [
      field("case", words.field, { value, description: words.fieldHelp, placeholder: "T perm", isOneLine: true }),
    ]),
  );
}

/** Some names, such as `Ub`, would also do as moves. */
function caseAnswer(typed: string, { palette }: HelpPlace, use: ControlUse): Answer {
  const isAlgorithm = casesCalled(typed).cases.length === 0 && ifReadable(() => movesAsTyped(typed));
  const given = { [isAlgorithm ? "algorithm" : "name"]: typed, palette, private: true };
  const call = { name: "cube case", options: given };
  return orQuestion(call, use, () => caseCommand.run(readOptions(caseCommand.options, given), use));
}
