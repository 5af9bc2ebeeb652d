/** Decides whether the best match in a picture is a compass at all, and whether it is the right way up. */

import { mean } from "../../core/collections.js";
import type { Pose, View } from "../../imaging/perspective.js";
import { coloursAt, flipped } from "../../imaging/pixels.js";
import { CLEAR_FIT, type LocatedCompass, locate } from "./locate.js";
import { median, spread } from "./numbers.js";
import { fit, pupilOutline } from "./outlines.js";
import { viewOf } from "./pose.js";
import { cyanness, type Scene, toScene } from "./scene.js";

const MIN_FIT = 0.38;
const MIN_PUPIL_FIT = 0.25;

/** Cuts across a socket's gem and the stem that joins it to the outer ring, which even a tight crop leaves. */
const SOCKET_CUTS = spread(-1.045, -0.885, 11).map((x) => spread(-0.03, 0.03, 7).map((y) => ({ x, y })));
/** How much more cyan than the opposite socket the goal is, at the least. */
const MIN_GOAL_LEAD = 25;

export function isCompass(scene: Scene, compass: LocatedCompass): boolean {
  if (compass.fit >= CLEAR_FIT) return true;
  return compass.fit >= MIN_FIT && pupilFit(scene, compass) >= MIN_PUPIL_FIT && !isMirrored(scene, compass);
}

function pupilFit({ shine }: Scene, { rings }: LocatedCompass): number {
  return mean(rings.flatMap(({ shape, view }) => shape.dots.map((dot) => fit(shine, view, pupilOutline(dot)))));
}

/** A mirror image fits about as well as a half-hidden compass, but better still when it is mirrored back. */
function isMirrored(scene: Scene, compass: LocatedCompass): boolean {
  return (locate(toScene(flipped(scene)))?.fit ?? 0) > compass.fit;
}

/** The rings of an upside-down compass look like those of another puzzle. Only the goal gives it away. */
export function findGoal(scene: Scene, pose: Pose): "left" | "right" | "hidden" {
  const lead = socketCyanness(scene, viewOf(pose)) - socketCyanness(scene, viewOf(pose, 3));
  if (Math.abs(lead) < MIN_GOAL_LEAD) return "hidden";
  return lead > 0 ? "left" : "right";
}

function socketCyanness(scene: Scene, view: View): number {
  const seen = SOCKET_CUTS.map((cut) => coloursAt(scene, cut.map(view))).filter((colours) => colours.length > 0);
  if (seen.length === 0) return 0;
  return median(seen.map((colours) => Math.max(0, ...colours.map((colour) => cyanness(...colour)))));
}
