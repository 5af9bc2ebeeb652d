import { ranked } from "../../core/collections.js";
import type { Pose } from "../../imaging/perspective.js";
import { distanceBetween, type Plane, type Point } from "../../imaging/pixels.js";
import { SIXTH } from "../model/compass.js";
import { findGems, type Gem } from "./gems.js";
import { polar, RING_SHAPES, SIXTHS } from "./geometry.js";
import { gamePose, viewOf } from "./pose.js";

/** For the goal and for each pointer, the places where it can be. */
const PLACES: readonly (readonly Point[])[] = [
  [polar(0, 1)],
  ...RING_SHAPES.map(({ gems }) => gems.flatMap((gem) => SIXTHS.map((sixths) => polar(sixths * SIXTH, gem)))),
];

/** Two places that are close together say too little about the size and the roll. */
const MIN_BASELINE = 0.2;
const PAIRS_OF_PLACES = PLACES.flatMap((own, i) =>
  own.flatMap((from) => PLACES.flatMap((others, j) => (i === j ? [] : others.map((to) => ({ from, to }))))),
)
  .map(({ from, to }) => ({ from, length: distanceBetween(from, to), heading: headingOf(from, to) }))
  .filter(({ length }) => length >= MIN_BASELINE);

/** The radii, in pixels, at which a compass's gems are the size that findGems looks for. */
export const MIN_RADIUS = 22;
const MAX_RADIUS = 60;
const MAX_ROLL = 0.15;
/** How far from its place a gem may be, as a fraction of the radius. */
const SLACK = 0.08;

/** Rough poses that would explain the plane's gems as the goal and the pointers of a compass of the size above. */
export function guessPoses(glow: Plane, limit: number): Pose[] {
  const gems = findGems(glow);
  const candidates = gems.flatMap((gem, i) => gems.slice(i + 1).flatMap((other) => posesThrough(gem, other)));
  const guesses: Pose[] = [];
  for (const pose of ranked(candidates, (candidate) => support(candidate, gems))) {
    if (!guesses.some((guess) => areAlike(guess, pose))) guesses.push(pose);
    if (guesses.length === limit) break;
  }
  return guesses;
}

/** Every nearly level pose that puts one place on each of the two gems. */
function posesThrough(first: Gem, second: Gem): Pose[] {
  const length = distanceBetween(first, second);
  const heading = headingOf(first, second);
  const poses: Pose[] = [];
  for (const pair of PAIRS_OF_PLACES) {
    const radius = length / pair.length;
    const turn = heading - pair.heading;
    const roll = turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
    if (radius < MIN_RADIUS || radius > MAX_RADIUS || Math.abs(roll) > MAX_ROLL) continue;
    const offset = viewOf(gamePose(0, 0, radius, roll))(pair.from);
    poses.push(gamePose(first.x - offset.x, first.y - offset.y, radius, roll));
  }
  return poses;
}

/** How well the goal and the three pointers are each accounted for by a gem. */
function support(pose: Pose, gems: readonly Gem[]): number {
  const view = viewOf(pose);
  const slack = SLACK * pose.radius;
  let total = 0;
  for (const places of PLACES) {
    let best = 0;
    for (const place of places) {
      const expected = view(place);
      for (const gem of gems) {
        const miss = distanceBetween(gem, expected) / slack;
        if (miss < 1) best = Math.max(best, gem.strength * (1 - miss * miss));
      }
    }
    total += best;
  }
  return total;
}

function headingOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

function areAlike(a: Pose, b: Pose): boolean {
  return distanceBetween(a, b) / a.radius + Math.abs(b.radius / a.radius - 1) + Math.abs(a.roll - b.roll) < SLACK / 2;
}
