import { compass } from "../../src/compass/index.js";
import type { PuzzleCommands } from "../define.js";
import { boardCommand, boardHandler } from "./board.js";
import { compassHelpCommand } from "./help.js";
import { scanCommand, solveCompassCommand } from "./scan.js";
import { compassChangeHandler, compassSolveCommand } from "./solve.js";
import { compassStepperHandler } from "./stepper.js";

export const compassCommands: PuzzleCommands = {
  puzzle: compass,
  subcommands: [compassSolveCommand, scanCommand, boardCommand, compassHelpCommand],
  messageCommands: [solveCompassCommand],
  controls: [compassStepperHandler, compassChangeHandler, boardHandler],
};
