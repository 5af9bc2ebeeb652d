/** The WCA's formats of a round. */

import type { EventId } from "../events.js";

/** Average of 5, mean of 3, and best of 1, 2, 3 or 5. */
export const FORMATS = ["a", "m", "1", "2", "3", "5"] as const;
export type Format = (typeof FORMATS)[number];

export function attemptsIn(format: Format): number {
  return format === "a" ? 5 : format === "m" ? 3 : Number(format);
}

export function ranksByAverage(format: Format): boolean {
  return format === "a" || format === "m";
}

const NOT_AVERAGED_OVER_FIVE: Partial<Record<EventId, Format>> = {
  666: "m",
  777: "m",
  "333bf": "5",
  "444bf": "3",
  "555bf": "3",
  "333fm": "1",
  "333mbf": "1",
};

export function usualFormat(event: EventId): Format {
  return NOT_AVERAGED_OVER_FIVE[event] ?? "a";
}
