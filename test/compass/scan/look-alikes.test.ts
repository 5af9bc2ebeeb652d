import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import sharp from "sharp";
import { expect, test } from "vitest";
import { tryScan } from "../../../bench/scan-samples.js";
import { GROUPS, USUAL_GROUPS } from "../../../src/compass/model/compass.js";
import { compassHelpPicture, compassPicture } from "../../../src/compass/pictures/pictures.js";
import { runCommand } from "../../support/app.js";
import { anyRings } from "../../support/compasses.js";
import { parseRings } from "../../support/screenshots.js";
import { hasSharedData, sharedPath } from "../../support/shared-data.js";
import { rounds, sampleOf } from "../../support/sweeps.js";

test.each(
  sampleOf(
    [
      ["9/2/ccw 7/3/cw 9/3/cw", undefined],
      // With their rings glowing, these two have only three and six values uncertain.
      ["11/4/ccw 11/3/ccw 7/1/ccw", "im"],
      ["3/2/cw 11/4/cw 5/1/cw", "im"],
    ],
    1,
  ),
)("the bot's own picture of %s is no compass", { tags: "sweep" }, async (rings, selected) => {
  expect(await tryScan(compassPicture({ rings: parseRings(rings), groups: ["im"], selected }))).toBeUndefined();
});

// These fit as well as a blurred screenshot does, and have few values uncertain.
test.each(
  sampleOf(
    [
      ["7/3/ccw 5/3/cw 9/3/cw", "io", 320, "webp", 60],
      ["7/2/ccw 9/3/cw 3/4/cw", undefined, 320, "webp", 85],
      ["9/2/ccw 9/3/cw 7/4/ccw", "io", 400, "jpeg", 30],
      ["1/3/ccw 1/3/ccw 3/4/cw", "im", 240, "webp", 60],
      ["5/2/cw 5/4/cw 9/1/cw", "im", 480, "jpeg", 60],
    ],
    3,
  ),
)("nor is a small copy of its picture of %s", { tags: "sweep" }, async (rings, selected, width, format, quality) => {
  const picture = sharp(compassPicture({ rings: parseRings(rings), groups: USUAL_GROUPS, selected }));
  expect(await tryScan(await picture.resize(width).toFormat(format, { quality }).toBuffer())).toBeUndefined();
});

test("nor is its picture of any other compass, or its help", { tags: "sweep" }, async () => {
  expect(await tryScan(compassHelpPicture())).toBeUndefined();
  const property = fc.asyncProperty(anyRings, fc.constantFrom(undefined, ...GROUPS), async (rings, selected) => {
    expect(await tryScan(compassPicture({ rings, groups: USUAL_GROUPS, selected }))).toBeUndefined();
  });
  await fc.assert(property, { seed: 1, numRuns: rounds(1, 12) });
});

test.each([2, 3, 7])("nor is its picture of a cube of size %i", { tags: "slow" }, async (size) => {
  const { message } = await runCommand("cube turn", { moves: "R U F' L2 D B", size });
  expect(await tryScan(message.files[0].data)).toBeUndefined();
});

test.skipIf(!hasSharedData)("nor are photos of cubes", { tags: "sweep" }, async () => {
  const photos = readdirSync(sharedPath("photos"), { recursive: true }).filter((name) => /^siv-.*1\.jpg$/.test(name));
  expect(photos.length).toBeGreaterThan(3);
  for (const name of sampleOf(photos, 1))
    expect(await tryScan(readFileSync(sharedPath(`photos/${name}`))), name).toBeUndefined();
});
