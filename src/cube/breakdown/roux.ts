/** Roux: a block on the left, one on the right, the top corners, and the last six edges. */

import { maxBy } from "../../core/collections.js";
import { PAIRS } from "../cases/layers.js";
import { slotNamed } from "../model/pieces.js";
import { crossStateOf } from "./cfop.js";
import { endOf, hasTopCorners } from "./last-layer.js";
import { type Checkpoint, SHORTEST, type Split, workedStages } from "./split.js";
import { allFrames, type Timeline, type View, viewsOf } from "./timeline.js";

const FIRST_BLOCK = ["DL", "FL", "BL", "DFL", "DBL"].map(slotNamed);
const BLOCKS = [...FIRST_BLOCK, ...["DR", "FR", "BR", "DFR", "DBR"].map(slotNamed)];
const TOP_CORNER = slotNamed("UFR");

function has(view: View, block: readonly number[]): boolean {
  return view.areJoined(block) && view.areFacing(block, "L", view.moment.centres);
}

export function splitByBlocks({ moments }: Timeline): Split | undefined {
  const candidates = allFrames().flatMap((frame) => {
    const views = viewsOf(moments, frame);
    const first = views.find((view) => has(view, FIRST_BLOCK));
    return first ? [{ views, first, second: views.find((view) => has(view, BLOCKS)) }] : [];
  });
  const turnsAt = (view: View | undefined): number => view?.moment.turns ?? moments.length;
  if (candidates.length === 0) return undefined;
  const { views, first, second } = maxBy(candidates, (each) => -turnsAt(each.second) - turnsAt(each.first));
  if (!second) return undefined;

  const later = views.slice(turnsAt(second));
  const corners = later.find(
    (view) => has(view, BLOCKS) && hasTopCorners(view) && view.areFacing([TOP_CORNER], "U", view.rotationOf(BLOCKS[0])),
  );
  const end = endOf(moments);
  const checkpoints: Checkpoint[] = [
    { name: "block", at: first.moment, built: FIRST_BLOCK },
    { name: "second-block", at: second.moment, built: BLOCKS },
    { name: "cmll", at: corners?.moment },
    { name: "lse", at: end },
  ];
  // Other methods finish both blocks too, but the edges between them at about the same time.
  const hasTwoLayers = later.slice(0, SHORTEST.algorithm).some((view) => crossStateOf(view)?.pairs === PAIRS.length);
  const isEarly = 2 * turnsAt(first) < moments.length;
  const isDeliberate = !hasTwoLayers && isEarly && workedStages(checkpoints) >= (end ? 2 : 1);
  return isDeliberate ? { method: "roux", frame: first.frame, checkpoints } : undefined;
}
