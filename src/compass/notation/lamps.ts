import { turnsRing } from "../model/compass.js";
import { type Group, RINGS } from "../model/terms.js";

/** Groups as the game's three lamps. */
export function lampsOfAll(groups: readonly Group[]): string {
  return groups.map((group) => RINGS.map((ring) => (turnsRing(group, ring) ? "●" : "○")).join("")).join(" ");
}

/** A group as its lamps, and by its name in a language. */
export function explainGroup(group: Group, text: { groups: Record<Group, string> }): string {
  return `${lampsOfAll([group])} ${text.groups[group]}`;
}
