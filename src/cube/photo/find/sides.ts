/** The faces beside a face. A square in perspective shows where the rest of its cube must be. */

import { maxBy } from "../../../core/collections.js";
import { areaOf, compose, type Homography, project, shifted, stepsAt } from "../../../imaging/homography.js";
import { distanceBetween } from "../../../imaging/pixels.js";
import { cellArea, type Grid, gridOf } from "./grid.js";
import { grow, isInSquare } from "./lattice.js";
import type { Survey } from "./patches.js";

/** Lenses and rounded edges make the depth uncertain, so several are tried. */
const DEPTHS = [1, 0.8, 1.25];
/** A cell's thickness as a share of the front's cells, below which a side shows too little to read. */
const LEAST_THICKNESS = 0.2;
/** How far apart two faces' shared corners may be, in cells. */
const WIDEST_GAP = 0.55;

/** The same square, with its cells numbered as if it were turned a quarter clockwise so many times. */
export function turned(grid: Grid, turns: number): Grid {
  if (turns % 4 === 0) return grid;
  const last = grid.size - 1;
  const plane = compose(grid.plane, [0, 1, 0, -1, 0, last, 0, 0, 1]);
  const cells = grid.cells.map(({ x, y, patch }) => ({ x: last - y, y: x, patch }));
  const [right, ...others] = grid.spills;
  return turned({ ...grid, plane, cells, spills: [...others, right] }, turns - 1);
}

/** The face to the right of this one, as a net has it; undefined where it is out of sight. */
export function sideOf(front: Grid, survey: Survey): Grid | undefined {
  const { size, rimmedSize } = front;
  const sides = DEPTHS.map((depth) => planeBeside(front, depth))
    .filter((plane) => isInSight(plane, front))
    .map((plane) =>
      grow({ plane, rimmedSize }, survey.patches, (cell) => cell.x === 0 && isInSquare(size)(cell), isInSquare(size)),
    )
    .filter(({ plane }) => isInSight(plane, front) && meets(plane, front))
    .map((lattice) => gridOf(survey, size, lattice));
  return sides.length > 0 ? maxBy(sides, ({ clarity }) => clarity) : undefined;
}

/** A tilted square is squeezed along its tilt, and the cube's third axis runs that way. */
function planeBeside({ plane, size }: Grid, depth: number): Homography {
  const middle = (size - 1) / 2;
  const centred = shifted(plane, middle, middle);
  const h = centred.map((value) => value / centred[8]);
  const [across, down] = stepsAt(h, 0, 0);
  const [xx, xy, yy] = [
    across.x ** 2 + down.x ** 2,
    across.x * across.y + down.x * down.y,
    across.y ** 2 + down.y ** 2,
  ];
  const difference = Math.hypot(xx - yy, 2 * xy);
  const sine = Math.sqrt((2 * difference) / (xx + yy + difference));
  const angle = Math.atan2(2 * xy, xx - yy) / 2 + Math.PI / 2;
  const way = { x: Math.cos(angle), y: Math.sin(angle) };
  const length = depth * Math.sqrt(difference) * Math.sign(areaOf(way, down));
  const nearness = Math.min(Math.hypot(h[6], h[7]) / sine, 0.5 / size);
  const receding = nearness * Math.sqrt(1 - sine * sine);
  const back = [length * way.x + receding * h[2], length * way.y + receding * h[5], receding];
  const side = back.flatMap((step, row) => [step, h[3 * row + 1], h[3 * row + 2] + (h[3 * row] * size) / 2]);
  return shifted(side, 0.5, -middle);
}

function isInSight(plane: Homography, front: Grid): boolean {
  return cellArea({ plane, size: front.size }) > LEAST_THICKNESS * cellArea(front);
}

function meets(plane: Homography, front: Grid): boolean {
  const far = front.size - 0.5;
  const gapAt = (y: number): number => distanceBetween(project(plane, -0.5, y), project(front.plane, far, y));
  return Math.max(gapAt(-0.5), gapAt(far)) < WIDEST_GAP * Math.sqrt(cellArea(front));
}
