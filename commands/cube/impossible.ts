import { type Problem, TurnwiseError } from "../../src/common/problems.js";
import { type Answer, type Reply, reply } from "../../src/discord/answer.js";
import { pictureOfNet } from "../../src/reports/cube.js";
import { when } from "../../src/reports/report.js";
import { readCubeInput } from "../../src/tasks/cube-input.js";
import type { SolveOptions } from "../../src/tasks/solve.js";
import { explainProblem } from "../../src/text/explain.js";
import { button, buttonRows } from "../controls/components.js";
import type { Display } from "../define.js";
import { messageOf } from "../message.js";
import { editor } from "./controls.js";
import { wishesFrom } from "./enter.js";
import { entryOf } from "./entry.js";

/** What `solve` answers or, for an impossible cube, why it is, with its suspects marked and the editor on offer. */
export function orEditor(options: SolveOptions, display: Display, solve: () => Answer): Answer {
  try {
    return solve();
  } catch (error) {
    if (!(error instanceof TurnwiseError && error.problem.code === "impossible-cube")) throw error;
    return impossibleCubeReply(error.problem, options, display);
  }
}

function impossibleCubeReply(
  problem: Extract<Problem, { code: "impossible-cube" }>,
  options: SolveOptions,
  { text, isPrivate, spoiler }: Display,
): Reply {
  const { start, end, palette } = readCubeInput(options, options.scramble, "scramble");
  const { suspects } = problem.diagnosis;
  const wishes = wishesFrom({ ...options, private: isPrivate, spoiler });
  const fix = button(text.buttons.fix, editor.idFor({ action: "open", entry: entryOf(end), wishes }), {
    primary: true,
  });
  const lines = [{ text: explainProblem(problem, text) }, ...when(suspects.length > 0, { text: text.advice.marked })];
  const picture = pictureOfNet({ cube: start, suspects }, palette, text);
  return reply("private", messageOf({ lines, picture }, { text }, buttonRows(fix)));
}
