import { SIZES } from "../../src/common/terms.js";
import { type Reply, reply } from "../../src/discord/answer.js";
import { checkReport } from "../../src/reports/cube.js";
import { type Checked, check, textsToCheck } from "../../src/tasks/check.js";
import { buttonRows, field, LONGEST_FIELD } from "../controls/components.js";
import { type Display, displayFor, onControl, subcommand } from "../define.js";
import { messageOf } from "../message.js";
import { shareButton } from "../share.js";
import { sizeMenuRows, stepCubeButton, twizzleButton } from "./buttons.js";
import { checkForm } from "./controls.js";

export const checkCommand = subcommand({
  name: "cube check",
  options: ["scramble", "solution", "size", "palette", "private", "spoiler"],
  example: { scramble: "R U F", solution: "F' U' R'" },
  run(options, context) {
    const { scramble, solution, size, palette = "standard" } = options;
    const display = displayFor(options, context);
    const fitsForm = (scramble ?? solution ?? "").length <= LONGEST_FIELD;
    if (textsToCheck(options) || !fitsForm) return checkReply(check(options), display);
    const words = context.text.cube;
    const form = {
      custom_id: checkForm.idFor({ size, palette, private: display.isPrivate, spoiler: display.spoiler }) as string,
      title: words.checkForm,
      components: [
        field("scramble", words.scramble, { value: scramble, placeholder: "R U F" }),
        // A link may hold both.
        field("solution", words.solution, { value: solution, placeholder: "F' U' R'", required: false }),
      ],
    };
    return { kind: "form", form };
  },
});

export const checkFormHandler = onControl(checkForm, (options, use) => {
  const { scramble, solution } = use.fields;
  return checkReply(check({ ...options, scramble, solution: solution || undefined }), displayFor(options, use));
});

export function checkReply(checked: Checked, display: Display): Reply {
  const { scramble, solution, scrambled, palette, sizeAssumed } = checked;
  const { text, spoiler } = display;
  const resizable = { task: "check", moves: scramble, solution, metric: "htm", palette, spoiler } as const;
  const rows = [
    ...buttonRows(
      stepCubeButton(scrambled, solution, palette, text),
      twizzleButton(scrambled.size, scramble, solution, display),
      shareButton(display),
    ),
    ...(sizeAssumed ? sizeMenuRows(resizable, scrambled.size, SIZES, text) : []),
  ];
  return reply(display.placement, messageOf(checkReport(checked, text), display, rows));
}
