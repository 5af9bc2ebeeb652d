/** Decides whether the best match in a picture is a compass at all, and whether it is the right way up. */

import { mean } from "../../core/collections.js";
import type { Pose, View } from "../../imaging/perspective.js";
import { coloursAt, flipped } from "../../imaging/pixels.js";
import { DIRECTIONS, type RingValue } from "../model/terms.js";
import { CLEAR_FIT, type LocatedCompass, locate } from "./locate.js";
import { median, spread } from "./numbers.js";
import { bladeOutline, fit, halvesOutline, pupilOutline } from "./outlines.js";
import { viewOf } from "./pose.js";
import { cyanness, type Scene, toScene } from "./scene.js";

const MIN_FIT = 0.38;
const MIN_PUPIL_FIT = 0.25;
/** The bot's own drawing of a compass can fit nearly this well. */
const GOOD_FIT = 0.66;
/** For a poorer fit: the least that it and half the inner ring's likeness add up to. */
const MIN_LIKENESS = 0.76;
/** Of nine values: every ring's dots and direction, which still leaves the three hours. */
const MOST_UNCERTAIN = 6;

/** Cuts across a socket's gem and the stem that joins it to the outer ring, which even a tight crop leaves. */
const SOCKET_CUTS = spread(-1.045, -0.885, 11).map((x) => spread(-0.03, 0.03, 7).map((y) => ({ x, y })));
/** How much more cyan than the opposite socket the goal is, at the least. */
const MIN_GOAL_LEAD = 25;

export function isCompass(scene: Scene, compass: LocatedCompass): boolean {
  if (compass.fit >= CLEAR_FIT) return true;
  return compass.fit >= MIN_FIT && pupilFit(scene, compass) >= MIN_PUPIL_FIT && !isMirrored(scene, compass);
}

/** Whether enough could be read. What is read only in part may be a look-alike, and has to be more like the game. */
export function isLegible(scene: Scene, compass: LocatedCompass, uncertain: readonly RingValue[]): boolean {
  if (uncertain.length > MOST_UNCERTAIN) return false;
  if (uncertain.length === 0 || compass.fit >= GOOD_FIT) return true;
  return compass.fit + innerLikeness(scene, compass) / 2 >= MIN_LIKENESS;
}

/** A drawing's inner crescents face the other way, so a pose can suit them or its arrow, but not both. */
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
export function isUpright(scene: Scene, pose: Pose): boolean {
  return socketCyanness(scene, viewOf(pose)) - socketCyanness(scene, viewOf(pose, 3)) >= MIN_GOAL_LEAD;
}

function socketCyanness(scene: Scene, view: View): number {
  const seen = SOCKET_CUTS.map((cut) => coloursAt(scene, cut.map(view))).filter((colours) => colours.length > 0);
  if (seen.length === 0) return 0;
  return median(seen.map((colours) => Math.max(0, ...colours.map((colour) => cyanness(...colour)))));
}
