import type { RingName } from "./model/terms.js";
import type { RingReason } from "./notation/read-ring.js";

export type CompassProblem =
  | { code: "bad-ring"; ring: RingName; reason: RingReason; found: string }
  | { code: "bad-groups"; reason: "unreadable" | "ambiguous" | "count" | "rings" | "repeated"; found: string }
  | { code: "bad-puzzle"; reason: "unreadable" | "needs-groups" | "compasscal"; found: string }
  /** `tried` is set where a message has more pictures than that. */
  | { code: "no-compass"; tried?: number };

declare module "../core/problem.js" {
  interface ProblemsByPart {
    compass: CompassProblem;
  }
}
