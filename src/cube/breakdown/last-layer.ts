/** The last layer of a 2x2x2 or 3x3x3, among the moments at which all below it is whole. */

import { distinctBy } from "../../core/collections.js";
import { BOTTOM_CORNERS, TOP_CORNERS, TOP_EDGES, TOP_LAYER } from "../cases/layers.js";
import { isSolved } from "../model/cube.js";
import { type Checkpoint, SHORTEST, type SplitName } from "./split.js";
import type { Moment, View } from "./timeline.js";

function faceUp(view: View, slots: readonly number[]): boolean {
  return view.areFacing(slots, "U", view.rotationOf(BOTTOM_CORNERS[0]));
}

const hasEdges = (view: View): boolean => view.moment.cube.size === 3;

export const hasTopCross = (view: View): boolean => !hasEdges(view) || faceUp(view, TOP_EDGES);
export const hasTopFace = (view: View): boolean => hasTopCross(view) && faceUp(view, TOP_CORNERS);
/** These hold whichever way the top is turned. */
export const hasTopCorners = (view: View): boolean => view.areJoined(TOP_CORNERS);
const hasTopEdges = (view: View): boolean => !hasEdges(view) || view.areJoined(TOP_EDGES);
export const isPermuted = (view: View): boolean => view.areJoined(TOP_LAYER);

export function endOf(moments: readonly Moment[]): Moment | undefined {
  return moments.slice(-1).find(({ cube }) => isSolved(cube));
}

/** Beginners learn these in several orders, so they are taken as they come. */
const BEGINNERS_STEPS: readonly (readonly [SplitName, (view: View) => boolean])[] = [
  ["top-cross", hasTopCross],
  ["top-face", hasTopFace],
  ["top-corners", hasTopCorners],
  ["top-edges", hasTopEdges],
];

/** A permutation counts only once it holds to the end. The last step includes the final turn of the top. */
export function beginnersLastLayer(whole: readonly View[], end: Moment | undefined): Checkpoint[] {
  const start = whole[0].moment;
  // An algorithm for a later step may undo an earlier one for a while, as two Sunes do.
  const rests = whole.filter(
    (view, index) => index === 0 || view.moment.turns - whole[index - 1].moment.turns >= SHORTEST.algorithm,
  );
  const steps = BEGINNERS_STEPS.map(([name, holds]) => {
    const isLasting = name === "top-edges" || name === "top-corners";
    const since = isLasting ? rests.findLastIndex((view) => !holds(view)) + 1 : rests.findIndex(holds);
    return { name, at: rests[since]?.moment };
  }).filter(({ at }) => at !== start);
  // Steps that are done together go by the first one's name, but a whole face includes its cross.
  const face = steps.find(({ name }) => name === "top-face");
  const named = steps.filter(({ name, at }) => name !== "top-cross" || at !== face?.at);
  const done = distinctBy(named, ({ at }) => at?.turns ?? 0)
    .filter(({ at }) => at)
    .sort((a, b) => (a.at?.turns ?? 0) - (b.at?.turns ?? 0));
  if (!end) return [...done, { name: steps.find(({ at }) => !at)?.name ?? "top-corners", at: undefined }];
  return done.length > 0 ? done.with(-1, { ...done[done.length - 1], at: end }) : [{ name: "top-corners", at: end }];
}
