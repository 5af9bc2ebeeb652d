import { readFile } from "node:fs/promises";
import sharp from "sharp";
import { beforeAll, describe, expect, test } from "vitest";
import { seededRandom } from "../../../bench/random.js";
import { crop } from "../../../bench/scan-changes.js";
import { judge, loadSamples, toPng, tryScan } from "../../../bench/scan-samples.js";
import { KINDS, makeVariant } from "../../../bench/scan-variants.js";
import { scanScreenshot } from "../../../src/compass/scan/scan.js";
import { scanCompass } from "../../../src/index.js";
import { parseRings } from "../../support/screenshots.js";
import { hasSharedData, readShared, sharedPath } from "../../support/shared-data.js";
import { sampleOf } from "../../support/sweeps.js";

const ACCEPTED = {
  fair: ["right and sure", "flagged"],
  spoilt: ["right and sure", "flagged", "not found"],
  empty: ["not found"],
};

describe.skipIf(!hasSharedData)("screenshots of the game", () => {
  const originals = [];
  beforeAll(async () => {
    // Less scenery makes the variants quicker to produce.
    const trim = crop(1.5, 1.5);
    for (const sample of await loadSamples(sharedPath("screenshots")))
      originals.push(await trim(sample, seededRandom(0)));
  });

  test("are read as labelled, with nothing uncertain", async () => {
    for (const { file, rings, selectedGroup } of readShared("screenshots/labels.json").screenshots) {
      const reading = await scanScreenshot(await readFile(sharedPath(`screenshots/${file}`)));
      expect(reading, file).toMatchObject({ rings: parseRings(rings), uncertain: [] });
      if (selectedGroup) expect(reading.selected, file).toBe(selectedGroup);
    }
  });

  test("give the top row's group where more rows of lamps are pasted in", async () => {
    const reading = await scanScreenshot(await readFile(sharedPath("screenshots/daylight-annotated.png")));
    expect(reading.selected).toBe("mo");
  });

  test("give three groups once their lamps are moved", { tags: "slow" }, async () => {
    const path = sharedPath("screenshots/phone.png");
    const lamps = [1179, 1248, 1317].map((left) => ({ left, top: 997 }));
    const [lit, unlit] = await Promise.all(
      lamps.map((at) =>
        sharp(path)
          .extract({ ...at, width: 60, height: 60 })
          .toBuffer(),
      ),
    );
    const showing = (group) =>
      sharp(path)
        .composite(lamps.map((at, index) => ({ ...at, input: group.includes("imo"[index]) ? lit : unlit })))
        .jpeg()
        .toBuffer();
    const result = await scanCompass({ screenshot: [await showing("mo"), path, await showing("im")] });
    expect(result).toMatchObject({ puzzle: "9/2/cw 3/3/cw 9/2/ccw mo,i,im", uncertain: [], notes: [] });
  });

  test("are not taken for one compass", { tags: "slow" }, async () => {
    const screenshot = ["cropped.png", "daylight-annotated.png"].map((file) => sharedPath(`screenshots/${file}`));
    expect((await scanCompass({ screenshot })).uncertain).toEqual(["inner.hour", "middle.hour"]);
    await expect(
      scanCompass({ screenshot: screenshot.with(0, sharedPath("screenshots/phone.png")) }),
    ).rejects.toMatchObject({ code: "different-compasses" });
  });

  test.each([0, 1680])("show no compass in the scenery from x = %i", { tags: "slow" }, async (left) => {
    const scenery = sharp(sharedPath("screenshots/phone.png")).extract({ left, top: 0, width: 860, height: 1179 });
    expect(await tryScan(await scenery.toBuffer())).toBeUndefined();
  });

  test.each(KINDS)("are not misread as a variant: $name", { tags: "sweep" }, async (kind) => {
    const random = seededRandom(KINDS.indexOf(kind));
    const verdicts = [];
    for (const original of sampleOf(originals, 1, KINDS.indexOf(kind))) {
      const variant = await makeVariant(original, kind, random);
      verdicts.push(judge(await tryScan(await toPng(variant)), variant));
    }
    expect(ACCEPTED[kind.picture]).toEqual(expect.arrayContaining(verdicts));
    if (kind.picture === "fair") expect(verdicts.filter((verdict) => verdict === "flagged").length).toBeLessThan(2);
  });
});
