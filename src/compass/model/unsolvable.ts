import { range } from "../../core/collections.js";
import {
  type Compass,
  DOTS,
  GOAL_HOUR,
  GROUP_COUNT,
  GROUPS,
  HOURS,
  type Hour,
  RINGS,
  type Ring,
  type RingName,
  reversed,
  ringsFrom,
  rotate,
  turnsRing,
} from "./compass.js";
import { fewestPresses } from "./solve.js";

/** Why a compass has no solution. */
export type Obstacle = { kind: "stuck"; ring: RingName; reaches: readonly Hour[] } | { kind: "conflict" };

/** Only for a compass that has no solution. */
export function obstacleOf({ rings, groups }: Compass): Obstacle {
  for (const [index, ring] of RINGS.entries()) {
    const pressCounts = range(groups.some((group) => turnsRing(group, ring)) ? 6 : 1);
    const reaches = [...new Set(pressCounts.map((presses) => rotate(rings[index], presses).hour))];
    if (!reaches.includes(GOAL_HOUR)) return { kind: "stuck", ring, reaches: reaches.sort((a, b) => a - b) };
  }
  return { kind: "conflict" };
}

/** A solvable compass that differs from the given one in a single value. */
export interface Correction {
  readonly compass: Compass;
  readonly change: { ring: RingName; value: keyof Ring } | "groups";
}

interface Candidate extends Correction {
  /** Lower is a likelier misreading. */
  readonly doubt: number;
}

/**
 * Every change of one value that has a solution. The likeliest misreadings come first: a direction, which the game
 * hardly shows; then one dot, one step, one group.
 */
export function correctionsFor(compass: Compass): Correction[] {
  return [...ringChanges(compass), ...groupChanges(compass)]
    .filter((candidate) => fewestPresses(candidate.compass))
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ doubt: _, ...correction }) => correction);
}

function ringChanges({ rings, groups }: Compass): Candidate[] {
  return RINGS.flatMap((ring, index) => {
    const given = rings[index];
    const candidate = <Value extends keyof Ring>(value: Value, to: Ring[Value], doubt: number): Candidate => ({
      compass: { groups, rings: ringsFrom((_, other) => (other === index ? { ...given, [value]: to } : rings[other])) },
      change: { ring, value },
      doubt,
    });
    const stepsTo = (hour: number): number =>
      Math.min(Math.abs(hour - given.hour), 12 - Math.abs(hour - given.hour)) / 2;
    return [
      candidate("direction", reversed(given).direction, 1),
      ...DOTS.map((dots) => candidate("dots", dots, 2 * Math.abs(dots - given.dots))),
      ...HOURS.map((hour) => candidate("hour", hour, 2.5 * stepsTo(hour))),
    ];
  });
}

function groupChanges({ rings, groups }: Compass): Candidate[] {
  const places = range(Math.min(groups.length + 1, GROUP_COUNT)).reverse();
  return places.flatMap((place) =>
    GROUPS.filter((group) => !groups.includes(group)).map((group) => ({
      compass: { rings, groups: groups.toSpliced(place, 1, group) },
      change: "groups" as const,
      doubt: 3,
    })),
  );
}
