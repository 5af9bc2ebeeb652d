/** Where a big cube's centres and edges lie, and where steps take them. */

import { faceletIndex, permutationsFor } from "../model/cube.js";
import { regripsOf } from "../model/regrips.js";
import type { Face } from "../model/terms.js";
import type { Step } from "./steps.js";

/** Every kind of centre and of wing has a place for each way of holding the cube. */
export const PLACES = 24;

/** The facelets that are like one of a face. Lists for neighbouring facelets run side by side. */
export function placesLike(size: number, row: number, column: number, face: Face = "U"): number[] {
  return regripsOf(size).map((regrip) => regrip[faceletIndex(size, face, row, column)]);
}

/** The place that a step takes each place's piece to. */
export function targetsOf(size: number, places: readonly number[], step: Step): Uint16Array {
  const sources = step.map(permutationsFor(size));
  const targets = new Uint16Array(places.length);
  places.forEach((facelet, target) => {
    targets[places.indexOf(sources.reduceRight((from, source) => source[from], facelet))] = target;
  });
  return targets;
}
