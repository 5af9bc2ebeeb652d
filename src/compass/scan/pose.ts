import type { Point } from "../../imaging/pixels.js";
import { SIXTH } from "../model/compass.js";

/** Where a plane lies in a picture: its eight degrees of freedom, seen in perspective. */
export interface Pose {
  /** Its origin, in pixels. */
  readonly x: number;
  readonly y: number;
  /** One unit of the plane, in pixels. */
  readonly radius: number;
  /** Clockwise, in radians. */
  readonly roll: number;
  readonly stretch: number;
  readonly skew: number;
  /** How much farther from the camera than the origin a point is, a unit to its right and a unit below it. */
  readonly tiltX: number;
  readonly tiltY: number;
}

/** Takes a point of the plane to its place in the picture. */
export type View = (point: Point) => Point;

/** The view of a ring whose pointer stands so many sixths clockwise from the goal. */
export function viewOf(pose: Pose, sixths = 0): View {
  const angle = pose.roll + (sixths * SIXTH * Math.PI) / 180;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return (point) => {
    const x = point.x * cos - point.y * sin;
    const y = point.x * sin + point.y * cos;
    const scale = pose.radius / (1 + pose.tiltX * x + pose.tiltY * y);
    return {
      x: pose.x + scale * (x + pose.stretch * x + pose.skew * y),
      y: pose.y + scale * (y - pose.stretch * y + pose.skew * x),
    };
  };
}

/** The same pose in a picture that is `factor` times as wide. */
export function enlarged(pose: Pose, factor: number): Pose {
  return { ...pose, x: (pose.x + 0.5) * factor - 0.5, y: (pose.y + 0.5) * factor - 0.5, radius: pose.radius * factor };
}

const FREEDOMS = ["x", "y", "radius", "roll", "stretch", "skew", "tiltX", "tiltY"] as const;
const IN_PIXELS: readonly (keyof Pose)[] = ["x", "y", "radius"];

/** Hill-climbs, trying each degree of freedom once for each step. Steps are fractions of the radius. */
export function refine(start: Pose, steps: readonly number[], score: (pose: Pose) => number): Pose {
  let best = start;
  let bestScore = score(start);
  for (const step of steps) {
    for (const freedom of FREEDOMS) {
      const change = IN_PIXELS.includes(freedom) ? step * start.radius : step;
      for (const value of [best[freedom] + change, best[freedom] - change]) {
        const pose = { ...best, [freedom]: value };
        const poseScore = score(pose);
        if (poseScore > bestScore) [best, bestScore] = [pose, poseScore];
      }
    }
  }
  return best;
}

/** The game's camera looks slightly down at the compass. */
const GAME_TILT = 0.024;

export function gamePose(x: number, y: number, radius: number, roll = 0): Pose {
  return { x, y, radius, roll, stretch: 0, skew: 0, tiltX: 0, tiltY: GAME_TILT };
}
