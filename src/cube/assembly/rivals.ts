import { maxBy } from "../../core/collections.js";
import { centreIndex } from "../model/cube.js";
import { regripped, regripsOf } from "../model/regrips.js";
import { FACES } from "../model/terms.js";
import type { Assembly } from "./assemble.js";
import { MARGIN } from "./costs.js";
import { MOST_FILLINGS } from "./fillings.js";
import { possibleColours } from "./matching.js";

/** The cubes that come within the margin of the best one, each held to look as much like it as it can. */
export interface Rivals {
  /** For each facelet, a bit for each colour that one of them has there. */
  readonly possible: Uint8Array;
  /** All of them, the best first; none where they are too many. */
  readonly cubes: readonly Uint8Array[];
}

export function rivalsIn({ fits }: Assembly, size: number): Rivals {
  const [{ cost, fillings, placing }] = fits;
  const ceiling = cost + MARGIN;
  const best = asBits(fillings[0].stickers);
  const weights = weightsOf(placing.covers, size);
  const possible = best.slice();
  const distinct = new Map([[best.join(), best]]);
  let areAllListed = true;
  for (const fit of fits) {
    const near = fit.fillings.filter((filling) => filling.cost <= ceiling).map(({ stickers }) => asBits(stickers));
    const isListed = !fit.isCut || (near.length < fit.fillings.length && fit.fillings.length === MOST_FILLINGS);
    areAllListed &&= isListed && distinct.size <= MOST_FILLINGS;
    const rivals = isListed
      ? near
      : [possibleColours(size, fit.matchings, fit.placing.scheme.colours, ceiling - fit.floor)];
    for (const rival of rivals) {
      const held = heldLike(best, rival, weights, size);
      for (let facelet = 0; facelet < held.length; facelet++) possible[facelet] |= held[facelet];
      if (areAllListed) distinct.set(held.join(), held);
    }
  }
  const cubes = areAllListed && distinct.size <= MOST_FILLINGS ? [...distinct.values()] : [];
  return { possible, cubes: cubes.map((bits) => bits.map(Math.log2)) };
}

function asBits(stickers: Uint8Array): Uint8Array {
  return stickers.map((colour) => 1 << colour);
}

/** A person finds the grip by the fixed centres that were seen, or else by the other stickers that were. */
function weightsOf(covers: number, size: number): number[] {
  const area = size * size;
  const seen = 6 * area;
  return FACES.flatMap((face, index) => {
    const weights = new Array<number>(area).fill(covers & (1 << index) ? seen : 1);
    if (size % 2 === 1) weights[centreIndex(size, face) % area] **= 2;
    return weights;
  });
}

/** Ties go by the stickers, so that one cube is always held the same way. */
function heldLike(best: Uint8Array, rival: Uint8Array, weights: readonly number[], size: number): Uint8Array {
  const regrips = regripsOf(size);
  const likenesses = regrips.map((regrip) => {
    let likeness = 0;
    for (let at = 0; at < rival.length; at++) if (rival[at] === best[regrip[at]]) likeness += weights[regrip[at]];
    return likeness;
  });
  const most = maxBy(likenesses, (likeness) => likeness);
  return regrips
    .filter((_, index) => likenesses[index] === most)
    .map((regrip) => regripped(rival, regrip))
    .sort(Buffer.compare)[0];
}
