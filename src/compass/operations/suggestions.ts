import { distinctBy } from "../../core/collections.js";
import type { Language } from "../../core/language.js";
import type { Suggestion } from "../../core/option.js";
import { ifReadable } from "../../core/problem.js";
import { plainText } from "../../core/typed-text.js";
import { formatRing, USUAL_GROUPS } from "../model/compass.js";
import { DIRECTIONS, DOTS, GROUPS, type Group, HOURS, type Ring } from "../model/terms.js";
import { readGroups } from "../notation/read-groups.js";
import { readRing } from "../notation/read-ring.js";
import { compassText, explainGroup } from "../text/index.js";

const EVERY_RING: Ring[] = HOURS.toSorted((a, b) => a - b).flatMap((hour) =>
  DOTS.flatMap((dots) => DIRECTIONS.map((direction) => ({ hour, dots, direction }))),
);
const EVERY_THREE_GROUPS: Group[][] = GROUPS.flatMap((a, first) =>
  GROUPS.flatMap((b, second) => (second > first ? GROUPS.slice(second + 1).map((c) => [a, b, c]) : [])),
);

// A phone may send a suggestion's name instead of its value, so both read as the same thing.

export function suggestRings(typed: string, language: Language): Suggestion[] {
  return ringsLike(typed).map((ring) => ({ name: compassText(language).report.ring(ring), value: formatRing(ring) }));
}

export function suggestGroups(typed: string, language: Language): Suggestion[] {
  return groupsLike(typed).map((groups) => ({
    name: groups.map((group) => explainGroup(group, compassText(language))).join(", "),
    value: groups.join(" "),
  }));
}

function ringsLike(typed: string): Ring[] {
  const whole = ifReadable(() => readRing(typed, "inner"));
  if (whole) return [whole];
  const [hour = "", dots] = plainText(typed).match(/\d+/g) ?? [];
  const hourMatches = (ring: Ring): boolean => (dots ? `${ring.hour}` === hour : `${ring.hour}`.startsWith(hour));
  return EVERY_RING.filter((ring) => hourMatches(ring) && (!dots || `${ring.dots}` === dots));
}

function groupsLike(typed: string): (readonly Group[])[] {
  const given = ifReadable(() => readGroups(typed)) ?? [];
  const completions = [USUAL_GROUPS, ...EVERY_THREE_GROUPS]
    .filter((groups) => given.every((group) => groups.includes(group)))
    .map((groups) => [...given, ...groups.filter((group) => !given.includes(group))]);
  return distinctBy(given.length > 0 ? [given, ...completions] : completions, (groups) => groups.toSorted().join());
}
