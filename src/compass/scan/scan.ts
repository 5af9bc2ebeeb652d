/** Reads a screenshot, after checking that its best match is a compass at all, and the right way up. */

import { mean } from "../../core/collections.js";
import { TurnwiseError } from "../../core/problem.js";
import { decode } from "../../imaging/decode.js";
import { coloursAt, flipped } from "../../imaging/pixels.js";
import { DIRECTIONS, type RingValue, ringsFrom } from "../model/compass.js";
import { bladeOutline, fit, halvesOutline, pupilOutline, spread } from "./geometry.js";
import { readLamps } from "./lamps.js";
import { CLEAR_FIT, type LocatedCompass, locate } from "./locate.js";
import { type Pose, type View, viewOf } from "./pose.js";
import { measureShades, readRing } from "./read-ring.js";
import { type Reading, valuesWhere } from "./reading.js";
import { cyanness, median, type Scene, toScene } from "./scene.js";

/** The least radius in pixels at which marks, and the smaller lamps, are read. docs/scanning.md has the trials. */
const MIN_RADIUS_FOR_MARKS = 80;
const MIN_RADIUS_FOR_LAMPS = 100;

/**
 * Reads the Navigation Compass in a PNG, JPEG or WebP picture. docs/scanning.md explains how.
 * @throws TurnwiseError `bad-image`, `image-too-large` or `no-compass`
 */
export async function scanScreenshot(bytes: Uint8Array): Promise<Reading> {
  const scene = toScene(await decode(bytes));
  const compass = locate(scene);
  if (!compass || !isCompass(scene, compass)) throw new TurnwiseError({ code: "no-compass" });

  const shades = measureShades(scene, compass.rings);
  if (!isUpright(scene, compass.pose) || !shades) throw new TurnwiseError({ code: "no-compass" });

  const readings = compass.rings.map((ring) => readRing(scene, ring, shades));
  const rings = ringsFrom((_, index) => readings[index].ring);
  // Doubt about two rings means that the shades or the pose are off, and then no dot or blade can be trusted.
  const isMurky = readings.filter(({ uncertain }) => uncertain.length > 0).length > 1;
  const uncertain = valuesWhere(
    (ring, part) => readings[ring].uncertain.includes(part) || (isMurky && part !== "hour"),
  );
  if (!isLegible(scene, compass, uncertain)) throw new TurnwiseError({ code: "no-compass" });

  const { pose } = compass;
  const selected = pose.radius >= MIN_RADIUS_FOR_LAMPS ? readLamps(scene, pose) : undefined;
  if (pose.radius >= MIN_RADIUS_FOR_MARKS) return { rings, uncertain, selected };
  const allButHours = valuesWhere((ring, part) => part !== "hour" || readings[ring].uncertain.includes(part));
  return { rings, uncertain: allButHours, selected, isSmall: true };
}

const MIN_FIT = 0.38;
const MIN_PUPIL_FIT = 0.25;
/** The bot's own drawing of a compass can fit nearly this well. */
const GOOD_FIT = 0.66;
/** Below `GOOD_FIT`: the least that the fit plus half of `innerLikeness` must reach. */
const MIN_LIKENESS = 0.76;
/** The most of the nine values that may be uncertain: every ring's dots and direction, but not its hour. */
const MOST_UNCERTAIN = 6;

/** Cuts across a socket's gem and the stem that joins it to the outer ring, which even a tight crop leaves. */
const SOCKET_CUTS = spread(-1.045, -0.885, 11).map((x) => spread(-0.03, 0.03, 7).map((y) => ({ x, y })));
/** How much more cyan than the opposite socket the goal is, at the least. */
const MIN_GOAL_LEAD = 25;

function isCompass(scene: Scene, compass: LocatedCompass): boolean {
  if (compass.fit >= CLEAR_FIT) return true;
  return compass.fit >= MIN_FIT && pupilFit(scene, compass) >= MIN_PUPIL_FIT && !isMirrored(scene, compass);
}

/** Whether enough could be read. A partial reading may be of a look-alike, so it has to match the game more closely. */
function isLegible(scene: Scene, compass: LocatedCompass, uncertain: readonly RingValue[]): boolean {
  if (uncertain.length > MOST_UNCERTAIN) return false;
  if (uncertain.length === 0 || compass.fit >= GOOD_FIT) return true;
  return compass.fit + innerLikeness(scene, compass) / 2 >= MIN_LIKENESS;
}

/** Rejects our own drawing, whose inner crescents face the other way: no pose fits both them and its arrow. */
function innerLikeness({ shine }: Scene, { rings: [{ shape, view }] }: LocatedCompass): number {
  const blades = DIRECTIONS.map((side) => fit(shine, view, bladeOutline(shape.blades[side])));
  return Math.min(fit(shine, view, shape.dots.flatMap(halvesOutline)), Math.max(...blades));
}

function pupilFit({ shine }: Scene, { rings }: LocatedCompass): number {
  return mean(rings.flatMap(({ shape, view }) => shape.dots.map((dot) => fit(shine, view, pupilOutline(dot)))));
}

/** A mirror image fits about as well as a half-hidden compass, but better still when it is mirrored back. */
function isMirrored(scene: Scene, compass: LocatedCompass): boolean {
  return (locate(toScene(flipped(scene)))?.fit ?? 0) > compass.fit;
}

/** The rings of an upside-down compass look like those of another puzzle. Only the goal gives it away. */
function isUpright(scene: Scene, pose: Pose): boolean {
  return socketCyanness(scene, viewOf(pose)) - socketCyanness(scene, viewOf(pose, 3)) >= MIN_GOAL_LEAD;
}

function socketCyanness(scene: Scene, view: View): number {
  const seen = SOCKET_CUTS.map((cut) => coloursAt(scene, cut.map(view))).filter((colours) => colours.length > 0);
  if (seen.length === 0) return 0;
  return median(seen.map((colours) => Math.max(0, ...colours.map((colour) => cyanness(...colour)))));
}
