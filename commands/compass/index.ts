import { compass } from "../../src/compass/index.js";
import type { PuzzleCommands } from "../shared/define.js";
import { boardCommand, boardHandlers } from "./board.js";
import { solveCompassCommand } from "./from-message.js";
import { groupsHandlers } from "./groups-question.js";
import { compassHelpCommand } from "./help.js";
import { compassPlayerHandler } from "./play.js";
import { scanCommand } from "./scan.js";
import { compassChangeHandler, compassDrawCommand, compassSolveCommand, correctionsMenuHandler } from "./solve.js";
import { compassStepperHandler } from "./stepper.js";

export const compassCommands: PuzzleCommands = {
  puzzle: compass,
  subcommands: [compassSolveCommand, scanCommand, boardCommand, compassHelpCommand, compassDrawCommand],
  messageCommands: [solveCompassCommand],
  controls: [
    compassStepperHandler,
    compassPlayerHandler,
    compassChangeHandler,
    correctionsMenuHandler,
    ...groupsHandlers,
    ...boardHandlers,
  ],
};
