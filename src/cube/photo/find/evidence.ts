/** How much one cell of a lattice looks like a sticker, by its outline, its patch and its colour. */

import { memoise } from "../../../core/collections.js";
import { areaOf } from "../../../imaging/homography.js";
import { colourAt, type Pixels, type Point, type Rgb } from "../../../imaging/pixels.js";
import type { Level } from "./areas.js";
import { type Lattice, likenessOf, patchAt, spotIn } from "./lattice.js";
import type { Survey } from "./patches.js";
import type { Spot } from "./samples.js";

export interface Evidence {
  /** From about -1 for nothing like one, to about 1. */
  readonly strength: number;
  /** Its colour, whatever its brightness: how much more red than green it is, and how much more green than blue. */
  readonly tint: Point;
}

const OUTSIDE_PICTURE: Evidence = { strength: -2, tint: { x: 0, y: 0 } };
/** The outline score of a cell that is too far outside the picture to judge. */
const HALF_CROPPED = 0.5;
const BLACK: Rgb = [0, 0, 0];

export function evidenceIn(survey: Survey, lattice: Lattice): (cell: Point) => Evidence {
  return memoise(
    (cell: Point) => evidenceAt(survey, lattice, cell),
    ({ x, y }) => 64 * y + x,
  );
}

function evidenceAt({ levels }: Survey, lattice: Lattice, cell: Point): Evidence {
  const patch = patchAt(lattice, cell);
  const expected = spotIn(lattice, cell);
  const centre = patch ?? expected.centre;
  const colour = colourAt(levels[0], centre);
  if (!colour) return OUTSIDE_PICTURE;
  const outline = outlineOf(levels, { ...expected, centre }) ?? HALF_CROPPED;
  const likeness = patch ? likenessOf(patch, expected) : 0;
  const [red, green, blue] = colour;
  const brightness = Math.max(red, green, blue) + 30;
  return {
    strength: 1.3 * outline + 0.6 * likeness + 0.4 * vividnessAt(levels[0], centre) - 1.2,
    tint: { x: (red - green) / brightness, y: (green - blue) / brightness },
  };
}

/** From 0 for black and grey to 1 for a strong colour. White is half way. */
export function vividnessAt(pixels: Pixels, point: Point): number {
  const colour = colourAt(pixels, point) ?? BLACK;
  const [most, least] = [Math.max(...colour), Math.min(...colour)];
  return Math.min(1, Math.max((most - least) / (0.55 * most + 15), (most - 60) / 300));
}

/** As shares of a cell, from its centre: the part that is plain on any cube, and where its border may lie. */
const PLAIN = 0.21;
const BORDER = [0.27, 0.64];
/** Each measure is the median along three lines, which sees past a speck or a rounded corner. */
const LINE_SPACING = 0.17;
/** Edges fainter than this say little. */
const NOISE = 2.5;
/** A side that is cropped off is neither for nor against. */
const UNSEEN_SIDE = 0.6;
/** What a side is worth that shows only at its ends. */
const NOTCHES = 0.75;
/**
 * From the faintest side to the clearest. The extremes count less: a sticker may lose one side against the background,
 * and a cell beside the cube has one clear side.
 */
const SIDE_WEIGHTS = [0.25, 0.4, 0.25, 0.1];

/** In pixels. A cell is judged in the smallest copy that shows it this large, and in the one after. */
const JUDGED_SIDE = 28;
const GOOD_ENOUGH = 0.9;

/** From 0 to 1: a plain inside, with a border all round. Undefined outside the picture. */
export function outlineOf(levels: readonly Level[], { centre, across, down }: Spot): number | undefined {
  const side = Math.sqrt(areaOf(across, down));
  let best: number | undefined;
  for (const level of levels.toReversed()) {
    const { scale } = level;
    if (side / scale >= 2 * JUDGED_SIDE || (scale > 1 && side / scale < JUDGED_SIDE / 2)) continue;
    const shrunk = ({ x, y }: Point, offset = 0): Point => ({
      x: (x + offset) / scale - offset,
      y: (y + offset) / scale - offset,
    });
    const outline = outlineIn(level, shrunk(centre, 0.5), shrunk(across), shrunk(down));
    if (outline !== undefined) best = Math.max(best ?? 0, outline);
    if (outline !== undefined && outline > GOOD_ENOUGH) break;
  }
  return best;
}

function outlineIn(level: Level, centre: Point, across: Point, down: Point): number | undefined {
  const inside = Math.max(
    edgeAlong(level, centre, across, down, -PLAIN, PLAIN),
    edgeAlong(level, centre, down, across, -PLAIN, PLAIN),
  );
  if (Number.isNaN(inside)) return undefined;
  const [near, far] = BORDER;
  const clarityAlong = (way: Point, aside: Point): number => {
    const edge = edgeAlong(level, centre, way, aside, near, far);
    return Number.isNaN(edge) ? UNSEEN_SIDE : clarityOf((edge + NOISE) / (inside + NOISE));
  };
  const ways = [across, down, { x: -across.x, y: -across.y }, { x: -down.x, y: -down.y }];
  const sides = ways.map((way, index) => clarityAlong(way, ways[(index + 1) % 4]));
  // Two tiles of one colour may show no seam, but only a notch at each end of it.
  if (Math.min(...sides) < NOTCHES && Math.max(...sides) > NOTCHES) {
    const corners = ways.map((way, index) => {
      const next = ways[(index + 1) % 4];
      const diagonal = { x: way.x + next.x, y: way.y + next.y };
      return clarityAlong(diagonal, { x: (way.x - next.x) / 4, y: (way.y - next.y) / 4 });
    });
    for (const [index, corner] of corners.entries())
      sides[index] = Math.max(sides[index], NOTCHES * Math.min(corner, corners[(index + 3) % 4]));
  }
  return sides.sort((a, b) => a - b).reduce((total, side, rank) => total + side * SIDE_WEIGHTS[rank], 0);
}

function clarityOf(ratio: number): number {
  return Math.min(Math.max(Math.log2(ratio / 1.1) / 1.6, 0), 1);
}

/** The strongest edge that is met on the way. NaN where that leaves the picture. */
function edgeAlong(level: Level, centre: Point, way: Point, aside: Point, from: number, to: number): number {
  const { width, height, edges } = level;
  const steps = Math.ceil((Math.abs(to - from) * Math.max(Math.abs(way.x), Math.abs(way.y))) / 1.2);
  const [stepX, stepY] = [((to - from) * way.x) / steps, ((to - from) * way.y) / steps];
  let [total, least, most] = [0, 255, 0];
  for (let line = -1; line <= 1; line++) {
    let x = centre.x + from * way.x + line * LINE_SPACING * aside.x + 0.5;
    let y = centre.y + from * way.y + line * LINE_SPACING * aside.y + 0.5;
    let strongest = 0;
    for (let step = 0; step <= steps; step++, x += stepX, y += stepY) {
      if (!(x >= 1 && y >= 1 && x < width - 1 && y < height - 1)) return NaN;
      strongest = Math.max(strongest, edges[(y | 0) * width + (x | 0)]);
    }
    total += strongest;
    least = Math.min(least, strongest);
    most = Math.max(most, strongest);
  }
  return total - least - most;
}
