/**
 * Mirrored photos, a mirrored scheme, and red and orange under each other's names all look the same. Only the cube in
 * its owner's hand can tell them apart, so each that fits is kept.
 */

import { memoise, ranked } from "../../core/collections.js";
import { MARGIN, UNUSUAL_SCHEME } from "../assembly/costs.js";
import { schemesFor } from "../assembly/schemes.js";
import { keyInAnyGrip } from "../assembly/typed.js";
import { reflected, reflectedAndSwapped, reflectedView } from "./mirror.js";
import { readCube } from "./read-cube.js";
import { type Alternative, cubesOf, type Reading, type SchemeReading, type Stated } from "./reading.js";
import type { View } from "./view.js";

/** One assumption about the camera and the colours, and the reading that it gives. */
type Variant = Omit<Alternative, "options">;
/** The reading of the views as they are, or of their mirror images. */
type Read = (mirrored: boolean) => Reading;

/** The cost of assuming mirrored photos. It is well within the margin, since many cameras mirror. */
const MIRRORED_PHOTOS = 2;
/** A swap is cheap, since it is only tried where red and orange are in doubt. */
const SCHEME_COSTS: Record<SchemeReading, number> = { "as-seen": 0, swapped: 1, mirrored: UNUSUAL_SCHEME };

/** One or more readings that give different cubes, the likeliest first. */
export function readAlternatives(views: readonly View[], stated: Stated = {}): Alternative[] {
  const read = memoise((mirrored: boolean) =>
    readCube(mirrored ? views.map(reflectedView) : views, schemesFor(stated.palette)),
  );
  return variantsOf(read, stated).map((each) => {
    const { mirrored, scheme } = each;
    const [only, other] = variantsOf(read, { ...stated, mirrored });
    return { ...each, options: only.scheme === scheme && !other ? { mirrored } : { mirrored, scheme } };
  });
}

function variantsOf(read: Read, stated: Stated): Variant[] {
  const cameras = stated.mirrored === undefined ? [false, true] : [stated.mirrored];
  const { mayBeSwapped } = read(cameras[0]);
  const possible: SchemeReading[] = mayBeSwapped ? ["as-seen", "swapped"] : ["as-seen"];
  const schemes = stated.scheme ? [stated.scheme] : possible;
  const [literal, ...others] = cameras.flatMap((mirrored) =>
    schemes.map((scheme) => variantOf(read, mirrored, scheme)),
  );
  const costOf = ({ reading, mirrored, scheme }: Variant): number =>
    reading.cost +
    (mirrored === literal.mirrored ? 0 : MIRRORED_PHOTOS) +
    (scheme === literal.scheme ? 0 : SCHEME_COSTS[scheme]);

  const limit = Math.min(...[literal, ...others].map(costOf)) + MARGIN;
  // An unsure reading that contradicts the pixels, as with overexposed photos, is weak evidence against the others.
  const leeway = literal.reading.uncertain.length > 0 ? Math.min(literal.reading.cost, MARGIN) : 0;
  const fits = (other: Variant): boolean => costOf(other) <= limit + (other.reading.scheme === "standard" ? leeway : 0);
  const fitting = others.filter((other) => fits(other) && !other.reading.isJumbled);
  // For the same reason its cost must not rank it behind a mirrored reading: only the first one's guesses are shown.
  const rankOf = (each: Variant): number =>
    each === literal && literal.reading.scheme === "standard" ? 2 * leeway - costOf(each) : -costOf(each);
  const standing = withNewCubes(ranked(withLiteral(literal, fitting, read), rankOf));

  // If the photos make a standard cube both as they are and mirrored, the unmirrored cube with a mirrored scheme has
  // not been found yet, so it is added.
  const isMirrorSure = (each: Variant): boolean =>
    each.mirrored && each.scheme === "as-seen" && each.reading.scheme === "standard" && isSure(each);
  const isHidden = !literal.mirrored && !stated.scheme && standing.length > 1 && standing.some(isMirrorSure);
  return isHidden ? withNewCubes([...standing, variantOf(read, false, "mirrored")]) : standing;
}

/** Keeps the unmirrored reading however much better the others fit, because cubes with mirrored colours are sold. */
function withLiteral(literal: Variant, others: readonly Variant[], read: Read): readonly Variant[] {
  const { isJumbled, scheme, uncertain, cost } = literal.reading;
  if (isJumbled) return others.some(isSure) ? others.filter(isSure) : [literal];
  // A mirrored scheme costs so much that far-fetched cubes come within its margin. Reading the mirror image as a
  // standard cube, and reflecting that, avoids them.
  const isOutdoneBy = ({ reading: other }: Variant): boolean => {
    const isListed = other.uncertain.length === 0 || other.candidates.length > 0;
    const isFarBehind = scheme === "standard" && isListed && cost > other.cost + MARGIN;
    return other.scheme === "standard" && (scheme === "mirrored" || isFarBehind);
  };
  const isReplaced = literal.scheme === "as-seen" && uncertain.length > 0 && others.some(isOutdoneBy);
  return [isReplaced ? variantOf(read, literal.mirrored, "mirrored") : literal, ...others];
}

function isSure({ reading }: Variant): boolean {
  return reading.uncertain.length === 0;
}

function variantOf(read: Read, mirrored: boolean, scheme: SchemeReading): Variant {
  if (scheme === "as-seen") return { mirrored, scheme, reading: read(mirrored) };
  return { mirrored, scheme, reading: (scheme === "swapped" ? reflectedAndSwapped : reflected)(read(!mirrored)) };
}

/** Drops those that add no new cube, so that a cube that is its own mirror image needs no question. */
function withNewCubes(variants: readonly Variant[]): Variant[] {
  const keys = variants.map(({ reading }) => cubesOf(reading).map(keyInAnyGrip));
  return variants.filter((_, index) => keys[index].some((key) => !keys.slice(0, index).flat().includes(key)));
}
