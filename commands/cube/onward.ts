/** The button that leads from a cross or a pair to what comes next. */

import { requestFor } from "../../src/core/operation.js";
import { onwardFrom } from "../../src/cube/operations/first-step.js";
import { solve } from "../../src/cube/operations/solve.js";
import type { Solved, SolveRequest } from "../../src/cube/operations/solved.js";
import { formatState } from "../../src/cube/stickers/state.js";
import type { CubeText } from "../../src/locales/index.js";
import { type Button, button } from "../shared/controls/components.js";
import { type OnwardState, onward } from "./ids/results.js";

export function onwardButton(solved: Solved, spoiler: boolean, text: CubeText): Button {
  const next = onwardFrom(solved, spoiler);
  if (!next) return undefined;
  const id = onward.idFor({ ...next, palette: solved.input.palette });
  return button(text.firstStep.onwardButtons[next.to], id, { primary: solved.length === 0 });
}

export function onwardRequest({ to, cube, colour, palette }: OnwardState): SolveRequest {
  return requestFor(solve, {
    state: formatState(cube),
    palette,
    colour,
    ...(to === "pair" ? { goal: to } : { method: "cfop" }),
  });
}
