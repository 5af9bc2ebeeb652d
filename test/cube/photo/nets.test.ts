import sharp from "sharp";
import { expect, it } from "vitest";
import { randomFor, scrambledCube } from "../../../bench/photos/chance.js";
import { lettersOf } from "../../../bench/photos/grips.js";
import { drawNet, NET_STYLES } from "../../../bench/photos/nets.js";
import { agrees } from "../../../bench/photos/trials.js";
import { solvedCube } from "../../../src/cube/model/cube.js";
import { moveOf } from "../../../src/cube/model/move.js";
import { SIZES } from "../../../src/cube/model/terms.js";
import { detectCube } from "../../../src/cube/photo/find/detect.js";
import { readCube } from "../../../src/cube/photo/read-cube.js";
import { beforeAfterPicture, netPicture, netsPicture, stepPicture } from "../../../src/cube/pictures/pictures.js";

const cubeOf = (size) => scrambledCube(size, randomFor("nets", size));

async function stateIn(picture) {
  const { cube, uncertain } = readCube([(await detectCube(picture)).views[0].view]);
  expect(uncertain).toEqual([]);
  return lettersOf(cube);
}

it("reads our own net as it is drawn", async () => {
  expect(await stateIn(netPicture({ cube: cubeOf(3) }, "standard"))).toBe(lettersOf(cubeOf(3)));
});

it.each(SIZES)("reads our own pictures of size %i, solved or lettered", { tags: "slow" }, async (size) => {
  const cube = cubeOf(size);
  expect(await stateIn(netPicture({ cube }, "colourblind"))).toBe(lettersOf(cube));
  expect(await stateIn(stepPicture({ cube }, moveOf("R", 1), "standard"))).toBe(lettersOf(cube));
  expect(await stateIn(netPicture({ cube: solvedCube(size) }, "standard"))).toBe(lettersOf(solvedCube(size)));
});

it.each(Object.keys(NET_STYLES))("reads a compressed screenshot in the style %s", { tags: "slow" }, async (style) => {
  for (const [size, isDark] of [
    [2, true],
    [3, false],
    [4, true],
  ]) {
    const picture = await drawNet(cubeOf(size), { style, isDark, seed: size, inScreenshot: true, isCompressed: true });
    expect(await stateIn(picture)).toBe(lettersOf(cubeOf(size)));
  }
});

it("folds a net that stands on end", async () => {
  const picture = await sharp(await drawNet(cubeOf(4)))
    .rotate(90)
    .toBuffer();
  expect(agrees(await stateIn(picture), lettersOf(cubeOf(4)))).toBe(true);
});

it.each([
  ["before and after", () => beforeAfterPicture({ cube: solvedCube(3) }, { cube: cubeOf(3) }, "standard")],
  ["one too lettered to find", () => beforeAfterPicture({ cube: solvedCube(7) }, { cube: cubeOf(7) }, "colourblind")],
  ["numbered", () => netsPicture([cubeOf(2), solvedCube(2), cubeOf(2)], "standard")],
])("picks none of several nets: %s", async (_, draw) => {
  expect(await detectCube(draw())).toEqual({ views: [], hasSeveralNets: true });
});
