import { gripsOf, heldIn, lettersOf } from "../../bench/photos/grips.js";
import { type PhotoOptions, photograph } from "../../bench/photos/photograph.js";
import type { Cube } from "../../src/cube/model/cube.js";
import type { Face } from "../../src/cube/model/terms.js";

/** Small photos of some faces, each another way up. */
export const photosOf = (cube: Cube, faces = "FRBLUD", options: PhotoOptions = {}) =>
  Promise.all([...faces].map((face, turns) => photograph(cube, face as Face, { longSide: 320, turns, ...options })));

export const asUploads = (photos: Uint8Array[]) => photos.map((bytes, index) => ({ name: `${index + 1}.jpg`, bytes }));

/** A cube's state in each of the 24 ways to hold it. */
export const statesOf = (cube: Cube) => gripsOf(cube.size).map((grip) => lettersOf(heldIn(grip, cube)));
