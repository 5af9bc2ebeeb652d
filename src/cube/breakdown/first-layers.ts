/** The cross and the pairs of a 3x3x3. */

import { maxBy, range } from "../../core/collections.js";
import { BOTTOM_CORNERS, CROSS_EDGES, MIDDLE_EDGES, PAIRS } from "../cases/layers.js";
import { SHORTEST } from "./split.js";
import type { View } from "./timeline.js";

/** A moment at which the cross is whole. Its lists hold places in PAIRS. */
export interface Footing {
  readonly view: View;
  /** Otherwise the bottom is turned, as for a keyhole or pseudo-slotting. */
  readonly isLinedUp: boolean;
  /** The corners that match the cross, and the edges that match the centres. */
  readonly corners: readonly number[];
  readonly edges: readonly number[];
  /** While the bottom is turned, a corner makes a pair with any edge. */
  readonly pairs: number;
}

export function footingOf(view: View): Footing | undefined {
  const { core } = view.moment;
  if (!(view.areJoined(CROSS_EDGES) && view.areFacing(CROSS_EDGES, "D", core))) return undefined;
  const cross = view.attitudeOf(CROSS_EDGES[0]);
  const corners = range(PAIRS.length).filter((pair) => view.attitudeOf(BOTTOM_CORNERS[pair]) === cross);
  const edges = range(PAIRS.length).filter((pair) => view.attitudeOf(MIDDLE_EDGES[pair]) === core);
  const isLinedUp = cross === core;
  const pairs = isLinedUp ? wholePairs({ corners, edges }).length : Math.min(corners.length, edges.length);
  return { view, isLinedUp, corners, edges, pairs };
}

function wholePairs({ corners, edges }: Pick<Footing, "corners" | "edges">): number[] {
  return corners.filter((pair) => edges.includes(pair));
}

export function turnsAt({ view }: Footing): number {
  return view.moment.turns;
}

/** The pieces that make a footing's pairs, and that another one has too. */
export function sharedWith(footing: Footing, other: Footing): Pick<Footing, "corners" | "edges"> {
  const whole = wholePairs(footing);
  const { corners, edges } = footing.isLinedUp ? { corners: whole, edges: whole } : footing;
  return {
    corners: corners.filter((pair) => other.corners.includes(pair)),
    edges: edges.filter((pair) => other.edges.includes(pair)),
  };
}

function isKeptBy(footing: Footing, later: Footing): boolean {
  const { corners, edges } = sharedWith(footing, later);
  return Math.min(corners.length, edges.length) >= footing.pairs;
}

/** Where the cross is finished, and then each gain in pairs that lasts. */
export function gainsAmong(footings: readonly Footing[]): Footing[] {
  // Turning the bottom pairs no pieces up, unless they then match.
  const arrivals = footings.filter(
    (footing, index) => footing.isLinedUp || index === 0 || turnsAt(footings[index - 1]) < turnsAt(footing) - 1,
  );
  const gains = [maxBy(arrivals, ({ pairs }) => pairs)];
  for (let gain = gainBefore(gains[0], arrivals); gain; gain = gainBefore(gain, arrivals)) gains.unshift(gain);
  return linedUp(gains[0] === footings[0] ? gains : [footings[0], ...gains], footings);
}

/** A pair that the next trigger takes out again was only passing through. Of rivals, the one that stays longest wins. */
function gainBefore(gain: Footing, footings: readonly Footing[]): Footing | undefined {
  const earlier = footings.slice(0, footings.indexOf(gain));
  const lasting = earlier.flatMap((footing, index) => {
    if (footing.pairs === 0 || footing.pairs >= gain.pairs || !isKeptBy(footing, gain)) return [];
    const undoing = earlier.find((later, at) => at > index && !isKeptBy(footing, later));
    const stay = turnsAt(undoing ?? gain) - turnsAt(footing);
    return undoing && stay <= SHORTEST.insertion + 1 ? [] : [{ footing, stay }];
  });
  const most = Math.max(...lasting.map(({ footing }) => footing.pairs));
  const rivals = lasting.filter(({ footing }) => footing.pairs === most);
  return rivals.length > 0 ? maxBy(rivals, ({ stay }) => stay).footing : undefined;
}

/** Lining the bottom up belongs to the stage that left it turned. A cross that waits for one pair is an extended one. */
function linedUp(gains: readonly Footing[], footings: readonly Footing[]): Footing[] {
  const moved = gains.map((gain, index) => {
    const fixed = footings.find((later) => later.isLinedUp && turnsAt(later) >= turnsAt(gain));
    if (!fixed) return gain;
    const isInTime = gains.slice(index + (index === 0 ? 2 : 1)).every((next) => turnsAt(fixed) < turnsAt(next));
    const isLast = index > 0 && index === gains.length - 1;
    return isInTime && !(isLast && turnsAt(fixed) - turnsAt(gain) >= SHORTEST.insertion) ? fixed : gain;
  });
  return moved.filter((gain, index) => index === 0 || turnsAt(gain) > turnsAt(moved[index - 1]));
}
