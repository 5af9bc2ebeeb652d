import type { Group, Ring, RingName } from "../model/compass.js";

/** What can be meant in several ways: a sign or an arrow, an angle's zero, the numbers' order, the notation, the groups. */
export type Unclear = "sign" | "arrow" | "angle" | "order" | "hksr" | "groups";

export interface Ambiguous {
  readonly what: Unclear;
  readonly found: string;
}

/** All that a text can mean, the most literal first, and why that is more than one thing. */
export interface Readings<Value> {
  readonly values: readonly Value[];
  readonly causes: readonly Ambiguous[];
}

export function onlyReading<Value>(value: Value): Readings<Value> {
  return { values: [value], causes: [] };
}

/** Every choice of one reading of each part. Parts are usually written alike, so choices that match come first. */
export function allChoices<Value>(parts: readonly Readings<Value>[]): Readings<Value[]> {
  const choices = parts.reduce<number[][]>(
    (sofar, { values }) => sofar.flatMap((choice) => values.map((_, index) => [...choice, index])),
    [[]],
  );
  const variety = (choice: number[]): number => new Set(choice.filter((_, part) => parts[part].values.length > 1)).size;
  return {
    values: choices
      .sort((a, b) => variety(a) - variety(b))
      .map((choice) => choice.map((index, part) => parts[part].values[index])),
    causes: parts.flatMap(({ causes }) => causes),
  };
}

export type CompassDoubt = { kind: "compass"; causes: readonly Ambiguous[] };

/** Only what tells a reading from the others. */
export type CompassMeaning = {
  kind: "as-compass";
  rings: readonly (Ring & { readonly name: RingName })[];
  groups?: readonly Group[];
};

declare module "../../core/readings.js" {
  interface DoubtsByPart {
    compass: CompassDoubt;
  }
  interface MeaningsByPart {
    compass: CompassMeaning;
  }
}
