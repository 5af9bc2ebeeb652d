import { describe, expect, it } from "vitest";
import { randomFor, scrambledCube, shuffled } from "../../bench/photos/chance.js";
import { range } from "../../src/core/collections.js";
import {
  applyMoves,
  BLANK,
  gripOf,
  STANDARD_SCHEME,
  schemeFor,
  solvedCube,
  withBlanks,
  withSwapped,
} from "../../src/cube/model/cube.js";
import { isReal } from "../../src/cube/model/orbits.js";
import { slotsOf } from "../../src/cube/model/pieces.js";
import { FACES, SIZES } from "../../src/cube/model/terms.js";
import { parseMoves } from "../../src/cube/notation/read.js";
import { readCube } from "../../src/cube/photo/read-cube.js";
import { rounds } from "../support/sweeps.js";
import { anyLight, cameraFor, EVEN_LIGHT, isSameCube } from "./simulated-views.js";

const [WHITE, RED, , , ORANGE, BLUE] = STANDARD_SCHEME;
const PASTEL = [0xf0f0f0, 0xf08098, 0x90e0a0, 0xf4f090, 0xffb070, 0x80c0f0];

function setUp(size: number, light = EVEN_LIGHT, seed = 0) {
  const random = randomFor("reading", size, seed);
  return { random, cube: scrambledCube(size, random), camera: cameraFor(random, light) };
}

const after = (moves: string, cube) => applyMoves(cube, parseMoves(moves, cube.size));
const painted = ({ size, stickers }, facelets: readonly number[], colourOf: (index: number) => number) => ({
  size,
  stickers: stickers.map((colour, at) => (facelets.includes(at) ? colourOf(facelets.indexOf(at)) : colour)),
});
const moved = (cube, from: readonly number[], to: readonly number[]) =>
  painted(cube, to, (index) => cube.stickers[from[index]]);

function expectSure(views, cube) {
  const reading = readCube(views);
  expect(reading).toMatchObject({ uncertain: [], candidates: [], isJumbled: false });
  expect(isSameCube(reading.cube, cube)).toBe(true);
  return reading;
}

describe("a whole cube", () => {
  it.each(SIZES)("is read from six faces of size %i, in any order and any way up", (size) => {
    const { cube, camera } = setUp(size);
    expect(expectSure(camera.faces(cube), cube)).toMatchObject({ missing: [], misfits: [], scheme: "standard" });
  });

  it.each([2, 3])("is read from opposite corners, or a mix of views, of size %i", (size) => {
    const { cube, camera } = setUp(size);
    expectSure(camera.corners(cube), cube);
    expectSure(camera.views(cube, ["UFR", "UBL", "D", "F"]), cube);
  });

  it.each([3, 4])("is held as its net of size %i is drawn", (size) => {
    const { cube, camera } = setUp(size);
    const held = after("x y", cube);
    expect(expectSure(camera.net(held), held).cube).toEqual(held);
  });

  it("is held white on top and green in front, or else as in the first view", () => {
    const [odd, even] = [setUp(5), setUp(4)];
    expect(gripOf(readCube(odd.camera.faces(odd.cube)).cube)).toMatchObject({ top: "white", front: "green" });
    const views = [even.camera.view(even.cube, "F", 0), ...even.camera.views(even.cube, ["U", "R", "D", "L", "B"])];
    expect(readCube(views).cube).toEqual(even.cube);
  });

  it.each([
    ["solved", ""],
    ["with two layers done", "R U R' U R U2 R' F R U R' U' F'"],
  ])("is read %s", (_, moves) => {
    const { camera } = setUp(3, { ...EVEN_LIGHT, drift: 0.5, warmth: 1 });
    const cube = after(moves, solvedCube(3));
    expectSure(camera.faces(cube), cube);
  });

  it.each([
    ["japanese", schemeFor("japanese")],
    ["mirrored", [0, 4, 2, 3, 1, 5]],
    ["other", [0, 1, 2, 4, 3, 5]],
  ])("may have a scheme that is %s", (name, scheme) => {
    const { cube, camera } = setUp(3);
    const recoloured = { size: 3, stickers: cube.stickers.map((face) => scheme[face]) };
    expect(expectSure(camera.faces(recoloured), recoloured).scheme).toBe(name);
  });

  const [first, second] = slotsOf(3)
    .slice(-2)
    .map(({ facelets }) => facelets);
  const [a, b, c] = slotsOf(3)[0].facelets;
  it.each([
    ["twisted corner", [a, b, c], [b, c, a]],
    ["flipped edge", first, first.toReversed()],
    ["swapped pair", [...first, ...second], [...second, ...first]],
  ])("keeps its %s", (_, from, to) => {
    const { cube, camera } = setUp(3);
    const broken = moved(cube, from, to);
    expect(isReal(expectSure(camera.faces(broken), broken).cube)).toBe(false);
  });
});

describe("colours", () => {
  it.each([
    ["in lamplight", { warmth: 1.5, exposure: -1.5, noise: 3 }],
    ["in light that changes from photo to photo", { drift: 0.9, shading: 0.8 }],
    ["where channels are clipped", { exposure: 1.2 }],
    ["of pastel plastic in lamplight", { shades: PASTEL, warmth: 1.4 }],
    ["of pastel plastic in the shade", { shades: PASTEL, warmth: -0.8 }],
    ["with black for white", { shades: [0x202022, 0xd01c24, 0x14b040, 0xf0dc1c, 0xfc7c14, 0x1458d0] }],
  ])("are told apart %s", (_, light) => {
    for (const seed of range(3)) {
      const { cube, camera } = setUp(3, { ...EVEN_LIGHT, ...light }, seed);
      expectSure(camera.faces(cube), cube);
    }
  });

  it("are forced by the pieces under a finger, and under a logo", () => {
    const { cube, camera } = setUp(3);
    const whiteCentre = range(6)
      .map((face) => 9 * face + 4)
      .find((centre) => cube.stickers[centre] === WHITE);
    expectSure(camera.faces(painted(cube, [0, whiteCentre], (index) => [BLANK, BLUE][index])), cube);
  });

  it("are asked about where overexposure makes yellow white", () => {
    const { cube, camera } = setUp(3, {
      ...EVEN_LIGHT,
      exposure: 1,
      shades: [0xffffff, 0xd01c24, 0x14b040, 0xffffff, 0xfc7c14, 0x1458d0],
    });
    const { uncertain, candidates } = readCube(camera.faces(cube));
    expect(uncertain.length).toBeLessThanOrEqual(18);
    expect(candidates.some((candidate) => isSameCube(candidate, cube))).toBe(true);
  });
});

describe("doubt", () => {
  it.each([3, 4, 7])("falls on a sticker of size %i that had to be overruled", (size) => {
    const { cube, camera } = setUp(size);
    const reading = readCube(camera.net(painted(cube, [0], () => (cube.stickers[0] + 1) % 6)));
    expect(reading).toMatchObject({ cube, uncertain: [0], candidates: [], isJumbled: false });
  });

  it("falls on a face whose grid may have slipped off the cube by a row", () => {
    const { cube, camera } = setUp(3);
    const { uncertain } = readCube(camera.net(withBlanks(cube, [0, 3, 6])));
    expect(new Set(uncertain)).toEqual(new Set(range(9)));
  });

  it("falls on two centre pieces of a big cube that only the counts could check", () => {
    const { cube, camera } = setUp(4);
    const centres = range(6).flatMap((face) => [5, 6, 9, 10].map((at) => 16 * face + at));
    const hidden = [RED, ORANGE].map((colour) => centres.find((at) => cube.stickers[at] === colour));
    const { uncertain, candidates } = readCube(camera.net(withBlanks(cube, hidden)));
    expect(new Set(uncertain)).toEqual(new Set(hidden));
    expect(candidates).toHaveLength(2);
  });

  it.each([2, 3, 4])("lists the real cubes of size %i that fit, in one grip", (size) => {
    const cube = after("R", solvedCube(size));
    const reading = readCube(setUp(size).camera.faces(cube));
    const { candidates, uncertain } = reading;
    expect(candidates[0]).toEqual(reading.cube);
    expect(candidates.every(isReal)).toBe(true);
    expect(candidates.filter((candidate) => isSameCube(candidate, cube))).toHaveLength(1);
    const differing = range(6 * size * size).filter(
      (at) => new Set(candidates.map(({ stickers }) => stickers[at])).size > 1,
    );
    expect(new Set(uncertain)).toEqual(new Set(differing));
    expect(new Set(candidates.map((candidate) => JSON.stringify(gripOf(candidate)))).size).toBe(1);
  });
});

describe("views that are too few or too many", () => {
  it("name the missing faces, fill in what is forced, and leave the rest blank", () => {
    const { cube, camera } = setUp(5);
    const reading = readCube(camera.views(cube, ["U", "R", "F", "L", "B"]));
    const blank = range(150).filter((at) => reading.cube.stickers[at] === BLANK);
    expect(reading.missing).toEqual([FACES[cube.stickers[3 * 25 + 12]]]);
    expect(reading.uncertain).toEqual(blank);
    expect(blank.length).toBeGreaterThan(0);
    expect(blank.length).toBeLessThan(25);
  });

  it("do not make a standard cube of five faces that a mirrored one has too", () => {
    const { camera } = setUp(3);
    const cube = after("R U R' U R U2 R'", solvedCube(3, [0, 4, 2, 3, 1, 5]));
    const readings = FACES.map((left) =>
      readCube(
        camera.views(
          cube,
          FACES.filter((face) => face !== left),
        ),
      ),
    );
    expect(readings.filter(({ uncertain, cube: read }) => uncertain.length === 0 && !isSameCube(read, cube))).toEqual(
      [],
    );
  });

  it("name a face that is shown twice", () => {
    const { cube, camera } = setUp(4);
    const { repeats, missing } = readCube([..."URFLBR"].map((face) => camera.view(cube, face)));
    expect(repeats).toEqual([[1, 5]]);
    expect(missing).toHaveLength(1);
  });

  it.each([2, 3, 4])("take one photo of size %i, however often it is given, for one face", (size) => {
    const { cube, camera } = setUp(size);
    const view = camera.view(cube, "F");
    for (const copies of [2, 6]) {
      const { repeats, missing } = readCube(range(copies).map(() => view));
      expect(repeats).toEqual(range(copies - 1).map((index) => [index, index + 1]));
      expect(missing).toHaveLength(5);
    }
  });

  it("believe the later of two that disagree", () => {
    const { cube, camera } = setUp(4);
    const [one, other] = [5, 6, 9, 10].filter(
      (at, index, all) => index === all.findIndex((each) => cube.stickers[each] === cube.stickers[at]),
    );
    const swapped = withSwapped(cube, one, other);
    const { cube: read } = readCube([...camera.faces(swapped), camera.view(cube, "U")]);
    expect(isSameCube(read, cube)).toBe(true);
  });

  it("leave out a view of something else, and are sure only once it is replaced", () => {
    const { cube, camera, random } = setUp(3);
    const views = [camera.view(scrambledCube(3, random), "F"), ...camera.views(cube, ["U", "R", "F", "L", "B"])];
    const reading = readCube(views);
    expect(reading.misfits).toEqual([0]);
    expect(reading.uncertain).toHaveLength(8);
    expectSure([...views, camera.view(cube, "D")], cube);
  });

  it("are not sure where five faces of a 2x2x2 fit only another scheme", () => {
    const { camera } = setUp(2);
    const japanese = after("R U F2 R' U2 F R2 U' F R", solvedCube(2, schemeFor("japanese")));
    const reading = readCube(camera.views(japanese, ["U", "R", "F", "L", "B"]));
    expect([reading.scheme, reading.uncertain.length]).toEqual(["japanese", 4]);
    expectSure(camera.faces(japanese), japanese);
  });

  it("are jumbled if each shows another cube", () => {
    const { camera, random } = setUp(3);
    const { isJumbled, uncertain } = readCube(FACES.map((face) => camera.view(scrambledCube(3, random), face)));
    expect(isJumbled).toBe(true);
    expect(uncertain).toHaveLength(54);
  });
});

describe.each(SIZES)("size %i", { tags: "sweep" }, (size) => {
  const trials = (count: number, viewsOf) =>
    range(count).map((seed) => {
      const { cube, camera, random } = setUp(size, anyLight(randomFor("light", size, seed)), seed);
      const reading = readCube(viewsOf(cube, camera, random));
      return reading.uncertain.length > 0 ? "doubtful" : isSameCube(reading.cube, cube) ? "right" : "wrong";
    });

  it("is mostly sure in any light, and never wrongly", () => {
    const outcomes = trials(rounds(20, 100), (cube, camera) => camera.faces(cube));
    expect(outcomes).not.toContain("wrong");
    expect(outcomes.filter((outcome) => outcome === "right").length / outcomes.length).toBeGreaterThanOrEqual(0.85);
  });

  it("is not fooled by a grid that slipped by a row", () => {
    const outcomes = trials(rounds(1, 10), (cube, camera, random) => {
      const [slipped, ...rest] = camera.faces(cube);
      const table = range(size).map(() => ({ rgb: [150, 110, 70], purity: 0.9 }));
      return shuffled([{ size, faces: { F: [...slipped.faces.F.slice(size), ...table] } }, ...rest], random);
    });
    expect(outcomes).not.toContain("wrong");
  });
});
