/**
 * The face of the compass as the game models it, with every pointer at the goal.
 * The hub is at (0, 0) and the goal socket at (-1, 0); y grows downwards. Angles are degrees clockwise from the goal.
 */
import type { Point } from "../../imaging/pixels.js";
import type { Direction } from "../model/compass.js";

/** A disc with a black pupil set off to one side, which leaves a crescent. */
export interface Dot {
  readonly centre: Point;
  /** The angle in which the pupil lies from the centre. */
  readonly gaze: number;
}

/** A cut across a blade: its angle, and the distances of the blade's two edges from the hub. */
export type Cut = readonly [angle: number, near: number, far: number];

export interface RingShape {
  /** The distances of the pointer's gems from the hub, the main one first. */
  readonly gems: readonly number[];
  /** In clockwise order. */
  readonly dots: readonly Dot[];
  /** Each blade goes by the direction that it shows when it is bright. Cuts are in clockwise order. */
  readonly blades: Readonly<Record<Direction, readonly Cut[]>>;
}

export const HUB: Point = { x: 0, y: 0 };
export const SIXTHS = [0, 1, 2, 3, 4, 5] as const;
export const DOT_RADIUS = 0.049;
export const PUPIL_RADIUS = 0.025;
export const GEM_HALF_WIDTH = 0.031;
export const GEM_HALF_LENGTH = 0.055;

/** The point at `distance` from `origin`, in the direction of `angle`. */
export function polar(angle: number, distance: number, origin: Point = HUB): Point {
  const radians = (angle * Math.PI) / 180;
  return { x: origin.x - distance * Math.cos(radians), y: origin.y - distance * Math.sin(radians) };
}

export const pupilOf = ({ centre, gaze }: Dot): Point => polar(gaze, DOT_RADIUS - PUPIL_RADIUS, centre);

/** `count` evenly spaced cuts through a blade, leaving out its two ends. */
export function cutsThrough(blade: readonly Cut[], count: number): Cut[] {
  const first = blade[0][0];
  const last = blade[blade.length - 1][0];
  return Array.from({ length: count }, (_, i) => {
    const angle = first + ((last - first) * (i + 1)) / (count + 1);
    const next = blade.findIndex((cut) => cut[0] > angle);
    const [before, after] = [blade[next - 1], blade[next]];
    const along = (angle - before[0]) / (after[0] - before[0]);
    return [angle, before[1] + (after[1] - before[1]) * along, before[2] + (after[2] - before[2]) * along];
  });
}

function dot(angle: number, distance: number, pupilSide: Direction): Dot {
  return { centre: polar(angle, distance), gaze: angle + (pupilSide === "cw" ? 90 : -90) };
}

/** Inner, middle, outer. */
// biome-ignore format: one line for each row of marks
export const RING_SHAPES: readonly RingShape[] = [
  {
    gems: [0.325, 0.19],
    dots: [dot(135.3, 0.351, "ccw"), dot(165.2, 0.351, "ccw"), dot(195, 0.351, "ccw"), dot(225, 0.351, "ccw")],
    blades: {
      ccw: [[71, 0.364, 0.364], [82, 0.364, 0.385], [102, 0.364, 0.399], [121, 0.364, 0.402]],
      cw: [[239, 0.364, 0.402], [258, 0.364, 0.399], [278, 0.364, 0.383], [289, 0.364, 0.364]],
    },
  },
  {
    gems: [0.533],
    dots: [dot(92.7, 0.532, "ccw"), dot(120, 0.495, "ccw"), dot(150, 0.494, "ccw"), dot(180, 0.492, "ccw")],
    blades: {
      ccw: [[43, 0.587, 0.587], [60, 0.567, 0.603], [84, 0.542, 0.615]],
      cw: [[219, 0.475, 0.48], [231, 0.478, 0.545], [238, 0.478, 0.617], [252, 0.487, 0.608], [266, 0.517, 0.584], [292, 0.555, 0.557]],
    },
  },
  {
    gems: [0.757],
    dots: [dot(120, 0.728, "cw"), dot(150.2, 0.725, "cw"), dot(180.2, 0.721, "cw"), dot(210.2, 0.727, "cw")],
    blades: {
      ccw: [[44, 0.808, 0.808], [60, 0.792, 0.821], [88, 0.766, 0.819], [113, 0.741, 0.817]],
      cw: [[227, 0.8, 0.815], [236, 0.767, 0.812], [240, 0.733, 0.807], [264, 0.757, 0.792], [287, 0.779, 0.781]],
    },
  },
];

/** `count` evenly spaced numbers, both ends included. */
export const spread = (from: number, to: number, count: number): number[] =>
  Array.from({ length: count }, (_, i) => from + ((to - from) * i) / (count - 1));
