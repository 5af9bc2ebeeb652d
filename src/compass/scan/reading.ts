import type { Rings } from "../model/compass.js";
import type { Group, RingValue } from "../model/terms.js";

/** What a screenshot shows of a compass. */
export interface Reading {
  /** Inner, middle, outer. An uncertain value is the best guess. */
  readonly rings: Rings;
  /** Where a ring's hour is uncertain, so are its dots and direction. */
  readonly uncertain: readonly RingValue[];
  /** The group that the lamps show; undefined when they are cropped off or unclear. */
  readonly selected: Group | undefined;
}
