/** Turns different cubes to the same grip, so that one question about a sticker serves for all of them. */

import { distinctBy, range } from "../../core/collections.js";
import { keyInAnyGrip } from "../assembly/typed.js";
import { BLANK, type Cube, gripOf } from "../model/cube.js";
import { isReal } from "../model/orbits.js";
import { type Regrip, regripped, regripsOf } from "../model/regrips.js";
import { moved } from "./mirror.js";
import { cubesOf, type Reading } from "./reading.js";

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

/** A landmark that every cube has somewhere, preferably the one by which the first is held. */
export function sharedLandmark(cubes: readonly Cube[]): string | undefined {
  const landmarks = cubes.map(landmarksOn);
  return landmarks[0].find((landmark) => landmark && landmarks.every((own) => own.includes(landmark)));
}

/** A cube that lacks the landmark stays as it is. */
function regripTo(landmark: string | undefined, cube: Cube): Regrip {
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

/** Several readings as one, which is sure only of what they agree on. */
export interface Joined extends Reading {
  /** Where there are several and one grip serves for all: each of them, in the grip of `cube`. */
  readonly branches: readonly Reading[];
}

export function joined(readings: readonly Reading[]): Joined {
  if (readings.length === 1) return { ...readings[0], branches: [] };
  const landmark = sharedLandmark(readings.flatMap(cubesOf));
  const branches = landmark ? readings.map((reading) => readingHeldBy(landmark, reading)) : [];
  const [first = readings[0]] = branches;
  const cubes = distinctBy(branches.flatMap(cubesOf), keyInAnyGrip);
  const unsettled = landmark ? unsettledAmong(cubes) : range(first.cube.stickers.length);
  const isSame = ({ unseenCentres }: Reading): boolean => unseenCentres.join() === first.unseenCentres.join();
  return {
    ...first,
    uncertain: [...new Set([...first.uncertain, ...unsettled])],
    candidates: cubes.every(isReal) ? cubes : [],
    unseenCentres: readings.every(isSame) ? first.unseenCentres : [],
    branches,
  };
}

/** Its candidates may have been lined up by another corner, so each is turned separately. */
function readingHeldBy(landmark: string, reading: Reading): Reading {
  const held = moved(reading, regripTo(landmark, cubesOf(reading)[0]));
  const candidates = reading.candidates.map((cube) => heldBy(landmark, cube));
  return candidates.length > 0 ? { ...held, candidates, uncertain: unsettledAmong(candidates) } : held;
}
