import { cube } from "../../src/cube/index.js";
import { draw } from "../../src/cube/operations/draw.js";
import { puzzleCommand, subcommandFor } from "../shared/operation.js";
import { caseCommand } from "./case.js";
import { checkCommand, checkFormHandler } from "./check.js";
import { editorHandler, longEditorHandler } from "./editor/editor.js";
import { enterCommand } from "./editor/enter.js";
import { faceFormHandler } from "./editor/face-form.js";
import { lastLayerHandler } from "./editor/last-layer.js";
import { cameraFormHandler, cubeScanCommand, photoFormHandler } from "./editor/scan.js";
import { checkSolveCommand } from "./from-message/check-message.js";
import { drawCubeCommand, picturesOrMovesHandler, solveCubeCommand } from "./from-message/from-message.js";
import { cubeHelpCommand, helpHandler } from "./help.js";
import { lessonStepperHandler } from "./lesson/lesson.js";
import { lostHandler } from "./lost.js";
import { cubePlayerHandler } from "./play.js";
import { challengeHandler } from "./practice/challenge.js";
import { practiceHandler, scrambleCommand } from "./practice/scramble.js";
import { methodMenuHandler } from "./redo-method.js";
import { sizeMenuHandler } from "./resize.js";
import { onwardHandler } from "./solution.js";
import { cubeSolveCommand } from "./solve.js";
import { cubeStepperHandler, longStepperHandler } from "./stepper.js";
import { turnCommand } from "./turn.js";

export const cubeCommands = puzzleCommand(cube, {
  subcommands: [
    cubeSolveCommand,
    cubeScanCommand,
    enterCommand,
    caseCommand,
    turnCommand,
    scrambleCommand,
    checkCommand,
    subcommandFor(draw),
    cubeHelpCommand,
  ],
  messageCommands: [drawCubeCommand, solveCubeCommand, checkSolveCommand],
  controls: [
    cubeStepperHandler,
    longStepperHandler,
    lessonStepperHandler,
    cubePlayerHandler,
    methodMenuHandler,
    sizeMenuHandler,
    checkFormHandler,
    picturesOrMovesHandler,
    challengeHandler,
    onwardHandler,
    practiceHandler,
    editorHandler,
    longEditorHandler,
    faceFormHandler,
    photoFormHandler,
    cameraFormHandler,
    lastLayerHandler,
    lostHandler,
    helpHandler,
  ],
});
