import { distinctBy, maxBy } from "../../core/collections.js";
import { slotsByKind } from "../model/orbits.js";
import { regripped, regripsOf } from "../model/regrips.js";
import { type Assembly, type Fit, limitOf } from "./assemble.js";
import { hasOneBit } from "./costs.js";
import { MOST_FILLINGS } from "./fillings.js";
import { possibleColours } from "./matching.js";
import { isCovered } from "./placement.js";

/** The cubes that come within the margin of the best one, each turned to look as much like it as it can. */
export interface Candidates {
  /** For each facelet, a bit for each colour that one of them has there. */
  readonly possible: Uint8Array;
  /** All of them, the best first; none where they are too many. */
  readonly cubes: readonly Uint8Array[];
}

const MOST_CUBES = 64;
/** For lining up two cubes: matching the landmark matters most, then the stickers that were seen, then the rest. */
const WEIGHTS = { landmark: 1e6, seen: 1e3, unseen: 1 };

export function candidatesIn({ fits }: Assembly, size: number): Candidates {
  const limit = limitOf(fits);
  const lists = fits.map((fit) => cubesWithin(fit, limit));
  const isListed = lists.every(Boolean) && lists.flat().length <= 4 * MOST_CUBES;
  const looks = fits.flatMap(({ matchings, hypothesis, floor }, index) => {
    const list = lists[index];
    return list && (isListed || list.length === 1)
      ? list.map(asBits)
      : [possibleColours(size, matchings, hypothesis.scheme, limit - floor)];
  });
  const best = asBits(fits[0].fillings[0].stickers);
  const alignments = weightingsOf(fits[0].arrangement.covers, size).map((weights) => {
    const held = looks.map((look) => heldLike(best, look, weights, size));
    return { held, possible: best.map((own, facelet) => held.reduce((bits, look) => bits | look[facelet], own)) };
  });
  const { held, possible } = maxBy(alignments, (alignment) => alignment.possible.filter(hasOneBit).length);
  const cubes = isListed ? distinctBy([best, ...held], String) : [];
  return { possible, cubes: cubes.length <= MOST_CUBES ? cubes.map((bits) => bits.map(Math.log2)) : [] };
}

/** The fit's cubes within the limit, or undefined if its list was cut short and may lack some. */
function cubesWithin({ fillings, floor, isCut }: Fit, limit: number): Uint8Array[] | undefined {
  const near = fillings.filter(({ cost }) => floor + cost <= limit).map(({ stickers }) => stickers);
  return !isCut || (near.length < fillings.length && fillings.length === MOST_FILLINGS) ? near : undefined;
}

function asBits(stickers: Uint8Array): Uint8Array {
  return stickers.map((colour) => 1 << colour);
}

/** A person finds the grip by a landmark that was seen: the fixed centres, or else any one corner. */
function weightingsOf(covers: number, size: number): Float64Array[] {
  const isSeen = (facelet: number): boolean => isCovered(facelet, covers, size);
  const slotsOf = slotsByKind(size);
  const landmarks =
    size % 2 === 1
      ? [slotsOf("fixed").flat().filter(isSeen)]
      : slotsOf("corners").filter((corner) => corner.every(isSeen));
  return (landmarks.length > 0 ? landmarks : [[]]).map((landmark: readonly number[]) =>
    new Float64Array(6 * size * size).map(
      (_, at) => WEIGHTS[landmark.includes(at) ? "landmark" : isSeen(at) ? "seen" : "unseen"],
    ),
  );
}

/** Ties are broken by comparing stickers, so that equal cubes end in the same grip and can be merged. */
function heldLike(best: Uint8Array, candidate: Uint8Array, weights: Float64Array, size: number): Uint8Array {
  const regrips = regripsOf(size);
  const likenesses = regrips.map((regrip) => {
    let likeness = 0;
    for (let at = 0; at < candidate.length; at++)
      if (candidate[at] === best[regrip[at]]) likeness += weights[regrip[at]];
    return likeness;
  });
  const most = Math.max(...likenesses);
  return regrips
    .filter((_, index) => likenesses[index] === most)
    .map((regrip) => regripped(candidate, regrip))
    .sort(Buffer.compare)[0];
}
