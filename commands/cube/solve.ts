import { solve } from "../../src/cube/operations/solve/solve.js";
import { subcommandFor } from "../shared/operation.js";
import { openEditor, orEditor } from "./editor/enter.js";
import { solutionReply } from "./solution.js";

export const cubeSolveCommand = subcommandFor(solve, (values, display) => {
  if (values.scramble === undefined && values.state === undefined) return openEditor(values, display);
  return orEditor(values, display, () => solutionReply(solve.check(values), display));
});
