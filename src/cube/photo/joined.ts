import { distinctBy, range } from "../../core/collections.js";
import { keyInAnyGrip } from "../assembly/typed.js";
import { isReal } from "../model/orbits.js";
import { heldBy, regripTo, sharedLandmark, unsettledAmong } from "./align.js";
import { moved } from "./mirror.js";
import { cubesOf, type Reading } from "./reading.js";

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

/** Its candidates may have been held alike by another corner, so each is turned by itself. */
function readingHeldBy(landmark: string, reading: Reading): Reading {
  const held = moved(reading, regripTo(landmark, cubesOf(reading)[0]));
  const candidates = reading.candidates.map((cube) => heldBy(landmark, cube));
  return candidates.length > 0 ? { ...held, candidates, uncertain: unsettledAmong(candidates) } : held;
}
