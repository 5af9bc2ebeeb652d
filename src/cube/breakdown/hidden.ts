/**
 * One turn may end a stage and start the next, as `R2` does for `R` and `R`, so that the cube never rests between them.
 * That turn goes to the first stage.
 */

import { PAIRS } from "../cases/layers.js";
import { type Footing, footingOf, sharedWith, turnsAt } from "./first-layers.js";
import { View } from "./frames.js";
import { hasTopFace } from "./last-layer.js";
import { type Moment, otherStops, type Timeline } from "./moments.js";
import { SHORTEST } from "./split.js";

/** With less than an algorithm after it, the two stages were solved as one. */
export function hiddenBetween(
  from: Moment,
  to: View,
  timeline: Timeline,
  holds: (view: View) => boolean,
): View | undefined {
  return timeline.moments
    .slice(from.turns + SHORTEST.insertion, Math.max(to.moment.turns - SHORTEST.algorithm + 2, 0))
    .flatMap((moment) => otherStops(timeline, moment))
    .map((moment) => new View(moment, to.frame))
    .find(holds);
}

export function withHiddenGains(gains: readonly Footing[], timeline: Timeline): Footing[] {
  return gains.flatMap((gain, index) => {
    if (index === 0) return [gain];
    const previous = gains[index - 1];
    const hidden = hiddenBetween(previous.view.moment, gain.view, timeline, (view) => isShortOf(gain, previous, view));
    const footing = hidden && footingOf(hidden);
    if (footing?.pairs === gain.pairs) return [footing];
    return [...(footing ? [footing] : []), beforeItsTrigger(gain, footing ?? previous, timeline)];
  });
}

/** Whether there is a stage's end here: a pair before another, or the last pair before its OLL. */
function isShortOf(gain: Footing, previous: Footing, view: View): boolean {
  const pairs = pairsKept(view, gain);
  const isBeforeOll = pairs === PAIRS.length && hasTopFace(gain.view) && !hasTopFace(view);
  return pairs > previous.pairs && (pairs < gain.pairs || isBeforeOll);
}

/** In `R' U' R2 U' R'` the pair is in halfway through `R2`, and `R U' R'` is for the next one. */
function beforeItsTrigger(gain: Footing, previous: Footing, timeline: Timeline): Footing {
  const turns = turnsAt(gain) - SHORTEST.insertion + 1;
  if (gain.pairs === PAIRS.length || turns - turnsAt(previous) < SHORTEST.insertion) return gain;
  const moment = timeline.moments[turns];
  const stops = timeline.solution[moment.made - 1].turns === 2 ? otherStops(timeline, moment) : [];
  const view = stops
    .map((stop) => new View(stop, gain.view.frame))
    .find((stop) => pairsKept(stop, gain) === gain.pairs);
  return (view && footingOf(view)) ?? gain;
}

function pairsKept(view: View, later: Footing): number {
  const footing = footingOf(view);
  return footing?.isLinedUp ? sharedWith(footing, later).edges.length : 0;
}
