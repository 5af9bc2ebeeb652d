import { isSolved } from "../../src/cube/model/cube.js";
import type { Solved } from "../../src/cube/operations/solved.js";
import { methodsOf } from "../../src/cube/solvers/table.js";
import type { CubeText } from "../../src/locales/index.js";
import { menuRows, type Part } from "../shared/controls/components.js";
import { methodMenu } from "./ids/lesson.js";

/** A solution, or a cube that has none yet. */
interface Offer extends Pick<Solved, "colour" | "metric">, Partial<Pick<Solved, "solver">> {
  readonly input: Pick<Solved["input"], "start" | "moves" | "end" | "stateGiven" | "sizeAssumed" | "palette">;
}

export function methodMenuRows(offer: Offer, spoiler: boolean, text: CubeText): Part[] {
  const { input, solver, colour, metric } = offer;
  const { start, moves, end, stateGiven, sizeAssumed, palette } = input;
  const methods = methodsOf(end.size);
  if (methods.length < 2 || isSolved(end)) return [];
  const shown = { colour, metric, palette, spoiler };
  // A scramble that is too long for the id goes as the stickers that it leads to.
  const id =
    methodMenu.idFor({ start, moves, stateGiven, sizeAssumed, ...shown }) ??
    methodMenu.idFor({ start: end, moves: [], stateGiven: true, sizeAssumed: false, ...shown });
  const options = methods.map((method) => {
    const [label, description] = text.lessons.menuChoices[method];
    return { label, description, value: method, default: solver && method === solver.method };
  });
  return menuRows(id, text.lessons.menu, options);
}
