import { memoise } from "../../../core/collections.js";
import { colourAt, type Pixels, type Point, type Rgb } from "../../../imaging/pixels.js";
import { type Lattice, likenessOf, patchAt, spotIn } from "./lattice.js";
import { outlineOf } from "./outline.js";
import type { Survey } from "./patches.js";

/** How much a cell looks like a sticker. */
export interface Evidence {
  /** From about -1 for nothing like one, to about 1. */
  readonly strength: number;
  /** Its colour, whatever its brightness: how much more red than green it is, and how much more green than blue. */
  readonly tint: Point;
}

const OUTSIDE_PICTURE: Evidence = { strength: -2, tint: { x: 0, y: 0 } };
/** The outline of a cell with too little in the picture to judge. */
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
