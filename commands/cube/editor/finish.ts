/** The reply to a cube that was scanned or entered, once all its stickers are known. */

import type { Animation } from "../../../src/core/operation.js";
import type { Services } from "../../../src/core/services.js";
import type { Cube } from "../../../src/cube/model/cube.js";
import { animationOfSolved } from "../../../src/cube/operations/animation.js";
import { settle, settledReport, solverNotes } from "../../../src/cube/operations/settled.js";
import { type Reply, reply } from "../../../src/discord/answer.js";
import type { Context } from "../../../src/discord/interaction.js";
import { type CubeText, cubeText } from "../../../src/locales/index.js";
import { button, buttonRows, type Part } from "../../shared/controls/components.js";
import { displayFor } from "../../shared/display.js";
import { messageOf } from "../../shared/message.js";
import { animated } from "../../shared/play.js";
import { shareButton } from "../../shared/share.js";
import type { SolveOptions, Task } from "../ids/editor.js";
import { methodMenuRows } from "../method-menu.js";
import { solutionControls } from "../solution.js";
import { editControls, plainDraft } from "./draft.js";
import { entryOf } from "./entry.js";

export async function finishedReply(
  cube: Cube,
  { options, drawOnly }: Task,
  notes: readonly string[],
  context: Pick<Context, "language">,
  services: Services,
): Promise<Reply> {
  const text = cubeText(context.language);
  const display = displayFor(options, context);
  const settled = drawOnly ? { cube, wanted: options } : await settle(cube, options, services);
  const report = settledReport(settled, [...notes, ...(drawOnly ? [] : solverNotes(settled, text))], context.language);
  const { idFor, menu } = editControls(plainDraft(entryOf(cube), options), text);
  const edit = button(text.buttons.edit, idFor("open"));
  const controls = settled.solved
    ? solutionControls(settled.solved, display, edit)
    : [...buttonRows(edit, shareButton(display)), ...(drawOnly ? [] : suitableMethods(cube, options, text))];
  const message = messageOf(report, display, [...controls, ...menu]);
  const animationOf = (): Animation | undefined => animationOfSolved(settled.solved, context.language, "opening");
  return reply(display.placement, await animated(message, animationOf, display, services));
}

/** The way on where photos show another size than the method or goal is for. */
function suitableMethods(cube: Cube, { colour, metric, palette, spoiler }: SolveOptions, text: CubeText): Part[] {
  const input = { start: cube, moves: [], end: cube, stateGiven: true, sizeAssumed: false, palette };
  return methodMenuRows({ input, colour, metric }, spoiler, text);
}
