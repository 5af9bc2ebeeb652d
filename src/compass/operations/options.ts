/** The compass's options. Each means the same in every operation that has it. */

import { distinctBy } from "../../core/collections.js";
import type { Label, Language, Worded } from "../../core/language.js";
import type { Option, Suggestion } from "../../core/option.js";
import { textOption } from "../../core/option-kinds.js";
import { ifReadable } from "../../core/problem.js";
import { type CompassText, compassText } from "../../locales/index.js";
import {
  DIRECTIONS,
  type Direction,
  DOTS,
  formatRing,
  GROUPS,
  type Group,
  HOURS,
  type Ring,
  type RingName,
  USUAL_GROUPS,
} from "../model/compass.js";
import { explainGroup, readGroups } from "../notation/groups.js";
import { mayStartEleven, placeAndStep, readRing, ringWordsIn } from "../notation/read-ring.js";

export function labelOf(name: keyof CompassText["options"]): Worded<Label> {
  return (language) => compassText(language).options[name];
}

export function ringOption(ring: RingName): Option<string | undefined> {
  return { ...textOption(labelOf(ring)), prompt: { kind: "text", suggest: suggestRings } };
}

const groupsText = textOption(labelOf("groups"));

/** A list is taken too, since that is how a result gives its groups. */
export const groupsOption: Option<string | undefined> = {
  ...groupsText,
  prompt: { kind: "text", suggest: suggestGroups },
  read: (given, name) => groupsText.read(Array.isArray(given) ? given.join() : given, name),
};

const EVERY_RING: Ring[] = HOURS.toSorted((a, b) => a - b).flatMap((hour) =>
  DOTS.flatMap((dots) => DIRECTIONS.map((direction) => ({ hour, dots, direction }))),
);
const EVERY_THREE_GROUPS: Group[][] = GROUPS.flatMap((a, first) =>
  GROUPS.flatMap((b, second) => (second > first ? GROUPS.slice(second + 1).map((c) => [a, b, c]) : [])),
);
const DIRECTION_WORDS = { cw: ["cw", "clockwise"], ccw: ["ccw", "acw", "anticlockwise", "counterclockwise"] };

// A phone may send a suggestion's name instead of its value, so both read as the same thing.

export function suggestRings(typed: string, language: Language): Suggestion[] {
  return ringsLike(typed).map((ring) => ({ name: compassText(language).report.ring(ring), value: formatRing(ring) }));
}

export function suggestGroups(typed: string, language: Language): Suggestion[] {
  const text = compassText(language);
  return groupsLike(typed).map((groups) => {
    const name = groups.map((group) => explainGroup(group, text)).join(", ");
    return groups.join() === USUAL_GROUPS.join()
      ? { name: text.usualGroups(name), value: "usual" }
      : { name, value: groups.join(" ") };
  });
}

function ringsLike(typed: string): readonly Ring[] {
  const whole = ifReadable(() => readRing(typed, "inner"));
  if (whole) return whole.values;
  const { quantities, directions, unread } = ringWordsIn(typed, "inner");
  const { place, step } = placeAndStep(quantities);
  const direction = directions[0] ?? directionStartingWith(unread);
  // Discord shows 25 of the 48, so before anything is known each hour gets four.
  if (!place && !step && !direction) return EVERY_RING.filter(({ dots }) => dots <= 2);
  const mayBeEleven = quantities.length === 1 && mayStartEleven(typed);
  return EVERY_RING.filter(
    (ring) =>
      (!place || ring.hour === place.value || (mayBeEleven && ring.hour === 11)) &&
      (!step || ring.dots === step.value) &&
      (!direction || ring.direction === direction),
  );
}

/** The direction that a half-typed word can only be. */
function directionStartingWith(start: string): Direction | undefined {
  const fitting = DIRECTIONS.filter((direction) => DIRECTION_WORDS[direction].some((word) => word.startsWith(start)));
  return fitting.length === 1 ? fitting[0] : undefined;
}

function groupsLike(typed: string): (readonly Group[])[] {
  const readings = ifReadable(() => readGroups(typed).values) ?? [];
  const [given = []] = readings;
  const completions = [USUAL_GROUPS, ...EVERY_THREE_GROUPS]
    .filter((groups) => given.every((group) => groups.includes(group)))
    .map((groups) => [...given, ...groups.filter((group) => !given.includes(group))]);
  return distinctBy([...readings, ...completions], (groups) => groups.toSorted().join());
}
