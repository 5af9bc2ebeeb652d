import { type Cube, faceletIndex } from "../../src/cube/model/cube.js";
import { faceletsOf } from "../../src/cube/model/geometry.js";
import { regripsOf } from "../../src/cube/model/regrips.js";
import type { Face } from "../../src/cube/model/terms.js";
import { COLOUR_ORDER } from "../../src/cube/stickers/layout.js";
import { COLOUR_LETTERS } from "../../src/cube/stickers/letters.js";
import { cubeFrom as cubeSpelled, formatState } from "../../src/cube/stickers/state.js";

/** A way to hold a cube: for each facelet, the one that comes to lie there. */
type Grip = Uint16Array;

export const OPPOSITE_CORNERS = [
  ["UFR", "DBL"],
  ["UFL", "DBR"],
  ["UBR", "DFL"],
  ["UBL", "DFR"],
] as const;

/** The face or the corner that is turned to the camera. */
export type Aspect = Face | (typeof OPPOSITE_CORNERS)[number][number];

/** A grip is the inverse of a regrip. The 24 regrips include all their inverses, so the same list serves. */
export const gripsOf: (size: number) => readonly Grip[] = regripsOf;

/** Brings a face to F, turned clockwise from how it lies on the net; or a corner to UFR, with one of its faces on top. */
export function gripShowing(aspect: Aspect, turns: number, size: number): Grip {
  const last = size - 1;
  const firstOn = (grip: Grip, face: Face): number => grip[faceletIndex(size, face, 0, 0)];
  const faceOn = (grip: Grip, face: Face): Face => faceletsOf(size)[firstOn(grip, face)].face;
  const topLeft = faceletIndex(size, aspect[0] as Face, [0, last, last, 0][turns % 4], [0, 0, last, last][turns % 4]);
  const fits = (grip: Grip): boolean =>
    aspect.length === 1
      ? firstOn(grip, "F") === topLeft
      : faceOn(grip, "U") === aspect[turns % 3] &&
        aspect.includes(faceOn(grip, "F")) &&
        aspect.includes(faceOn(grip, "R"));
  return gripsOf(size).find(fits) as Grip;
}

export function heldIn(grip: Grip, { size, stickers }: Cube): Cube {
  return { size, stickers: Uint8Array.from(grip, (source) => stickers[source]) };
}

const WITH_BLANKS = { letters: `${COLOUR_LETTERS}?`, order: COLOUR_ORDER };

/** The colours in the order FRBLUD. */
export function lettersOf(cube: Cube): string {
  return formatState(cube, WITH_BLANKS);
}

/** The reverse of `lettersOf`. */
export function cubeFrom(state: string): Cube {
  return cubeSpelled(state, WITH_BLANKS);
}
