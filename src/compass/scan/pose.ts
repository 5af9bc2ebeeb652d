import { type Pose, projection, type View } from "../../imaging/perspective.js";
import { SIXTH } from "../model/compass.js";

/** The game's camera looks slightly down at the compass. */
const GAME_TILT = 0.024;

export function gamePose(x: number, y: number, radius: number, roll = 0): Pose {
  return { x, y, radius, roll, stretch: 0, skew: 0, tiltX: 0, tiltY: GAME_TILT };
}

/** The view of a ring whose pointer stands so many sixths clockwise from the goal. */
export function viewOf(pose: Pose, sixths = 0): View {
  return projection(pose, (sixths * SIXTH * Math.PI) / 180);
}
