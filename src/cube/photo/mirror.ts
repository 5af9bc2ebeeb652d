/** Reflects views and readings, and swaps red with orange in them. */

import { memoise } from "../../core/collections.js";
import type { SchemeName } from "../assembly/schemes.js";
import { type Cube, faceletIndex } from "../model/cube.js";
import { faceletsOf } from "../model/geometry.js";
import { regripped } from "../model/regrips.js";
import { COLOURS, FACES, type Face } from "../model/terms.js";
import type { Reading } from "./reading.js";
import type { View } from "./view.js";

const [RED, ORANGE] = [COLOURS.indexOf("red"), COLOURS.indexOf("orange")];
const MIRRORED_SCHEMES: Record<SchemeName, SchemeName> = {
  standard: "mirrored",
  mirrored: "standard",
  japanese: "other",
  other: "other",
};

const across = (face: Face): Face => (face === "R" ? "L" : face === "L" ? "R" : face);

/** Where each facelet goes when left and right change places. */
const reflectionOf = memoise((size: number) =>
  Uint16Array.from(faceletsOf(size), ({ face, row, column }) =>
    faceletIndex(size, across(face), row, size - 1 - column),
  ),
);

export function reflectedView({ size, faces }: View): View {
  const reflected = FACES.flatMap((face) => {
    const samples = faces[face];
    return samples ? [[across(face), samples.map((_, at) => samples[at + size - 1 - 2 * (at % size)])]] : [];
  });
  return { size, faces: Object.fromEntries(reflected) };
}

export function reflectedCube({ size, stickers }: Cube): Cube {
  return { size, stickers: regripped(stickers, reflectionOf(size)) };
}

/** A reading with each facelet somewhere else, as after a regrip. */
export function moved(reading: Reading, places: Uint16Array): Reading {
  const { cube, uncertain, candidates, missing } = reading;
  const { size } = cube;
  const move = ({ stickers }: Cube): Cube => ({ size, stickers: regripped(stickers, places) });
  const unseen = missing.map((face) => faceletsOf(size)[places[faceletIndex(size, face, 0, 0)]].face);
  return {
    ...reading,
    cube: move(cube),
    uncertain: uncertain.map((facelet) => places[facelet]),
    candidates: candidates.map(move),
    missing: FACES.filter((face) => unseen.includes(face)),
  };
}

export function reflected(reading: Reading): Reading {
  return { ...moved(reading, reflectionOf(reading.cube.size)), scheme: MIRRORED_SCHEMES[reading.scheme] };
}

/** Red is opposite orange, so swapping their names undoes what the mirror does to the scheme. */
export function reflectedAndSwapped(reading: Reading): Reading {
  const swap = (colour: number): number => (colour === RED ? ORANGE : colour === ORANGE ? RED : colour);
  const recolour = ({ size, stickers }: Cube): Cube => ({ size, stickers: stickers.map(swap) });
  const { cube, candidates, unseenCentres } = reading;
  const swapped = {
    cube: recolour(cube),
    candidates: candidates.map(recolour),
    unseenCentres: unseenCentres.map(swap),
  };
  return moved({ ...reading, ...swapped }, reflectionOf(cube.size));
}
