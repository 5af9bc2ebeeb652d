/** The three lamps under the compass. They belong to the interface, whose size and place depend on the device. */

import { ranked } from "../../core/collections.js";
import { type Plane, type Point, valueAt } from "../../imaging/pixels.js";
import { GROUPS, type Group, RINGS } from "../model/compass.js";
import { polar, spread } from "./geometry.js";
import { type Pose, viewOf } from "./pose.js";
import { median, type Scene } from "./scene.js";

/** Three lamps side by side, in pixels. */
interface Row {
  readonly middle: Point;
  readonly spacing: number;
}

/** Where to look, as fractions of the compass's radius. The game's PC and phone layouts are well inside. */
const DEPTHS = spread(1.15, 1.65, 101);
const SIDEWAYS = spread(-0.04, 0.04, 17);
const SPACINGS = spread(0.1, 0.22, 25);

/** As fractions of the spacing: a lamp's rim, which shows whether it is lit or not, and the dark panel around it. */
const RIM = 0.118;
const PANEL = 0.24;
const AROUND = spread(0, 315, 8).map((angle) => polar(angle, 1));

/** By how much a rim must outshine the panel. */
const MIN_RIM = 20;
/** The centre of a lamp, on a scale from the panel (0) to an unlit rim (1). */
const MAX_UNLIT = 0.6;
const MIN_LIT = 0.85;
/** Rows this much fainter than the clearest are still rows of lamps. */
const FAINTEST_ROW = 0.5;

export function readLamps({ shine }: Scene, pose: Pose): Group | undefined {
  const row = findRow(shine, pose);
  if (!row) return undefined;
  const fills = fillsOf(shine, row);
  if (!fills.every((fill) => fill <= MAX_UNLIT || fill >= MIN_LIT)) return undefined;
  const lit = RINGS.filter((_, i) => fills[i] >= MIN_LIT).map((name) => name[0]);
  return GROUPS.find((group) => group === lit.join(""));
}

function findRow(shine: Plane, pose: Pose): Row | undefined {
  const view = viewOf({ ...pose, tiltX: 0, tiltY: 0 });
  const found: (Row & { readonly clarity: number })[] = [];
  for (const middle of DEPTHS.flatMap((y) => SIDEWAYS.map((x) => view({ x, y })))) {
    for (const spacing of SPACINGS.map((fraction) => fraction * pose.radius)) {
      if (rimOf(shine, middle, spacing) < MIN_RIM) continue;
      const clarity = Math.min(...lampsOf({ middle, spacing }).map((lamp) => rimOf(shine, lamp, spacing)));
      if (clarity >= MIN_RIM) found.push({ middle, spacing, clarity });
    }
  }
  // Guides paste the other groups' lamps under the game's own, so of several rows the top one counts.
  const rows = ranked(found, ({ clarity }) => clarity);
  const clear = rows.filter(({ clarity }) => clarity >= FAINTEST_ROW * rows[0].clarity);
  const top = Math.min(...clear.map(({ middle }) => middle.y));
  return clear.find(({ middle, spacing }) => middle.y - top < PANEL * spacing);
}

function lampsOf({ middle, spacing }: Row): Point[] {
  return [-spacing, 0, spacing].map((offset) => ({ x: middle.x + offset, y: middle.y }));
}

/** By how much the rim outshines the panel all round but for one spot; 0 as soon as that is too little to matter. */
function rimOf(shine: Plane, lamp: Point, spacing: number): number {
  let weakest = Infinity;
  let gaps = 0;
  for (const way of AROUND) {
    const step = valueBeside(shine, lamp, way, RIM * spacing) - valueBeside(shine, lamp, way, PANEL * spacing);
    if (step >= MIN_RIM) weakest = Math.min(weakest, step);
    else if (++gaps > 1) return 0;
  }
  return weakest;
}

/** The centre of a lit lamp has the colour of an unlit lamp's rim, and no group lights all three. */
function fillsOf(shine: Plane, row: Row): number[] {
  const lamps = lampsOf(row);
  const dullestAround = (fraction: number): number =>
    Math.min(
      ...lamps.map((lamp) => median(AROUND.map((way) => valueBeside(shine, lamp, way, fraction * row.spacing)))),
    );
  const [panel, rim] = [dullestAround(PANEL), dullestAround(RIM)];
  return lamps.map(({ x, y }) => (valueAt(shine, x, y) - panel) / (rim - panel));
}

function valueBeside(shine: Plane, { x, y }: Point, way: Point, distance: number): number {
  return valueAt(shine, x + way.x * distance, y + way.y * distance);
}
