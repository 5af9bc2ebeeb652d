import { type Plane, type Point, valueAt } from "../../imaging/pixels.js";
import { DIRECTIONS } from "../model/compass.js";
import {
  type Cut,
  cutsThrough,
  DOT_RADIUS,
  type Dot,
  GEM_HALF_LENGTH,
  GEM_HALF_WIDTH,
  PUPIL_RADIUS,
  polar,
  pupilOf,
  type RingShape,
  spread,
} from "./geometry.js";
import type { View } from "./pose.js";

/** Pairs of points on either side of a shape's edge. */
type Outline = readonly { readonly inside: Point; readonly outside: Point }[];

/**
 * Pairs of points alternate between these distances from the edge: the wide one draws a rough pose in, and the narrow
 * one settles it.
 */
const GAPS = [0.02, 0.009] as const;

const CLEARANCE = 0.035;

/** A step of this height scores half. No step scores more than 1, so a bright mark can't drown out the faint ones. */
const HALF_EDGE = 16;
/** Higher for a blurred picture, where a step grows as the pose improves and must not level off early. */
const HALF_BLURRED_EDGE = 70;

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

export const blurredFit = (plane: Plane, view: View, outline: Outline): number =>
  fit(plane, view, outline, HALF_BLURRED_EDGE);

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
