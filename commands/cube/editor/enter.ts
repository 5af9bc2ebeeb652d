import type { ValuesOf } from "../../../src/core/option.js";
import { schemeFor } from "../../../src/cube/model/cube.js";
import { hasSlots } from "../../../src/cube/model/pieces.js";
import { OPTIONS } from "../../../src/cube/operations/options.js";
import { sizeImpliedBy, solverFor } from "../../../src/cube/solvers/table.js";
import { type Reply, reply } from "../../../src/discord/answer.js";
import { ANIMATE } from "../../../src/imaging/animate.js";
import { cubeText } from "../../../src/locales/index.js";
import { subcommand } from "../../shared/define.js";
import { DISPLAY_OPTIONS, type Display, displayFor } from "../../shared/display.js";
import type { SolveOptions } from "../ids/editor.js";
import { plainDraft } from "./draft.js";
import { editorMessage } from "./editor-message.js";
import { blankEntry } from "./entry.js";

const { size, goal, method, colour, metric, palette } = OPTIONS;
const ENTER_OPTIONS = { size, goal, method, colour, metric, palette };
type EnterValues = ValuesOf<typeof ENTER_OPTIONS>;

export const enterCommand = subcommand({
  name: "enter",
  label: (language) => cubeText(language).commands.enter,
  options: { ...ENTER_OPTIONS, animate: ANIMATE, ...DISPLAY_OPTIONS },
  example: { size: 3 },
  run: (values, context) => openEditor(values, displayFor(values, context)),
});

/** What is to be done with the cube once it has been entered. */
export function solveOptionsFrom(values: EnterValues, { isPrivate, spoiler, animate }: Display): SolveOptions {
  const { goal, method, colour, metric, palette } = values;
  return { goal, method, colour, metric, palette, private: isPrivate, spoiler, animate };
}

export function openEditor(values: EnterValues, display: Display): Reply {
  const { goal, method } = values;
  const { size } = solverFor(values.size ?? sizeImpliedBy(goal, method), goal, method);
  const blank = blankEntry(size, schemeFor(values.palette));
  const entry = hasSlots(size) ? blank : { ...blank, cursor: undefined };
  return reply(
    "private",
    editorMessage(plainDraft(entry, solveOptionsFrom(values, display)), cubeText(display.language)),
  );
}
