/** Holding different cubes alike, so that one grip serves for a question about all of them. */

import { BLANK, type Cube, gripOf } from "../model/cube.js";
import { type Regrip, regripped, regripsOf } from "../model/regrips.js";

/**
 * What a person holds a cube by: two centres, or else the colours of a corner and which of them is on top. Those of a
 * mirrored scheme run the other way round, but make the same landmark. Undefined where a sticker of it is blank.
 */
export function landmarkOf(cube: Cube): string | undefined {
  const { by, top, front, right } = gripOf(cube);
  const others = by === "centres" ? [front] : [front, right].sort();
  return top && others.every(Boolean) ? [top, ...others].join() : undefined;
}

function landmarksOn({ size, stickers }: Cube): (string | undefined)[] {
  return regripsOf(size).map((regrip) => landmarkOf({ size, stickers: regripped(stickers, regrip) }));
}

/** One that all the cubes show somewhere: that which the first is held by, if it will do. */
export function sharedLandmark(cubes: readonly Cube[]): string | undefined {
  const landmarks = cubes.map(landmarksOn);
  return landmarks[0].find((landmark) => landmark && landmarks.every((own) => own.includes(landmark)));
}

/** A cube that lacks the landmark stays as it is. */
export function regripTo(landmark: string | undefined, cube: Cube): Regrip {
  return regripsOf(cube.size)[Math.max(0, landmarksOn(cube).indexOf(landmark))];
}

export function heldBy(landmark: string | undefined, cube: Cube): Cube {
  return { size: cube.size, stickers: regripped(cube.stickers, regripTo(landmark, cube)) };
}

/** The facelets that are blank on some of the cubes, or differ between them. */
export function unsettledAmong([first, ...others]: readonly Cube[]): number[] {
  return [...first.stickers].flatMap((colour, at) =>
    colour === BLANK || others.some(({ stickers }) => stickers[at] !== colour) ? [at] : [],
  );
}
