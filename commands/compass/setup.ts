/** A compass as its controls carry it. An id can be well formed and still hold what no compass has. */

import {
  GROUPS,
  type Group,
  RINGS,
  type Ring,
  strayGroup,
  USUAL_GROUPS,
  wholeRings,
} from "../../src/compass/model/compass.js";
import { answerCompass, type CompassAnswer } from "../../src/compass/operations/answer.js";
import { type Line, noteLines } from "../../src/core/report.js";
import type { CompassText } from "../../src/locales/index.js";
import { unknownControl } from "../shared/controls/codec.js";
import type { PostedSetup, Setup } from "./controls.js";

export function setupOf(
  rings: readonly (Partial<Ring> | undefined)[],
  groups: readonly Group[] | undefined,
  spoiler: boolean,
  lit: readonly Group[] = [],
): Setup {
  const values = rings.map(({ hour, dots, direction } = {}) => ({ hour, dots, direction }));
  return { rings: values, groups: groups ?? [], spoiler, lit };
}

/** Undefined while a value or the groups are still to be chosen. */
export function answerTo({ rings, groups, lit }: Setup): CompassAnswer | undefined {
  const whole = wholeRings(rings);
  return whole && groups.length > 0 ? answerCompass({ rings: whole, groups }, lit) : undefined;
}

export function mayBeUsual({ lit }: Setup): boolean {
  return !strayGroup(lit, USUAL_GROUPS);
}

/**
 * An earlier release's message may show an answer for the usual groups without carrying them. A control that shows that
 * answer again uses this, to assume them too and add a note. Any other control asks for the groups.
 */
export function asPosted(posted: PostedSetup, text: CompassText): { setup: Setup; lead: Line[] } {
  const setup = checkedSetup(posted);
  if (posted.groups || !wholeRings(setup.rings)) return { setup, lead: [] };
  return { setup: { ...setup, groups: USUAL_GROUPS }, lead: noteLines([text.notes.groupsAsPosted]) };
}

/** One to three different groups, from an id or a menu. */
export function checkedGroups(values: readonly string[]): Group[] {
  const groups = values.map((value) => GROUPS.find((group) => group === value) ?? unknownControl());
  const isPossible = groups.length >= 1 && groups.length <= 3 && new Set(groups).size === groups.length;
  return isPossible ? groups : unknownControl();
}

export function checkedSetup({ groups = [], ...setup }: PostedSetup): Setup {
  if (groups.length > 0) checkedGroups(groups);
  return setup.rings.length === RINGS.length ? { ...setup, groups } : unknownControl();
}
