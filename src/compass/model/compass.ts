export const RINGS = ["inner", "middle", "outer"] as const;
export type RingName = (typeof RINGS)[number];

/** Where a pointer can stand, clockwise from the goal. */
export const HOURS = [9, 11, 1, 3, 5, 7] as const;
export type Hour = (typeof HOURS)[number];

export const DOTS = [1, 2, 3, 4] as const;
export type Dots = (typeof DOTS)[number];

export const DIRECTIONS = ["cw", "ccw"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Ring {
  readonly hour: Hour;
  readonly dots: Dots;
  readonly direction: Direction;
}

/** One value of one ring, such as `inner.dots`. */
export type RingValue = `${RingName}.${keyof Ring}`;

/** The rings that one press turns together, by their initials. */
export const GROUPS = ["i", "m", "o", "im", "mo", "io"] as const;
export type Group = (typeof GROUPS)[number];

export type Rings = readonly [inner: Ring, middle: Ring, outer: Ring];

export interface Compass {
  readonly rings: Rings;
  readonly groups: readonly Group[];
}

export const GOAL_HOUR = 9;

/** In degrees: what each lit dot adds to a press, and the angle between two hours of a pointer. */
export const SIXTH = 60;

/** How many groups Switch goes through. */
export const GROUP_COUNT = 3;

/** The groups of most of the game's compasses. */
export const USUAL_GROUPS: readonly Group[] = ["im", "mo", "io"];

/** A group that the lamps of a screenshot show, and that is not among these. */
export function strayGroup(lit: readonly Group[], groups: readonly Group[]): Group | undefined {
  return lit.find((group) => !groups.includes(group));
}

export function turnsRing(group: Group, ring: RingName): boolean {
  return group.includes(ring[0]);
}

/** Sixths of a turn that one press moves a ring, clockwise. */
export function stepOf({ dots, direction }: Ring): number {
  return direction === "cw" ? dots : 6 - dots;
}

export function reversed(ring: Ring): Ring {
  return { ...ring, direction: ring.direction === "cw" ? "ccw" : "cw" };
}

export function ringsFrom(make: (name: RingName, index: number) => Ring): Rings {
  return [make(RINGS[0], 0), make(RINGS[1], 1), make(RINGS[2], 2)];
}

/** Undefined while a ring, or a value of one, is missing. */
export function wholeRings(rings: readonly (Partial<Ring> | undefined)[]): Rings | undefined {
  const isWhole = (ring: Partial<Ring> = {}): ring is Ring => Boolean(ring.hour && ring.dots && ring.direction);
  return rings.every(isWhole) ? ringsFrom((_, index) => rings[index]) : undefined;
}

export function rotate(ring: Ring, presses: number): Ring {
  return { ...ring, hour: HOURS[(HOURS.indexOf(ring.hour) + presses * stepOf(ring)) % 6] };
}

/** The rings after one press of Rotate with this group selected. */
export function press(rings: Rings, group: Group): Rings {
  return ringsFrom((name, index) => rotate(rings[index], Number(turnsRing(group, name))));
}

export function formatRing({ hour, dots, direction }: Ring): string {
  return `${hour}/${dots}/${direction}`;
}

export function formatRings(rings: readonly Ring[]): string {
  return rings.map(formatRing).join(" ");
}

export function formatCompass({ rings, groups }: Compass): string {
  return `${formatRings(rings)} ${groups.join(",")}`;
}
