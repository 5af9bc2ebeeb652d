/** A compass as its controls carry it. An id can be well formed and still hold what no compass has. */

import { ringsFrom } from "../../src/compass/model/compass.js";
import { GROUPS, type Group, RINGS, type Ring } from "../../src/compass/model/terms.js";
import { answerCompass, type CompassAnswer } from "../../src/compass/operations/answer.js";
import { unknownControl } from "../controls/packing.js";
import type { EarlierSetup, Setup } from "./controls.js";

export function setupOf(
  rings: readonly Partial<Ring>[],
  groups: readonly Group[] | undefined,
  spoiler: boolean,
  lit: readonly Group[] = [],
): Setup {
  return { rings: rings.map(({ hour, dots, direction }) => ({ hour, dots, direction })), groups, spoiler, lit };
}

/** The state of a control that was posted when a scan had one screenshot. */
export function upToDate<State extends { setup: EarlierSetup }>(state: State): Omit<State, "setup"> & { setup: Setup } {
  const { lit } = state.setup;
  return { ...state, setup: { ...state.setup, lit: lit ? [lit] : [] } };
}

export function isKnown(ring: Partial<Ring>): ring is Ring {
  return Boolean(ring.hour && ring.dots && ring.direction);
}

/** Undefined while a value or the groups are still to be chosen. */
export function answerTo({ rings, groups, lit }: Setup): CompassAnswer | undefined {
  if (!rings.every(isKnown) || groups?.length === 0) return undefined;
  return answerCompass(
    ringsFrom((_, index) => rings[index]),
    groups,
    { lit },
  );
}

/** One to three different groups, from an id or a menu. */
export function checkedGroups(values: readonly string[]): Group[] {
  const groups = values.map((value) => GROUPS.find((group) => group === value) ?? unknownControl());
  const isPossible = groups.length >= 1 && groups.length <= 3 && new Set(groups).size === groups.length;
  return isPossible ? groups : unknownControl();
}

export function checkedSetup(setup: Setup): Setup {
  if (setup.groups?.length) checkedGroups(setup.groups);
  return setup.rings.length === RINGS.length ? setup : unknownControl();
}
