import type { CoreProblem } from "../core/problem.js";
import type { Ring, RingName } from "./model/compass.js";
import type { RingReason } from "./notation/read-ring.js";

export type MissingOption = Extract<CoreProblem, { code: "missing-option" }>;

export type CompassProblem =
  | { code: "bad-ring"; ring: RingName; reason: RingReason; found: string }
  | { code: "bad-groups"; reason: "unreadable" | "count" | "rings" | "repeated"; found: string }
  | { code: "bad-puzzle"; reason: "unreadable" | "needs-groups" | "compasscal"; found: string }
  /** The groups are never assumed. A scan gives the rings that it read, and its notes on the pictures. */
  | (MissingOption & { reason: "groups"; rings?: readonly Ring[]; notes?: readonly string[] })
  /** `tried` is set where a message has more pictures than that, and `among` where several were all tried. */
  | { code: "no-compass"; tried?: number; among?: number }
  | { code: "different-compasses"; pictures: readonly [number, number] };

declare module "../core/problem.js" {
  interface ProblemsByPart {
    compass: CompassProblem;
  }
}
