import type { Diagnosis } from "./diagnosis.js";

/** Something that was assumed about the input, or is worth knowing about it. */
export type Note =
  | { code: "size-assumed"; size: number }
  | { code: "all-lower-case" }
  | { code: "lower-case-wide" }
  | { code: "even-slice" }
  | { code: "x-is-repeat"; count: number }
  | { code: "x-is-rotation"; found: string }
  | { code: "niss" }
  | { code: "flattened-comment" }
  | { code: "looks-like-stickers" }
  | { code: "link-setup-only" }
  | { code: "more-in-message" }
  | { code: "impossible-cube"; diagnosis: Diagnosis }
  | { code: "qtm-counted" }
  | { code: "colour-unused" };
