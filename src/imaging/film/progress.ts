import type { FramePainting } from "../animation/clip.js";
import type { Point } from "../shapes.js";
import { ACCENT, PLASTIC } from "../theme.js";

const THICKNESS = 8;

/** A bar between two points of a row, filled up to a share of its length. */
export function drawProgress(painting: FramePainting, [left, y]: Point, right: number, share: number): void {
  const upTo = (x: number): Point[] => [
    [left, y],
    [x, y],
  ];
  painting.fill(upTo(right), PLASTIC, THICKNESS / 2);
  if (share > 0) painting.fill(upTo(left + share * (right - left)), ACCENT, THICKNESS / 2);
}
