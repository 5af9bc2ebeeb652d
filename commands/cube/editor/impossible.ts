import type { ValuesOf } from "../../../src/core/option.js";
import { TurnwiseError } from "../../../src/core/problem.js";
import { when } from "../../../src/core/report.js";
import { readCubeInput } from "../../../src/cube/operations/input.js";
import { solve } from "../../../src/cube/operations/solve.js";
import type { ImpossibleCube } from "../../../src/cube/problems.js";
import { explainImpossible } from "../../../src/cube/text/explain.js";
import { type Answer, type Reply, reply } from "../../../src/discord/answer.js";
import { cubeText } from "../../../src/locales/index.js";
import { button, buttonRows } from "../../shared/controls/components.js";
import type { Display } from "../../shared/display.js";
import { messageOf } from "../../shared/message.js";
import { editControls, plainDraft } from "./draft.js";
import { mendButton } from "./editor-buttons.js";
import { solveOptionsFrom } from "./enter.js";
import { entryOf } from "./entry.js";

type SolveValues = ValuesOf<typeof solve.options>;

/** What `solve` answers or, for an impossible cube, why it is, with its suspects marked and the editor on offer. */
export function orEditor(values: SolveValues, display: Display, answer: () => Answer): Answer {
  try {
    return answer();
  } catch (error) {
    if (!(error instanceof TurnwiseError && error.problem.code === "impossible-cube")) throw error;
    return impossibleCubeReply(error.problem, values, display);
  }
}

function impossibleCubeReply(problem: ImpossibleCube, values: SolveValues, display: Display): Reply {
  const text = cubeText(display.language);
  const { end, moves } = readCubeInput(values, values.scramble, "scramble");
  const { idFor, menu } = editControls(plainDraft(entryOf(end), solveOptionsFrom(values, display)), text);
  // The editor gets the cube after the moves, whose faces are no longer those that were typed.
  const mend = moves.length === 0 ? mendButton(problem, idFor, text) : undefined;
  const fix = button(text.buttons.fix, idFor("open"), { primary: !mend });
  const report = {
    lines: [
      { text: explainImpossible(problem, text, "in a chat") },
      ...when(problem.diagnosis.suspects.length > 0, { text: text.advice.marked, style: "small" }),
    ],
    picture: solve.illustrate?.(problem, values, display.language),
  };
  return reply("private", messageOf(report, text, [...buttonRows(mend, fix), ...menu]));
}
