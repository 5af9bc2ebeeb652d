import type { Point } from "./pixels.js";

/** Takes a plane to a picture of it: a 3 by 3 matrix, row by row, on points written as (x, y, 1). */
export type Homography = readonly number[];

export function project(h: Homography, x: number, y: number): Point {
  const depth = h[6] * x + h[7] * y + h[8];
  return { x: (h[0] * x + h[1] * y + h[2]) / depth, y: (h[3] * x + h[4] * y + h[5]) / depth };
}

/** The plane whose origin and unit steps are these, with no perspective. */
export function affine(origin: Point, across: Point, down: Point): Homography {
  return [across.x, down.x, origin.x, across.y, down.y, origin.y, 0, 0, 1];
}

/** `inner` first, then `outer`. */
export function compose(outer: Homography, inner: Homography): Homography {
  return outer.map((_, at) => {
    const column = at % 3;
    const row = at - column;
    return outer[row] * inner[column] + outer[row + 1] * inner[column + 3] + outer[row + 2] * inner[column + 6];
  });
}

/** The same plane, with its origin moved to this point of it. */
export function shifted(h: Homography, x: number, y: number): Homography {
  return compose(h, [1, 0, x, 0, 1, y, 0, 0, 1]);
}

export function invert([a, b, c, d, e, f, g, h, i]: Homography): Homography {
  // biome-ignore format: a matrix
  return [
    e * i - f * h, c * h - b * i, b * f - c * e,
    f * g - d * i, a * i - c * g, c * d - a * f,
    d * h - e * g, b * g - a * h, a * e - b * d,
  ];
}

/** What a unit step along each of the plane's axes is in the picture, at one point. */
export function stepsAt(h: Homography, x: number, y: number): [across: Point, down: Point] {
  const depth = h[6] * x + h[7] * y + h[8];
  const at = project(h, x, y);
  return [
    { x: (h[0] - at.x * h[6]) / depth, y: (h[3] - at.y * h[6]) / depth },
    { x: (h[1] - at.x * h[7]) / depth, y: (h[4] - at.y * h[7]) / depth },
  ];
}

/** The area that two such steps span. It is negative where the plane is seen from behind. */
export function areaOf(across: Point, down: Point): number {
  return across.x * down.y - across.y * down.x;
}

/** A point of the plane, and where it is in the picture. */
export interface Match {
  readonly from: Point;
  readonly to: Point;
  readonly weight: number;
}

/** The least-squares fit near `guess`. `stiffness` is the weight, in matches, of the guess's perspective. */
export function fit(guess: Homography, matches: readonly Match[], stiffness: number): Homography {
  const toPlane = invert(guess);
  const rows = Array.from({ length: 8 }, () => new Float64Array(9));
  const add = (equation: readonly number[], weight: number): void => {
    for (let row = 0; row < 8; row++) {
      if (equation[row] === 0) continue;
      for (let column = 0; column < 9; column++) rows[row][column] += weight * equation[row] * equation[column];
    }
  };
  for (const { from, to, weight } of matches) {
    const { x, y } = project(toPlane, to.x, to.y);
    add([from.x, from.y, 1, 0, 0, 0, -from.x * x, -from.y * x, x], weight);
    add([0, 0, 0, from.x, from.y, 1, -from.x * y, -from.y * y, y], weight);
  }
  rows[6][6] += stiffness;
  rows[7][7] += stiffness;
  return compose(guess, [...solve(rows), 1]);
}

/** Gauss-Jordan elimination. Normal equations need no pivoting. */
function solve(rows: readonly Float64Array[]): number[] {
  rows.forEach((pivot, at) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[at] / pivot[at];
      for (let column = at; column < row.length; column++) row[column] -= factor * pivot[column];
    }
  });
  return rows.map((row, at) => row[rows.length] / row[at]);
}
