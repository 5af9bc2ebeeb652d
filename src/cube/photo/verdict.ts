/** How far the best fit can be trusted, and what to ask. */

import { range, ranked, sum } from "../../core/collections.js";
import type { Assembly } from "../assembly/assemble.js";
import { hasOneBit, MARGIN } from "../assembly/costs.js";
import type { Glimpse, Lie } from "../assembly/placings.js";
import type { Rivals } from "../assembly/rivals.js";
import { BLANK } from "../model/cube.js";
import { isReal } from "../model/orbits.js";
import { regripped, regripsOf, undoing } from "../model/regrips.js";
import { FACES } from "../model/terms.js";
import type { Reading } from "./reading.js";

export interface Attempt {
  readonly size: number;
  readonly glimpses: readonly Glimpse[];
  readonly assembly: Assembly;
  readonly rivals: Rivals;
}

/** A cube that costs this much against the pixels was forced. */
const MOST_STRAIN = 5;
/** With this share of its stickers forced, it is not what the views show. */
const JUMBLED = 0.1;

export function verdictOn({ size, glimpses, assembly, rivals }: Attempt): Reading {
  const [{ placing, fillings, cost }] = assembly.fits;
  const { lies, covers, scheme } = placing;
  const best = fillings[0].stickers;
  const facelets = range(best.length);
  const faceOf = (facelet: number): number => 1 << Math.floor(facelet / size ** 2);
  const isSeen = (facelet: number): boolean => (covers & faceOf(facelet)) !== 0;

  const strains = facelets.map(
    (facelet) => lies.findLast((lie) => lie.covers & faceOf(facelet))?.costs[6 * facelet + best[facelet]] ?? 0,
  );
  const forced = mostStrained(strains);
  const misfits = range(lies.length).filter((view) => !lies[view].covers);
  // The view that was left out may be the only one taken after the cube was turned.
  const isOpen = (facelet: number): boolean =>
    !hasOneBit(rivals.possible[facelet]) || (misfits.length > 0 && !isSeen(facelet));
  const open = ranked(facelets.filter(isOpen), (facelet) => (isSeen(facelet) ? 1 + splitBy(facelet, rivals.cubes) : 0));
  const doubts = [...new Set([...forced, ...open])];
  const isExhaustive = assembly.unexplored > cost + MARGIN;
  const uncertain = doubts.length > 0 || isExhaustive ? doubts : facelets;
  const stickers = best.map((colour, facelet) => (isOpen(facelet) && !isSeen(facelet) ? BLANK : colour));
  const isChoice =
    isExhaustive &&
    forced.length === 0 &&
    open.length > 0 &&
    open.every(isSeen) &&
    rivals.cubes.every((cube) => isReal({ size, stickers: cube }));

  const net = lies.find((lie, view) => lie.covers && glimpses[view].faces.length === FACES.length);
  const grip = net ? undoing(net.regrip) : regripsOf(size)[0];
  const held = (values: Uint8Array): Reading["cube"] => ({ size, stickers: regripped(values, grip) });
  return {
    cube: held(stickers),
    uncertain: uncertain.map((facelet) => grip[facelet]),
    candidates: isChoice ? rivals.cubes.map(held) : [],
    missing: FACES.filter((_, face) => !(covers & (1 << face))),
    repeats: repeatsAmong(lies),
    misfits,
    scheme: scheme.name,
    isJumbled: forced.length > JUMBLED * facelets.length || (misfits.length > 1 && !facelets.every(isSeen)),
  };
}

/** None while the strain is bearable. Otherwise the worst, until those that are left hardly matter. */
function mostStrained(strains: readonly number[]): number[] {
  let left = sum(strains);
  if (left <= MOST_STRAIN) return [];
  return ranked(range(strains.length), (facelet) => strains[facelet]).filter((facelet) => {
    const matters = left > MOST_STRAIN / 2;
    left -= strains[facelet];
    return matters;
  });
}

/** How many of the cubes a look at one sticker rules out, at least. */
function splitBy(facelet: number, cubes: readonly Uint8Array[]): number {
  return cubes.length - Math.max(...range(6).map((colour) => cubes.filter((cube) => cube[facelet] === colour).length));
}

function repeatsAmong(lies: readonly Lie[]): [number, number][] {
  return lies.flatMap(({ covers }, later): [number, number][] => {
    const earlier = lies.slice(0, later).findLastIndex((other) => other.covers === covers);
    return hasOneBit(covers) && earlier >= 0 ? [[earlier, later]] : [];
  });
}
