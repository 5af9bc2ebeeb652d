import { RINGS } from "../../src/common/terms.js";
import { groupsFrom } from "../../src/compass/read-groups.js";
import { readRing } from "../../src/compass/read-ring.js";
import { reply } from "../../src/discord/answer.js";
import { answerCompass, groupsOption, readCompassOptions } from "../../src/tasks/compass.js";
import { displayFor, displayOfRevision, onControl, subcommand } from "../define.js";
import { boardMessage, setupOf } from "./board.js";
import { compassChange } from "./controls.js";
import { compassMessage } from "./solution.js";

export const compassSolveCommand = subcommand({
  name: "compass solve",
  options: ["inner", "middle", "outer", "groups", "puzzle", "private", "spoiler"],
  example: { inner: "9/3/ccw", middle: "11/1/cw", outer: "1/2/cw", groups: "im mo io" },
  run(options, context) {
    const display = displayFor(options, context);
    if (options.puzzle === undefined && RINGS.some((ring) => options[ring] === undefined)) {
      const given = RINGS.map((ring) => (options[ring] === undefined ? {} : readRing(options[ring], ring)));
      return reply(
        "private",
        boardMessage(setupOf(given, groupsOption(options.groups), display.spoiler), context.text),
      );
    }
    const { rings, groups } = readCompassOptions(options);
    return reply(display.placement, compassMessage(answerCompass(rings, groups), display));
  },
});

export const compassChangeHandler = onControl(compassChange, ({ via, rings, groups, spoiler }, use) => {
  const display = displayOfRevision(use, spoiler);
  const answer = answerCompass(rings, via === "menu" ? groupsFrom(use.values, "") : groups);
  return reply(display.placement, compassMessage(answer, display, via === "menu" || answer.groupsAssumed));
});
