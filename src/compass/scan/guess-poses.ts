/** First guesses at where a compass is, from pairs of glowing spots that may be its goal and its pointers. */

import { mean, ranked } from "../../core/collections.js";
import { distanceBetween, type Plane, type Point } from "../../imaging/pixels.js";
import { SIXTH } from "../model/compass.js";
import { polar, RING_SHAPES, SIXTHS } from "./geometry.js";
import { gamePose, type Pose, viewOf } from "./pose.js";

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

/** A small spot that glows more than its surroundings: perhaps a pointer, or the goal. */
interface Gem extends Point {
  readonly strength: number;
}

/** Spots are compared with the pixels this far away. Larger ones are found in a smaller copy of the picture. */
const REACH = 3;
// biome-ignore format: a circle of radius REACH
const AROUND = [[3, 0], [2, 2], [0, 3], [-2, 2], [-3, 0], [-2, -2], [0, -3], [2, -2]] as const;
/** A gem's two stems may glow as much as the gem itself. */
const STEMS = 2;
const MIN_STRENGTH = 12;
const MAX_GEMS = 20;
/** Enough for `MAX_GEMS` gems, with every pixel around each. Noise has spots by the hundred thousand. */
const MAX_SPOTS = 1000;

/** The strongest spots of a few pixels across. */
function findGems(glow: Plane): Gem[] {
  const gems: Gem[] = [];
  for (const spot of ranked(findSpots(glow), ({ strength }) => strength)) {
    if (gems.every((gem) => distanceBetween(gem, spot) > REACH)) gems.push(spot);
    if (gems.length === MAX_GEMS) break;
  }
  return gems.map((gem) => centred(glow, gem));
}

function findSpots({ width, height, values }: Plane): Gem[] {
  const around = AROUND.map(([dx, dy]) => dy * width + dx);
  let spots: Gem[] = [];
  for (let y = REACH; y < height - REACH; y++) {
    for (let x = REACH; x < width - REACH; x++) {
      const i = y * width + x;
      const value = values[i];
      const isPeak =
        value > values[i - 1] && value > values[i - width] && value >= values[i + 1] && value >= values[i + width];
      if (!isPeak) continue;
      let asBright = 0;
      for (let k = 0; k < around.length && asBright <= STEMS; k++) {
        if (values[i + around[k]] > value - MIN_STRENGTH) asBright++;
      }
      if (asBright > STEMS) continue;
      // The weakest steps are averaged, stems included, so that a piece of a line ranks below a true spot.
      const steps = around.map((offset) => Math.max(0, value - values[i + offset])).sort((a, b) => a - b);
      spots.push({ x, y, strength: mean(steps.slice(0, STEMS + 2)) });
    }
    if (spots.length > 4 * MAX_SPOTS) spots = ranked(spots, ({ strength }) => strength).slice(0, MAX_SPOTS);
  }
  return spots;
}

/** Moves a spot from its peak, which can be anywhere on it, to its centre of mass. */
function centred({ width, values }: Plane, spot: Gem): Gem {
  const floor = values[spot.y * width + spot.x] - spot.strength / 2;
  let [mass, sumX, sumY] = [0, 0, 0];
  for (let y = spot.y - REACH; y <= spot.y + REACH; y++) {
    for (let x = spot.x - REACH; x <= spot.x + REACH; x++) {
      const weight = Math.max(0, values[y * width + x] - floor);
      mass += weight;
      sumX += weight * x;
      sumY += weight * y;
    }
  }
  return { x: sumX / mass, y: sumY / mass, strength: spot.strength };
}
