/** The cross and the pairs of a 3x3x3. */

import { maxBy, range } from "../../core/collections.js";
import { BOTTOM_CORNERS, CROSS_EDGES, MIDDLE_EDGES, PAIRS } from "../cases/layers.js";
import { SHORTEST } from "./split.js";
import type { View } from "./timeline.js";

/** A moment at which the cross is solved, with the pairs beside it. Its lists hold indices into PAIRS. */
export interface CrossState {
  readonly view: View;
  /** False while the bottom is turned away from the centres, as for a keyhole or pseudo-slotting. */
  readonly isLinedUp: boolean;
  /** The corners that match the cross, and the edges that match the centres. */
  readonly corners: readonly number[];
  readonly edges: readonly number[];
  /** How many pairs are in. While the bottom is turned, any solved corner and any solved edge count as one. */
  readonly pairs: number;
}

export function crossStateOf(view: View): CrossState | undefined {
  const { centres } = view.moment;
  if (!(view.areJoined(CROSS_EDGES) && view.areFacing(CROSS_EDGES, "D", centres))) return undefined;
  const cross = view.rotationOf(CROSS_EDGES[0]);
  const corners = range(PAIRS.length).filter((pair) => view.rotationOf(BOTTOM_CORNERS[pair]) === cross);
  const edges = range(PAIRS.length).filter((pair) => view.rotationOf(MIDDLE_EDGES[pair]) === centres);
  const isLinedUp = cross === centres;
  const pairs = isLinedUp ? wholePairs({ corners, edges }).length : Math.min(corners.length, edges.length);
  return { view, isLinedUp, corners, edges, pairs };
}

function wholePairs({ corners, edges }: Pick<CrossState, "corners" | "edges">): number[] {
  return corners.filter((pair) => edges.includes(pair));
}

export function turnsAt({ view }: CrossState): number {
  return view.moment.turns;
}

/** The pieces that make a state's pairs, and that another one has too. */
export function sharedWith(state: CrossState, other: CrossState): Pick<CrossState, "corners" | "edges"> {
  const whole = wholePairs(state);
  const { corners, edges } = state.isLinedUp ? { corners: whole, edges: whole } : state;
  return {
    corners: corners.filter((pair) => other.corners.includes(pair)),
    edges: edges.filter((pair) => other.edges.includes(pair)),
  };
}

function isKeptBy(state: CrossState, later: CrossState): boolean {
  const { corners, edges } = sharedWith(state, later);
  return Math.min(corners.length, edges.length) >= state.pairs;
}

/** The ends of the stages: where the cross is finished, and then each gain in pairs that is kept. */
export function gainsAmong(states: readonly CrossState[]): CrossState[] {
  // A turn of the bottom alone gains no pair, unless it lines the cross up.
  const arcandidates = states.filter(
    (state, index) => state.isLinedUp || index === 0 || turnsAt(states[index - 1]) < turnsAt(state) - 1,
  );
  const gains = [maxBy(arcandidates, ({ pairs }) => pairs)];
  for (let gain = gainBefore(gains[0], arcandidates); gain; gain = gainBefore(gain, arcandidates)) gains.unshift(gain);
  return linedUp(gains[0] === states[0] ? gains : [states[0], ...gains], states);
}

/** The earlier gain that is kept longest. A pair that the next trigger takes out again doesn't count. */
function gainBefore(gain: CrossState, states: readonly CrossState[]): CrossState | undefined {
  const earlier = states.slice(0, states.indexOf(gain));
  const lasting = earlier.flatMap((state, index) => {
    if (state.pairs === 0 || state.pairs >= gain.pairs || !isKeptBy(state, gain)) return [];
    const undoing = earlier.find((later, at) => at > index && !isKeptBy(state, later));
    const stay = turnsAt(undoing ?? gain) - turnsAt(state);
    return undoing && stay <= SHORTEST.insertion + 1 ? [] : [{ state, stay }];
  });
  const most = Math.max(...lasting.map(({ state }) => state.pairs));
  const candidates = lasting.filter(({ state }) => state.pairs === most);
  return candidates.length > 0 ? maxBy(candidates, ({ stay }) => stay).state : undefined;
}

/** A stage that leaves the bottom turned ends once that is lined up. If a pair goes in first, the cross includes it. */
function linedUp(gains: readonly CrossState[], states: readonly CrossState[]): CrossState[] {
  const moved = gains.map((gain, index) => {
    const fixed = states.find((later) => later.isLinedUp && turnsAt(later) >= turnsAt(gain));
    if (!fixed) return gain;
    const isInTime = gains.slice(index + (index === 0 ? 2 : 1)).every((next) => turnsAt(fixed) < turnsAt(next));
    const isLast = index > 0 && index === gains.length - 1;
    return isInTime && !(isLast && turnsAt(fixed) - turnsAt(gain) >= SHORTEST.insertion) ? fixed : gain;
  });
  return moved.filter((gain, index) => index === 0 || turnsAt(gain) > turnsAt(moved[index - 1]));
}
