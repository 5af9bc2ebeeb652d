/**
 * The face of the compass as the game models it, with every pointer at the goal.
 * The hub is at (0, 0) and the goal socket at (-1, 0); y grows downwards. Angles are degrees clockwise from the goal.
 */
import { type Plane, type Point, valueAt } from "../../imaging/pixels.js";
import { DIRECTIONS, type Direction } from "../model/compass.js";
import type { View } from "./pose.js";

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
  const angles = spread(blade[0][0], blade[blade.length - 1][0], count + 2).slice(1, -1);
  return angles.map((angle) => {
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

/** Pairs of points on either side of a shape's edge. */
type Outline = readonly { readonly inside: Point; readonly outside: Point }[];

/** Points alternate between these distances from the edge. The wide one suits a rough pose, the narrow a fine. */
const GAPS = [0.02, 0.009] as const;

const CLEARANCE = 0.035;

/** A step in brightness of this height scores 0.5. No step scores more than 1, so a bright mark can't drown out the faint ones. */
const HALF_EDGE = 16;

/** From 1, where the plane steps down across the whole outline, through 0 for no likeness, to -1. */
export function fit(plane: Plane, view: View, outline: Outline, halfEdge = HALF_EDGE): number {
  let total = 0;
  for (let i = 0; i < outline.length; i++) {
    const inside = view(outline[i].inside);
    const outside = view(outline[i].outside);
    const step = valueAt(plane, inside.x, inside.y) - valueAt(plane, outside.x, outside.y);
    if (!Number.isNaN(step)) total += step / (Math.abs(step) + halfEdge);
  }
  return total / outline.length;
}

/** For a picture so small that marks are blobs: the middle of each against the metal well clear of it. */
export function blurredRingOutline({ gems: [gem], dots, blades }: RingShape): Outline {
  const around = (inside: Point, distance: number, angles: readonly number[]): Outline =>
    angles.map((angle) => ({ inside, outside: polar(angle, distance + CLEARANCE, inside) }));
  const cuts = DIRECTIONS.flatMap((direction) => cutsThrough(blades[direction], 3));
  return [
    ...around(polar(0, gem), GEM_HALF_WIDTH, [90, 270]),
    ...around(polar(0, gem), GEM_HALF_LENGTH, [45, 135, 225, 315]),
    ...dots.flatMap(({ centre, gaze }) =>
      around(polar(gaze, -PUPIL_RADIUS, centre), PUPIL_RADIUS, [gaze, gaze + 120, gaze + 240]),
    ),
    ...cuts.flatMap(([angle, near, far]) =>
      around(polar(angle, (near + far) / 2), (far - near) / 2, [angle, angle + 180]),
    ),
  ];
}

export function ringOutline({ gems: [gem], dots, blades }: RingShape): Outline {
  return [
    ...gemOutline(gem),
    ...dots.flatMap((dot) => [...rimOutline(dot), ...pupilOutline(dot)]),
    ...DIRECTIONS.flatMap((direction) => bladeOutline(blades[direction])),
  ];
}

/** The two long sides of a gem at this distance from the hub. */
export function gemOutline(distance: number): Outline {
  return spread(-0.03, 0.03, 4).flatMap((along) =>
    [-1, 1].map((side) => ({
      inside: { x: along - distance, y: side * (GEM_HALF_WIDTH - GAPS[1] * 2) },
      outside: { x: along - distance, y: side * (GEM_HALF_WIDTH + GAPS[0]) },
    })),
  );
}

/** The crescent's outer edge. */
function rimOutline({ centre, gaze }: Dot): Outline {
  return spread(gaze + 85, gaze + 275, 7).map((angle, i) => ({
    inside: polar(angle, DOT_RADIUS - GAPS[i % 2], centre),
    outside: polar(angle, DOT_RADIUS + GAPS[i % 2], centre),
  }));
}

/** The crescent's inner edge. It is on one side only, which tells a compass from its mirror image. */
export function pupilOutline(dot: Dot): Outline {
  const pupil = pupilOf(dot);
  return spread(dot.gaze + 130, dot.gaze + 230, 5).map((angle, i) => ({
    inside: polar(angle, PUPIL_RADIUS + GAPS[i % 2], pupil),
    outside: polar(angle, PUPIL_RADIUS - GAPS[i % 2], pupil),
  }));
}

/** A dot's bright half against the half that its pupil is in. */
export function halvesOutline({ centre, gaze }: Dot): Outline {
  return spread(gaze - 30, gaze + 30, 3).map((angle) => ({
    inside: polar(angle + 180, PUPIL_RADIUS, centre),
    outside: polar(angle, PUPIL_RADIUS, centre),
  }));
}

export function bladeOutline(blade: readonly Cut[]): Outline {
  return cutsThrough(blade, 7).flatMap(([angle, near, far], i) => {
    const gap = GAPS[i % 2];
    const depth = Math.min(gap, (far - near) / 2);
    return [
      { inside: polar(angle, near + depth), outside: polar(angle, near - gap) },
      { inside: polar(angle, far - depth), outside: polar(angle, far + gap) },
    ];
  });
}
