import { RINGS } from "../../src/compass/model/terms.js";
import { groupsFrom } from "../../src/compass/notation/read-groups.js";
import { readRing } from "../../src/compass/notation/read-ring.js";
import { answerCompass } from "../../src/compass/operations/answer.js";
import { groupsIn } from "../../src/compass/operations/options.js";
import { solve } from "../../src/compass/operations/solve.js";
import { compassText } from "../../src/compass/text/index.js";
import { reply } from "../../src/discord/answer.js";
import { onControl } from "../define.js";
import { displayOfRevision } from "../display.js";
import { runAndReply, subcommandFor } from "../operation.js";
import { boardMessage, setupOf } from "./board.js";
import { compassChange } from "./controls.js";
import { compassMessage } from "./solution.js";

export const compassSolveCommand = subcommandFor(solve, (values, display) => {
  if (values.puzzle === undefined && RINGS.some((ring) => values[ring] === undefined)) {
    const given = RINGS.map((ring) => (values[ring] === undefined ? {} : readRing(values[ring], ring)));
    const setup = setupOf(given, groupsIn(values.groups), display.spoiler);
    return reply("private", boardMessage(setup, compassText(display.language)));
  }
  return runAndReply(solve, solve.check(values), display, compassMessage);
});

export const compassChangeHandler = onControl(compassChange, ({ via, rings, groups, spoiler }, use) => {
  const display = displayOfRevision(use, spoiler);
  const answer = answerCompass(rings, via === "menu" ? groupsFrom(use.values, "") : groups);
  return reply(display.placement, compassMessage(answer, display, via === "menu" || answer.groupsAssumed));
});
