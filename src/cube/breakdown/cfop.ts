/** A 3x3x3 that starts with a cross: CFOP, or a beginner's layers. */

import { maxBy, range, sum } from "../../core/collections.js";
import { BOTTOM_CORNERS, BOTTOM_LAYER, CROSS_EDGES, LOWER_LAYERS, MIDDLE_EDGES, PAIRS } from "../cases/layers.js";
import { beginnersLastLayer, endOf, hasTopCorners, hasTopCross, hasTopFace, isPermuted } from "./last-layer.js";
import { type Checkpoint, SHORTEST, type Split, workedStages } from "./split.js";
import { bottomFrames, type Moment, otherStops, type Timeline, View, viewsOf } from "./timeline.js";

/** A cross with several pairs is planned in inspection. One that takes longer is a by-product of another method. */
const LONGEST_PLANNED = 14;

export function splitByCross(timeline: Timeline): Split | undefined {
  const { moments } = timeline;
  const byColour = bottomFrames().map((frame) => viewsOf(moments, frame).flatMap((view) => crossStateOf(view) ?? []));
  const states = maxBy(byColour, (each) => sum(each.map(({ pairs }) => pairs + 1)));
  if (states.length === 0) return undefined;

  const gains = withHiddenGains(gainsAmong(states), timeline);
  const { frame } = states[0].view;
  const whole = [...gains.slice(-1), ...states.filter((later) => turnsAt(later) > turnsAt(gains[gains.length - 1]))]
    .filter(({ pairs }) => pairs === PAIRS.length)
    .map(({ view }) => view);
  const layer = states.find(({ corners }) => corners.length === PAIRS.length);
  const [cross, ...pairs] = pairCheckpoints(gains);
  const split: Split =
    layer && isBuiltAlone(layer, states, gains)
      ? { method: "beginner", frame, checkpoints: [cross, ...byLayers(layer, whole, moments)] }
      : { method: "cfop", frame, checkpoints: [cross, ...pairs, ...ollAndPll(whole, timeline)] };
  return isDeliberate(split.checkpoints, moments) ? split : undefined;
}

/** Whether the bottom corners went in without their edges. An edge or two may be in place by luck. */
function isBuiltAlone(layer: CrossState, states: readonly CrossState[], gains: readonly CrossState[]): boolean {
  const before = states.slice(0, states.indexOf(layer) + 1);
  const wasAhead = before.some(({ isLinedUp, corners, pairs }) => isLinedUp && corners.length >= 3 && pairs <= 1);
  const endsInPair = layer.pairs > 1 && gains.includes(layer);
  return wasAhead && !endsInPair && before.every(({ isLinedUp, pairs }) => !isLinedUp || pairs <= 2);
}

/** Any solution passes a cross near its end. One by this method has it early, and then several real stages. */
function isDeliberate(checkpoints: readonly Checkpoint[], moments: readonly Moment[]): boolean {
  const [{ at, pairs = [] }] = checkpoints;
  const turns = at?.turns ?? 0;
  const worked = workedStages(checkpoints);
  if (!endOf(moments) && pairs.length <= 1 && turns > 0 && turns <= LONGEST_PLANNED) return true;
  if (turns === 0) return worked >= 2;
  const isEarly = pairs.length <= 1 || turns <= LONGEST_PLANNED;
  return isEarly && 2 * turns < moments.length && worked >= Math.max(pairs.length, 2);
}

function pairCheckpoints(gains: readonly CrossState[]): Checkpoint[] {
  const kept = gains.map((gain, index) => sharedWith(gain, gains[index + 1] ?? gain));
  return kept.map(({ corners, edges }, index): Checkpoint => {
    const before = kept[index - 1]?.edges ?? [];
    const count =
      Math.min(corners.length, edges.length) - Math.min(kept[index - 1]?.corners.length ?? 0, before.length);
    return {
      name: index === 0 ? "cross" : "pair",
      at: gains[index].view.moment,
      built: [
        ...CROSS_EDGES,
        ...corners.map((pair) => BOTTOM_CORNERS[pair]),
        ...edges.map((pair) => MIDDLE_EDGES[pair]),
      ],
      pairs: edges.filter((pair) => !before.includes(pair)).slice(0, count),
    };
  });
}

/** `whole` holds the moments at which the first two layers are solved. */
function ollAndPll(whole: readonly View[], timeline: Timeline): Checkpoint[] {
  if (whole.length === 0) return [{ name: "pair", at: undefined }];
  const [start] = whole;
  const seen = whole.find(hasTopFace);
  const isOriented = (view: View): boolean => crossStateOf(view)?.pairs === PAIRS.length && hasTopFace(view);
  const oriented = (seen && hiddenBetween(start.moment, seen, timeline, isOriented)) ?? seen;
  const passes = (from: View, halfway: (view: View) => boolean, goal: (view: View) => boolean): boolean =>
    !halfway(from) && whole.some((view) => view.moment.turns > from.moment.turns && halfway(view) && !goal(view));
  const oll: Checkpoint = { name: "oll", at: oriented?.moment, isTwoLook: passes(start, hasTopCross, hasTopFace) };
  if (!oriented) return [oll];
  const isTwoLook = passes(oriented, (view) => hasTopFace(view) && hasTopCorners(view), isPermuted);
  return [oll, { name: "pll", at: endOf(timeline.moments), isTwoLook }];
}

function byLayers(layer: CrossState, whole: readonly View[], moments: readonly Moment[]): Checkpoint[] {
  return [
    { name: "layer", at: layer.view.moment, built: BOTTOM_LAYER },
    { name: "middle-layer", at: whole[0]?.moment, built: LOWER_LAYERS },
    ...(whole.length > 0 ? beginnersLastLayer(whole, endOf(moments)) : []),
  ];
}

/**
 * Finds a stage's end that is hidden inside a turn: `R2` may be one `R` that ends a stage and one that starts the next.
 * That turn goes to the first stage. With less than an algorithm after it, the two stages count as solved at once.
 */
function hiddenBetween(from: Moment, to: View, timeline: Timeline, holds: (view: View) => boolean): View | undefined {
  return timeline.moments
    .slice(from.turns + SHORTEST.insertion, Math.max(to.moment.turns - SHORTEST.algorithm + 2, 0))
    .flatMap((moment) => otherStops(timeline, moment))
    .map((moment) => new View(moment, to.frame))
    .find(holds);
}

function withHiddenGains(gains: readonly CrossState[], timeline: Timeline): CrossState[] {
  return gains.flatMap((gain, index) => {
    if (index === 0) return [gain];
    const previous = gains[index - 1];
    const hidden = hiddenBetween(previous.view.moment, gain.view, timeline, (view) => endsStage(gain, previous, view));
    const state = hidden && crossStateOf(hidden);
    if (state?.pairs === gain.pairs) return [state];
    return [...(state ? [state] : []), beforeItsTrigger(gain, state ?? previous, timeline)];
  });
}

/** Whether a stage ends at `view`, before `gain`: it has fewer pairs, or has all four with the OLL still to do. */
function endsStage(gain: CrossState, previous: CrossState, view: View): boolean {
  const pairs = pairsKept(view, gain);
  const isBeforeOll = pairs === PAIRS.length && hasTopFace(gain.view) && !hasTopFace(view);
  return pairs > previous.pairs && (pairs < gain.pairs || isBeforeOll);
}

/** In `R' U' R2 U' R'` the pair is in halfway through `R2`, and `R U' R'` is for the next one. */
function beforeItsTrigger(gain: CrossState, previous: CrossState, timeline: Timeline): CrossState {
  const turns = turnsAt(gain) - SHORTEST.insertion + 1;
  if (gain.pairs === PAIRS.length || turns - turnsAt(previous) < SHORTEST.insertion) return gain;
  const moment = timeline.moments[turns];
  const stops = timeline.solution[moment.made - 1].turns === 2 ? otherStops(timeline, moment) : [];
  const view = stops
    .map((stop) => new View(stop, gain.view.frame))
    .find((stop) => pairsKept(stop, gain) === gain.pairs);
  return (view && crossStateOf(view)) ?? gain;
}

function pairsKept(view: View, later: CrossState): number {
  const state = crossStateOf(view);
  return state?.isLinedUp ? sharedWith(state, later).edges.length : 0;
}

/* The cross and the pairs of a 3x3x3. */

/** A moment at which the cross is solved, with the pairs beside it. Its lists hold indices into PAIRS. */
interface CrossState {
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

function turnsAt({ view }: CrossState): number {
  return view.moment.turns;
}

/** The pieces that make a state's pairs, and that another one has too. */
function sharedWith(state: CrossState, other: CrossState): Pick<CrossState, "corners" | "edges"> {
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
function gainsAmong(states: readonly CrossState[]): CrossState[] {
  // A turn of the bottom alone gains no pair, unless it lines the cross up.
  const possible = states.filter(
    (state, index) => state.isLinedUp || index === 0 || turnsAt(states[index - 1]) < turnsAt(state) - 1,
  );
  const gains = [maxBy(possible, ({ pairs }) => pairs)];
  for (let gain = gainBefore(gains[0], possible); gain; gain = gainBefore(gain, possible)) gains.unshift(gain);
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
