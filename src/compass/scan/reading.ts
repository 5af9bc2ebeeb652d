/** What a screenshot shows of a compass, and what several show that were taken between presses of Switch. */

import { type Group, RINGS, type Ring, type Rings, type RingValue, ringsFrom } from "../model/compass.js";

export interface Reading {
  /** Inner, middle, outer. An uncertain value is the best guess. */
  readonly rings: Rings;
  /** Where a ring's hour is uncertain, so are its dots and direction. */
  readonly uncertain: readonly RingValue[];
  /** The group that the lamps show; undefined when they are cropped off, unclear or too small. */
  readonly selected: Group | undefined;
  /** The compass is too small for its dots and blades to be trusted. */
  readonly isSmall?: boolean;
}

/** One of the three things that are read of each ring. */
export type Part = keyof Ring;

export const PARTS: readonly Part[] = ["hour", "dots", "direction"];

/** Those of a compass's nine values that pass a test. Rings are numbered from the inner one. */
export function valuesWhere(passes: (ring: number, part: Part) => boolean): RingValue[] {
  return RINGS.flatMap((name, ring) =>
    PARTS.filter((part) => passes(ring, part)).map((part): RingValue => `${name}.${part}`),
  );
}

/** A screenshot's reading, under the number that its user knows it by. */
export interface Shot extends Reading {
  readonly number: number;
}

export interface JointReading extends Pick<Reading, "rings" | "uncertain"> {
  /** The different groups that the lamps show, in the order of the screenshots. */
  readonly lit: readonly Group[];
  /** The numbers of two screenshots between which a ring was turned. */
  readonly turned: readonly [number, number] | undefined;
}

function isSure({ uncertain }: Reading, ring: number, part: Part): boolean {
  return !uncertain.includes(`${RINGS[ring]}.${part}`);
}

function differIn(part: Part, a: Reading, b: Reading): boolean {
  return RINGS.some(
    (_, ring) => isSure(a, ring, part) && isSure(b, ring, part) && a.rings[ring][part] !== b.rings[ring][part],
  );
}

/** No press changes a ring's dots or its direction. */
export function areDifferentCompasses(a: Reading, b: Reading): boolean {
  return differIn("dots", a, b) || differIn("direction", a, b);
}

/** The numbers of the first two screenshots that clash. */
export function firstClash(shots: readonly Shot[], clash: (a: Shot, b: Shot) => boolean): [number, number] | undefined {
  for (const [index, later] of shots.entries()) {
    const earlier = shots.slice(0, index).find((shot) => clash(shot, later));
    if (earlier) return [earlier.number, later.number];
  }
  return undefined;
}

/** The screenshots must be of one compass. */
export function readTogether(shots: readonly Shot[]): JointReading {
  const best = (ring: number, part: Part): Ring =>
    (shots.findLast((shot) => isSure(shot, ring, part)) ?? shots[0]).rings[ring];
  const rings = ringsFrom((_, ring) => ({
    hour: best(ring, "hour").hour,
    dots: best(ring, "dots").dots,
    direction: best(ring, "direction").direction,
  }));
  return {
    rings,
    uncertain: valuesWhere((ring, part) => !isSettled(shots, rings, ring, part)),
    lit: [...new Set(shots.flatMap(({ selected }) => selected ?? []))],
    turned: firstClash(shots, (a, b) => differIn("hour", a, b)),
  };
}

/** One sure reading settles dots or a direction. An hour needs all: an unclear pointer may have been moving. */
function isSettled(shots: readonly Shot[], rings: Rings, ring: number, part: Part): boolean {
  const confirms = (shot: Shot): boolean => isSure(shot, ring, part) && shot.rings[ring][part] === rings[ring][part];
  return part === "hour" ? shots.every(confirms) : shots.some(confirms);
}
