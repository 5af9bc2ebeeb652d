/** @module-tag slow */
import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { cubeFrom, lettersOf } from "../../bench/photos/grips.js";
import { drawNet } from "../../bench/photos/nets.js";
import { photographNothing } from "../../bench/photos/photograph.js";
import { netsPicture } from "../../src/cube/pictures/pictures.js";
import { scanCube, turnCube } from "../../src/index.js";
import { TURNWISE } from "../support/bot.js";
import { cubeAfter, refusalOf, SCRAMBLE, twisted } from "../support/cubes.js";
import { inMirror, photosOf, statesOf } from "../support/photos.js";
import { hasSharedData, sharedPath } from "../support/shared-data.js";

const cube = cubeAfter(SCRAMBLE);
const photos = await photosOf(cube);
const nothing = await photographNothing({ longSide: 200 });

it("solves a cube from its six faces, and says by number why each other picture was not used", async () => {
  const [small] = await photosOf(cubeAfter(SCRAMBLE, 2), "F");
  const result = await scanCube({ photos: [nothing, ...photos, small, photos[0], "no-such-file.jpg"] });
  expect(result).toMatchObject({ size: 3, uncertain: [], missing: [], candidates: [], goal: "solved" });
  expect(statesOf(cube)).toContain(result.state);
  expect((await turnCube({ state: result.state, moves: result.solution })).solved).toBe(true);
  expect(result.notes).toEqual([
    expect.stringMatching(/^Picture 1: I found no cube/),
    "Picture 8: This looks like a 2x2x2, not a 3x3x3.",
    expect.stringMatching(/^Picture 10: I can't read the file/),
    "Pictures 2 and 9 show the same face.",
  ]);
});

it("takes the options of solve", async () => {
  const result = await scanCube({ photos: await drawNet(cube), goal: "cross", colour: "blue" });
  expect(result).toMatchObject({ goal: "cross", colour: "blue", optimal: true });
});

it("names the missing faces, and marks exactly what it has not seen", async () => {
  const { state, uncertain, missing, solution, notes } = await scanCube({ photos: photos.slice(0, 4) });
  expect([missing.length, solution]).toEqual([2, undefined]);
  expect(notes).toEqual(["I haven't seen the faces with the white and yellow centres."]);
  expect(state).toContain("?");
  expect(uncertain).toEqual(expect.arrayContaining([...state.matchAll(/\?/g)].map(({ index }) => index)));
  const agrees = (truth) => [...state].every((letter, at) => uncertain.includes(at) || letter === truth[at]);
  expect(statesOf(cube).some(agrees)).toBe(true);
});

it("counts the missing faces where no grip would give their places a meaning", async () => {
  const { notes } = await scanCube({ photos: await photosOf(cubeAfter(SCRAMBLE, 2), "F") });
  expect(notes).toEqual(["I haven't seen 5 of the six faces."]);
});

it.each([
  [4, "cross", /The goal `cross` is not for the 4x4x4/],
  [2, "cross", /The goal `cross` is not for the 2x2x2/],
] as const)("gives the state of a cube of size %i that has no solver for %s", async (size, goal, note) => {
  const result = await scanCube({ photos: await drawNet(cubeAfter(SCRAMBLE, size)), goal });
  expect(result).toMatchObject({ size, uncertain: [], notes: [expect.stringMatching(note)] });
  expect(statesOf(cubeAfter(SCRAMBLE, size))).toContain(result.state);
  expect(result).not.toHaveProperty("solution");
});

it("reports a twisted corner", async () => {
  const refusal = await refusalOf(async () => scanCube({ photos: await photosOf(cubeFrom(twisted(SCRAMBLE))) }));
  expect(refusal).toMatchObject({ code: "impossible-cube", message: expect.stringContaining("A corner is twisted") });
});

it("asks about a camera that may mirror, and takes the answer beforehand", async () => {
  const mirrored = await inMirror(photos);
  const { code, message, problem } = await scanCube({ photos: mirrored }).catch((error) => error);
  expect([code, message]).toEqual(["ambiguous", expect.stringMatching(/may be mirrored.*mirrored: true/s)]);
  expect(problem.readings.map(({ options }) => options)).toEqual([{ mirrored: true }, { mirrored: false }]);
  const result = await scanCube({ photos: mirrored, mirrored: true });
  expect(result).toMatchObject({ state: lettersOf(cube), uncertain: [], notes: [] });
  expect(await scanCube({ photos: mirrored, mirrored: false })).toMatchObject({
    state: problem.readings[1].meaning.state,
    uncertain: [],
    notes: ["This cube's colours are the mirror image of the usual ones."],
  });
});

it.skipIf(!hasSharedData).each([
  ["1.jpg", "green"],
  ["2.jpg", "white"],
  ["3.jpg", "yellow"],
  ["4.jpg", "orange"],
  ["5.jpg", "red"],
  ["6.jpg", "blue"],
])("names the missing %s of a lightly scrambled cube by its centre", async (left, centre) => {
  const files = ["1", "2", "3", "4", "5", "6"].map((name) => `${name}.jpg`).filter((file) => file !== left);
  const { notes } = await scanCube({ photos: files.map((file) => sharedPath(`photos/sestito-0/${file}`)) });
  expect(notes).toEqual([`I haven't seen the face with the ${centre} centre.`]);
});

it("is not sure of a cube that was turned between photos", async () => {
  const later = await photosOf(cubeAfter(`${SCRAMBLE} R U F`), "LUD");
  const { uncertain, notes } = await scanCube({ photos: [...photos.slice(0, 3), ...later] });
  expect(uncertain).not.toEqual([]);
  expect(notes.join()).toMatch(/layer turned/);
});

it.each([
  [{}, "missing-option", /`photos`/],
  [{ photos: [nothing] }, "no-cube", /^Picture 1: I found no cube/],
  [{ photos: [nothing, Buffer.from("text")] }, "no-cube", /^Picture 1: I found no cube.*\nPicture 2: That is not a/],
  [{ photos: [Buffer.from("a"), Buffer.from("b")] }, "bad-image", /^Pictures 1 and 2: That is not a[^\n]*$/],
  [{ photos: ["a.jpg", "b.jpg"] }, "bad-file", /^Picture 1: .*a\.jpg.*\nPicture 2: .*b\.jpg/],
  [{ photos: [nothing], lang: "zh" }, "no-cube", /^第 1 张图片：没有找到魔方/],
  [{ photos: netsPicture([cube, cubeAfter("R")], "standard") }, "no-cube", /several nets/],
  [{ photos: photos[0], size: 5 }, "size-mismatch", /looks like a 3x3x3, not a 5x5x5/],
  [{ photos: photos[0], size: 2, goal: "cross" }, "unsupported-goal", /`cross`/],
  [{ photos: [...photos, ...photos] }, "too-many-pictures", /12 pictures/],
])("refuses what gives no cube at all (%#)", async (options, code, message) => {
  expect(await refusalOf(() => scanCube(options))).toMatchObject({ code, message: expect.stringMatching(message) });
});

async function printedFor(pictures, ...flags: string[]) {
  const folder = await mkdtemp(join(tmpdir(), "turnwise-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const files = pictures.map((_, index) => join(folder, `${index}.jpg`));
  await Promise.all(files.map((file, index) => writeFile(file, pictures[index])));
  const command = [TURNWISE, "cube", "scan", "--lang", "en", ...flags, ...files];
  return (await promisify(execFile)(process.execPath, command)).stdout;
}

it("takes `mirrored` as a flag, with or without a value", async () => {
  const mirrored = await inMirror(photos);
  await expect(printedFor(mirrored)).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining("mirrored") });
  for (const flags of [["--mirrored"], ["--mirrored", "true"]])
    expect(await printedFor(mirrored, ...flags)).toContain(lettersOf(cube));
  for (const flags of [["--no-mirrored"], ["--mirrored", "false"]])
    expect(await printedFor(mirrored, ...flags)).toContain("mirror image of the usual ones");
});

it("prints a partial reading with the command to go on with", async () => {
  const printed = await printedFor(photos.slice(0, 4), "--goal", "cross", "--colour", "red");
  const [, state] = /^State: ([WRGYOB?]{54})$/m.exec(printed);
  expect(printed).toContain(`cube solve --state "${state.match(/.{9}/g).join(" ")}" --goal cross --colour red\n`);
});

it("prints no command that would be refused, or that is for another cube", async () => {
  const halfOfBig = await photosOf(cubeAfter(`Rw U Fw' ${SCRAMBLE}`, 4), "FRB");
  expect(await printedFor(halfOfBig)).toContain("cube solve");
  const big = await printedFor(halfOfBig, "--goal", "cross");
  const jumbled = await printedFor([...photos.slice(0, 3), ...(await photosOf(cubeAfter("B2 L D' F R2 U L'"), "LUD"))]);
  expect([big, jumbled]).toEqual([expect.stringContaining("State:"), expect.stringContaining("all the photos again")]);
  expect(big + jumbled).not.toContain("cube solve");
});

it("prints the grip that a first step's rotation starts from", async () => {
  expect(await printedFor(photos, "--goal", "cross", "--colour", "blue")).toMatch(
    /From the starting grip, that is.*The starting grip has the white centre on top and the green centre facing you/s,
  );
});
