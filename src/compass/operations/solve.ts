import { operation } from "../../core/operation.js";
import { textOption } from "../../core/option-kinds.js";
import { ANIMATE } from "../../imaging/animate.js";
import { compassText } from "../../locales/index.js";
import type { Compass } from "../model/compass.js";
import { animationOf } from "./animation.js";
import { answerCompass, type CompassAnswer, compassReport, compassResult } from "./answer.js";
import { wholeCompassIn } from "./input.js";
import { groupsOption, labelOf, ringOption } from "./options.js";

export const solve = operation({
  name: "solve",
  label: (language) => compassText(language).commands.solve,
  options: {
    /** A ring, such as `5/2/cw`: its pointer's hour, its lit dots and its direction. */
    inner: ringOption("inner"),
    middle: ringOption("middle"),
    outer: ringOption("outer"),
    /** One to three groups. `usual` stands for `im mo io`, where every Switch lights two lamps. */
    groups: groupsOption,
    /** The whole compass at once, instead of the rings. */
    puzzle: textOption(labelOf("puzzle")),
    animate: ANIMATE,
  },
  example: { inner: "9/3/ccw", middle: "11/1/cw", outer: "1/2/cw", groups: "usual" },
  spoils: true,

  check: (values): Compass => wholeCompassIn(values),
  run: (compass): CompassAnswer => answerCompass(compass),
  result: compassResult,
  report: compassReport,
  animation: animationOf,
});
