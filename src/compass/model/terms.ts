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
