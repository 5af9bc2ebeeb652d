import { readFileSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { randomFor, scrambledCube } from "../../../bench/photos/chance.js";
import { CONDITIONS } from "../../../bench/photos/conditions.js";
import { lettersOf } from "../../../bench/photos/grips.js";
import { labelledPhoto, photograph, photographFaces, photographNothing } from "../../../bench/photos/photograph.js";
import { judge } from "../../../bench/photos/trials.js";
import { solvedCube } from "../../../src/cube/model/cube.js";
import { SIZES } from "../../../src/cube/model/terms.js";
import { findCubes } from "../../../src/cube/photo/find/cubes.js";
import { detectCube } from "../../../src/cube/photo/find/detect.js";
import { survey } from "../../../src/cube/photo/find/patches.js";
import { chooseViews } from "../../../src/cube/photo/view.js";
import { decode } from "../../../src/imaging/decode.js";
import { project } from "../../../src/imaging/homography.js";
import { distanceBetween } from "../../../src/imaging/pixels.js";
import { hasSharedData, readShared, sharedPath } from "../../support/shared-data.js";
import { sampleOf } from "../../support/sweeps.js";

const cubeOf = (size) => scrambledCube(size, randomFor("finding", size));
const sizesIn = async (picture) => (await detectCube(picture)).views.map(({ view }) => view.size);

/** The best figure has the cube's size, and a grid whose corners are within a sticker of each drawn face's. */
async function expectFound(cube, aspect, options) {
  const { jpeg, outlines } = await labelledPhoto(cube, aspect, { longSide: 400, ...options });
  const [{ size, grids }] = findCubes(survey(await decode(jpeg)));
  expect(size).toBe(cube.size);
  const found = Object.values(grids).map(({ plane }) =>
    [-0.5, size - 0.5].flatMap((x) => [-0.5, size - 0.5].map((y) => project(plane, x, y))),
  );
  for (const outline of Object.values(outlines)) {
    const sticker = distanceBetween(outline[0], outline[1]) / size;
    const errors = found.map((corners) =>
      Math.max(...outline.map((drawn) => Math.min(...corners.map((corner) => distanceBetween(corner, drawn))))),
    );
    expect(Math.min(...errors) / sticker).toBeLessThan(0.8);
  }
}

it.each(SIZES)("finds a face of size %i, held in a hand", (size) =>
  expectFound(cubeOf(size), "F", { conditions: ["hand", "tilted"], seed: size }),
);

it.each([2, 3])("finds the three faces at a corner of size %i", (size) => expectFound(cubeOf(size), "UFR", {}));

it("finds a solved face whose tiles have only seams between them", () =>
  expectFound(solvedCube(3), "U", { conditions: ["stickerless", "logo"] }));

describe.each(sampleOf(Object.keys(CONDITIONS), 14))("%s", { tags: "sweep" }, (condition) => {
  const options = { conditions: [condition], longSide: 800 };
  const aspects = { tiles: ["DBL"], cropped: ["F"] }[condition] ?? ["F", "DBL"];
  const seed = Object.keys(CONDITIONS).indexOf(condition);
  it.each(sampleOf(aspects, 1, seed))("finds %s", (aspect) => expectFound(cubeOf(3), aspect, options));
});

it("is sure of no wrong cube on tiles as large as its stickers, which can hide where a face ends", {
  tags: "slow",
}, async () => {
  const photos = await photographFaces(cubeOf(3), { conditions: ["tiles"], longSide: 800 });
  expect(await judge({ name: "tiles", photos, states: [lettersOf(cubeOf(3))] })).not.toBe("confidently wrong");
});

it("keeps a bounded number of patches from a picture that is all squares", { tags: "slow" }, () => {
  const [width, height] = [1920, 1080];
  const isLine = (pixel) => pixel % 8 === 0 || Math.floor(pixel / width) % 9 === 0;
  const rgb = Uint8Array.from({ length: 3 * width * height }, (_, at) => (isLine(Math.floor(at / 3)) ? 0 : 255));
  expect(survey({ width, height, rgb }).patches.length).toBeLessThanOrEqual(10_000);
});

it("looks closer at a distant cube", { tags: "slow" }, async () => {
  const near = await photograph(cubeOf(5), "F", { longSide: 200 });
  const far = sharp(near).extend({ left: 1400, right: 1400, top: 1000, bottom: 1000, extendWith: "copy" });
  expect((await sizesIn(await far.toBuffer()))[0]).toBe(5);
});

it.each(["keyboard", "tiles", "checked cloth", "rug"])("sees no cube in a %s", async (backdrop) => {
  expect(await sizesIn(await photographNothing({ conditions: [backdrop], longSide: 400 }))).toEqual([]);
});

it.each([
  [1, 1],
  [3, 2000],
  [2000, 3],
])("sees no cube in a picture of %i by %i", async (width, height) => {
  const blank = sharp({ create: { width, height, channels: 3, background: "white" } });
  expect(await sizesIn(await blank.png().toBuffer())).toEqual([]);
});

it.skipIf(!hasSharedData)("sees no cube in a game's screenshots", { tags: "slow" }, async () => {
  for (const { file } of readShared("screenshots/labels.json").screenshots) {
    expect(await sizesIn(readFileSync(sharedPath(`screenshots/${file}`)))).toEqual([]);
  }
});

describe("the size of several pictures", () => {
  const detection = (merits) => ({
    hasSeveralNets: false,
    views: merits.map(([size, merit]) => ({ view: { size, faces: {} }, merit })),
  });
  const sizesChosen = (pictures, given) => chooseViews(pictures.map(detection), given).map((view) => view?.size);

  // biome-ignore format: a table
  it.each([
    ["settles one that could be either", [[[3, 1]], [[4, 0.8], [3, 0.7]], [[3, 1]]], undefined, [3, 3, 3]],
    ["leaves out a clear picture of another size", [[[3, 1]], [[4, 1.1], [3, 0.5]], [[3, 1]]], undefined, [3, undefined, 3]],
    ["leaves out one with no cube", [[], [[2, 0.9]]], undefined, [undefined, 2]],
    ["yields to the size that was given", [[[4, 0.8], [3, 0.7]]], 3, [3]],
  ])("%s", (_, pictures, given, expected) => {
    expect(sizesChosen(pictures, given)).toEqual(expected);
  });
});
