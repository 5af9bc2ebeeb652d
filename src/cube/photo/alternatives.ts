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
import type { SchemeReading, Stated } from "./reading.js";
import { type Alternative, cubesOf, type Reading } from "./reading.js";
import type { View } from "./view.js";

type Account = Omit<Alternative, "options">;
/** The reading of the views as they are, or of their mirror images. */
type Read = (mirrored: boolean) => Reading;

/** Well within the margin, since many cameras mirror. */
const MIRRORED_PHOTOS = 2;
/** A swap is cheap, since it is only tried where red and orange are in doubt. */
const SCHEME_COSTS: Record<SchemeReading, number> = { "as-seen": 0, swapped: 1, mirrored: UNUSUAL_SCHEME };

/** One or more readings that give different cubes, the likeliest first. */
export function readAlternatives(views: readonly View[], stated: Stated = {}): Alternative[] {
  const read = memoise((mirrored: boolean) =>
    readCube(mirrored ? views.map(reflectedView) : views, schemesFor(stated.palette)),
  );
  return accountsOf(read, stated).map((account) => {
    const { mirrored, scheme } = account;
    const [only, other] = accountsOf(read, { ...stated, mirrored });
    return { ...account, options: only.scheme === scheme && !other ? { mirrored } : { mirrored, scheme } };
  });
}

function accountsOf(read: Read, stated: Stated): Account[] {
  const cameras = stated.mirrored === undefined ? [false, true] : [stated.mirrored];
  const { mayBeSwapped } = read(cameras[0]);
  const possible: SchemeReading[] = mayBeSwapped ? ["as-seen", "swapped"] : ["as-seen"];
  const schemes = stated.scheme ? [stated.scheme] : possible;
  const [literal, ...others] = cameras.flatMap((mirrored) => schemes.map((scheme) => account(read, mirrored, scheme)));
  const costOf = ({ reading, mirrored, scheme }: Account): number =>
    reading.cost +
    (mirrored === literal.mirrored ? 0 : MIRRORED_PHOTOS) +
    (scheme === literal.scheme ? 0 : SCHEME_COSTS[scheme]);

  const limit = Math.min(...[literal, ...others].map(costOf)) + MARGIN;
  // A reading that is unsure and goes against the pixels, as in overexposed photos, can't rule out much.
  const leeway = literal.reading.uncertain.length > 0 ? Math.min(literal.reading.cost, MARGIN) : 0;
  const fits = (other: Account): boolean => costOf(other) <= limit + (other.reading.scheme === "standard" ? leeway : 0);
  const fitting = others.filter((other) => fits(other) && !other.reading.isJumbled);
  // Nor should its cost put it behind a mirrored reading, since only the first one's guesses are shown.
  const rankOf = (each: Account): number =>
    each === literal && literal.reading.scheme === "standard" ? 2 * leeway - costOf(each) : -costOf(each);
  const standing = withNewCubes(ranked(withLiteral(literal, fitting, read), rankOf));

  // Where the faces make a standard cube both ways, that hides the one with a mirrored scheme.
  const isMirrorSure = (each: Account): boolean =>
    each.mirrored && each.scheme === "as-seen" && each.reading.scheme === "standard" && isSure(each);
  const isHidden = !literal.mirrored && !stated.scheme && standing.length > 1 && standing.some(isMirrorSure);
  return isHidden ? withNewCubes([...standing, account(read, false, "mirrored")]) : standing;
}

/** What the photos show as they are stands however much better the others fit: cubes with mirrored colours are sold. */
function withLiteral(literal: Account, others: readonly Account[], read: Read): readonly Account[] {
  const { isJumbled, scheme, uncertain, cost } = literal.reading;
  if (isJumbled) return others.some(isSure) ? others.filter(isSure) : [literal];
  // Read as it is, a mirrored scheme costs so much that far-fetched cubes rival it. Reflecting a standard one avoids them.
  const isOutdoneBy = ({ reading: other }: Account): boolean => {
    const isListed = other.uncertain.length === 0 || other.candidates.length > 0;
    const isFarBehind = scheme === "standard" && isListed && cost > other.cost + MARGIN;
    return other.scheme === "standard" && (scheme === "mirrored" || isFarBehind);
  };
  const isReplaced = literal.scheme === "as-seen" && uncertain.length > 0 && others.some(isOutdoneBy);
  return [isReplaced ? account(read, literal.mirrored, "mirrored") : literal, ...others];
}

function isSure({ reading }: Account): boolean {
  return reading.uncertain.length === 0;
}

function account(read: Read, mirrored: boolean, scheme: SchemeReading): Account {
  if (scheme === "as-seen") return { mirrored, scheme, reading: read(mirrored) };
  return { mirrored, scheme, reading: (scheme === "swapped" ? reflectedAndSwapped : reflected)(read(!mirrored)) };
}

/** A cube that is its own mirror image, as a solved one is, needs no question. */
function withNewCubes(accounts: readonly Account[]): Account[] {
  const keys = accounts.map(({ reading }) => cubesOf(reading).map(keyInAnyGrip));
  return accounts.filter((_, index) => keys[index].some((key) => !keys.slice(0, index).flat().includes(key)));
}
