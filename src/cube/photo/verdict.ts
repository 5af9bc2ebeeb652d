/** How far the best fit can be trusted, and what to ask. */

import { maxBy, range, ranked, sum } from "../../core/collections.js";
import { type Assembly, limitOf } from "../assembly/assemble.js";
import type { Rivals } from "../assembly/candidates.js";
import { type Costs, hasOneBit, likeliest, MARGIN } from "../assembly/costs.js";
import { type Glimpse, isCovered, type Lie, latestCostsOn } from "../assembly/placement.js";
import { nameOf } from "../assembly/schemes.js";
import { BLANK, type Cube, faceletIndex, faceOf, isFixedCentre, splitBy } from "../model/cube.js";
import { isReal } from "../model/orbits.js";
import { type Regrip, regripped, regripsOf, undoing } from "../model/regrips.js";
import { COLOURS, type Colour, FACES } from "../model/terms.js";
import type { Reading } from "./reading.js";

export interface Attempt {
  readonly size: number;
  readonly glimpses: readonly Glimpse[];
  readonly assembly: Assembly;
  readonly rivals: Rivals;
  readonly mayBeSwapped: boolean;
}

/** Less than a logo costs, since any centre might be a white one under its logo. */
const CLOSE = 2;

export function verdictOn({ size, glimpses, assembly, rivals, mayBeSwapped }: Attempt): Reading {
  const [{ premise, placing, fillings, cost }] = assembly.fits;
  const { lies, covers } = placing;
  const best = fillings[0].stickers;
  const facelets = range(best.length);
  const misfits = range(lies.length).filter((view) => !lies[view].covers);
  const isSeen = (facelet: number): boolean => isCovered(facelet, covers, size);
  const scheme = nameOf(premise.scheme);
  // A view that was left out may be the only one taken after the cube was turned. And five faces of a 2x2x2 check each
  // other so little that with a wrong one among them they often fit some other scheme.
  const trustsForced = misfits.length === 0 && (size > 2 || scheme === "standard");
  const isOpen = (facelet: number): boolean =>
    !hasOneBit(rivals.possible[facelet]) || !(trustsForced || isSeen(facelet) || isFixedCentre(facelet, size));

  const forced = forcedStickers({ size, stickers: best }, lies);
  const open = ranked(facelets.filter(isOpen), (facelet) => (isSeen(facelet) ? splitBy(facelet, rivals.cubes) : -1));
  const suspect = [...forced.map(({ facelet }) => facelet), ...slippedStickers(lies, size)];
  const doubts = [...suspect, ...open];
  const isJumbled = isJumble(forced, size);
  const isExhaustive = assembly.untried > limitOf(assembly.fits);
  const isAllInDoubt = isJumbled || (!isExhaustive && doubts.length === 0);
  const isChoice = isExhaustive && suspect.length === 0 && open.length > 0 && open.every(isSeen);

  const net = lies.find((lie, view) => lie.covers && glimpses[view].faces.length === FACES.length);
  const grip = net ? undoing(net.regrip) : gripAvoiding(doubts, size);
  const held = (stickers: Uint8Array): Cube => ({ size, stickers: regripped(stickers, grip) });
  const candidates = isChoice ? rivals.cubes.map(held) : [];
  return {
    cube: held(best.map((colour, facelet) => (isOpen(facelet) && !isSeen(facelet) ? BLANK : colour))),
    uncertain: [...new Set(isAllInDoubt ? [...doubts, ...facelets] : doubts)].map((facelet) => grip[facelet]),
    candidates: candidates.every(isReal) ? candidates : [],
    missing: FACES.filter((face) => !isSeen(grip.indexOf(faceletIndex(size, face, 0, 0)))),
    unseenCentres: size % 2 === 1 ? unseenCentresIn(assembly) : [],
    repeats: repeatsAmong(lies),
    misfits,
    scheme,
    isJumbled,
    mayBeSwapped,
    cost,
  };
}

/** The colours that no view has in its middle. Rival schemes put them in other places, but agree on which they are. */
function unseenCentresIn({ fits }: Assembly): number[] {
  const likely = fits.filter(({ cost }) => cost <= fits[0].cost + CLOSE);
  const [first, ...others] = likely.map(({ premise, placing }) =>
    premise.scheme.filter((_, face) => !(placing.covers & (1 << face))).sort(),
  );
  return others.every((other) => other.join() === first.join()) ? first : [];
}

/** An even cube is held by its top front right corner, so that one should be certain. */
function gripAvoiding(doubts: readonly number[], size: number): Regrip {
  const regrips = regripsOf(size);
  if (size % 2 === 1) return regrips[0];
  const last = size - 1;
  const corner = [faceletIndex(size, "U", last, last), faceletIndex(size, "F", 0, last), faceletIndex(size, "R", 0, 0)];
  return maxBy(regrips, (regrip) => -doubts.filter((facelet) => corner.includes(regrip[facelet])).length);
}

function repeatsAmong(lies: readonly Lie[]): [number, number][] {
  return lies.flatMap(({ covers }, later): [number, number][] => {
    const earlier = lies.slice(0, later).findLastIndex((other) => other.covers === covers);
    return hasOneBit(covers) && earlier >= 0 ? [[earlier, later]] : [];
  });
}

/** Where a cube goes against what the pixels say. */

interface Strain {
  readonly facelet: number;
  readonly cost: number;
  readonly seen: Colour;
  readonly given: Colour;
}

/** A cube that costs more than this against the pixels was forced. */
const BEARABLE = 5;

/** Glare and fingers can make any sticker look like these. */
const DISGUISES: readonly Colour[] = ["white", "orange"];
const WARM: readonly Colour[] = ["red", "orange", "yellow"];

/** None while the strain is bearable. Otherwise the worst, until the rest hardly matter. A face's latest view counts. */
export function forcedStickers({ size, stickers }: Cube, lies: readonly Lie[]): Strain[] {
  const strains = [...stickers].flatMap((colour, facelet): Strain[] => {
    const costs = latestCostsOn(faceOf(facelet, size), lies);
    if (!costs) return [];
    return [
      { facelet, cost: costs[6 * facelet + colour], seen: COLOURS[likeliest(costs, facelet)], given: COLOURS[colour] },
    ];
  });
  let left = sum(strains.map(({ cost }) => cost));
  if (left <= BEARABLE) return [];
  return ranked(strains, ({ cost }) => cost).filter(({ cost }) => {
    const matters = left > BEARABLE / 2;
    left -= cost;
    return matters;
  });
}

/** Whether half a row of stickers is wrong in ways that no bad light explains. */
export function isJumble(forced: readonly Strain[], size: number): boolean {
  const clashes = forced.filter(
    ({ cost, seen, given }) =>
      cost > MARGIN && !DISGUISES.includes(seen) && !(WARM.includes(seen) && WARM.includes(given)),
  );
  return clashes.length >= Math.max(2, size / 2);
}

/**
 * The facelets of each face with no sticker to be seen along one side, in its latest view. The grid may have slipped
 * off the cube by a row, and what is left of it can fit by chance.
 */
export function slippedStickers(lies: readonly Lie[], size: number): number[] {
  const line = range(size);
  return FACES.flatMap((face, index) => {
    const costs = latestCostsOn(index, lies);
    const sides = [0, size - 1].flatMap((edge) => [
      line.map((along) => faceletIndex(size, face, edge, along)),
      line.map((along) => faceletIndex(size, face, along, edge)),
    ]);
    const hasSlipped = costs && sides.some((side) => side.every((facelet) => saysNothing(costs, facelet)));
    return hasSlipped ? range(size * size).map((at) => faceletIndex(size, face, 0, at)) : [];
  });
}

function saysNothing(costs: Costs, facelet: number): boolean {
  return costs.subarray(6 * facelet, 6 * facelet + 6).every((cost) => cost < MARGIN / 2);
}
