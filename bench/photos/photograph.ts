/** Drawn phone photos of cubes. The same arguments give the same picture. */
import type { Cube } from "../../src/cube/model/cube.js";
import { FACES, type Face } from "../../src/cube/model/terms.js";
import type { Point, Rgb } from "../../src/imaging/pixels.js";
import { randomFor } from "./chance.js";
import { type Condition, setupOf } from "./conditions.js";
import { type Aspect, gripShowing, heldIn } from "./grips.js";
import { backdropFor } from "./studio/backdrops.js";
import { aimCamera, outlineOf } from "./studio/camera.js";
import { develop } from "./studio/develop.js";
import { blankFilm } from "./studio/film.js";
import { exposeHand, holdingHand, skinTone, thumbOver } from "./studio/hand.js";
import { arrangeLight } from "./studio/light.js";
import { makePlastic } from "./studio/plastic.js";
import { exposeScene, layTable } from "./studio/scene.js";
import { solidCube } from "./studio/solid.js";

export interface PhotoOptions {
  readonly conditions?: readonly Condition[];
  /** Photos with the same seed share a make of cube, a room, a hand and a phone. */
  readonly seed?: number;
  /** Another number gives another photo of the same thing. */
  readonly take?: number;
  /** Clockwise quarter turns of a face from how it lies on the net, or which of a corner's faces is on top. */
  readonly turns?: number;
  /** A sticker to hide under a thumb, by its index in `cube.stickers`. Any between it and the edge are hidden too. */
  readonly thumbOn?: number;
  /** Other colours for stickers, in sRGB, by their indices. */
  readonly paint?: Readonly<Record<number, Rgb>>;
  /** In pixels. The default is 900. */
  readonly longSide?: number;
}

export interface Photo {
  readonly jpeg: Buffer;
  /** The cube as held: the photo shows its F, or its U, F and R. */
  readonly held: Cube;
  /** The corners of those faces, clockwise from their first stickers. */
  readonly outlines: Partial<Record<Face, readonly Point[]>>;
}

/** A JPEG of one face or corner of a cube. */
export async function photograph(cube: Cube, aspect: Aspect, options: PhotoOptions = {}): Promise<Buffer> {
  return (await labelledPhoto(cube, aspect, options)).jpeg;
}

/** A JPEG of each face, in the order URFDLB. */
export function photographFaces(cube: Cube, options: PhotoOptions = {}): Promise<Buffer[]> {
  return Promise.all(FACES.map((face) => photograph(cube, face, options)));
}

export async function labelledPhoto(cube: Cube, aspect: Aspect, options: PhotoOptions = {}): Promise<Photo> {
  const { size } = cube;
  const grip = gripShowing(aspect, options.turns ?? 0, size);
  const held = heldIn(grip, cube);
  const paint = grip.map((source) => options.paint?.[source]);
  const { jpeg, outlines } = await shoot(
    { held, paint, thumbOn: grip.indexOf(options.thumbOn ?? -1) },
    aspect,
    options,
  );
  return { jpeg, held, outlines };
}

/** A JPEG of the room, and of any hand, with the cube taken away. */
export async function photographNothing(options: PhotoOptions = {}): Promise<Buffer> {
  const aspect = randomFor("aspect", options.seed ?? 1).pick(["F", "UFR"] as const);
  return (await shoot(undefined, aspect, options)).jpeg;
}

interface Subject {
  readonly held: Cube;
  readonly paint: readonly (Rgb | undefined)[];
  /** Negative for none. */
  readonly thumbOn: number;
}

async function shoot(
  subject: Subject | undefined,
  aspect: Aspect,
  options: PhotoOptions,
): Promise<Omit<Photo, "held">> {
  const { conditions = [], seed = 1, take = 0, longSide = 900 } = options;
  const setup = setupOf(conditions);
  const random = randomFor("photo", seed, aspect, take);
  const isCorner = aspect.length > 1;

  const camera = aimCamera(setup, isCorner, longSide, random);
  const light = arrangeLight(setup, camera, randomFor("room", seed), random);
  const table = layTable(backdropFor(setup, seed), setup, isCorner, random);
  const plastic = subject && makePlastic(subject.held, subject.paint, setup, randomFor("make", seed));
  const film = blankFilm(camera);
  exposeScene(film, camera, light, table, plastic && solidCube(plastic, setup, random));

  const limbs = setup.hand === "none" ? [] : holdingHand(isCorner, setup.hand === "over the edge", random);
  if (subject && subject.thumbOn >= 0) limbs.push(...thumbOver(subject.thumbOn, subject.held.size));
  exposeHand(film, camera, light, limbs, skinTone(randomFor("hand", seed)));

  const faces: Face[] = isCorner ? ["U", "F", "R"] : ["F"];
  return {
    jpeg: await develop(film, camera, setup, randomFor("phone", seed), random),
    outlines: Object.fromEntries(faces.map((face) => [face, outlineOf(face, camera)])),
  };
}
