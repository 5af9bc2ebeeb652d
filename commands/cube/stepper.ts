import type { CubeWalk } from "../../src/cube/solvers/walk.js";
import { twistyCube } from "../../src/cube/twisty.js";
import type { Stepper } from "../shared/stepper/controls.js";
import { stepperIds } from "./ids/results.js";
import { lessonOn } from "./lesson/lesson.js";
import { waysToSolveAgain } from "./lost.js";

export const cubeStepper: Stepper<CubeWalk> = {
  twisty: twistyCube,
  ids: stepperIds,
  isSmall: ({ size }) => size <= 3,
  waysOn: waysToSolveAgain,
  otherWalkOn: lessonOn,
};
