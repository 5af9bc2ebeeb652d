import { type Group, RINGS, turnsRing } from "../model/compass.js";

/** Groups as the game's three lamps. */
export function lampsOfAll(groups: readonly Group[]): string {
  return groups.map((group) => RINGS.map((ring) => (turnsRing(group, ring) ? "●" : "○")).join("")).join(" ");
}
