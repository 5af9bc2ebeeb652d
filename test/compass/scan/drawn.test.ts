import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { GROUPS, RINGS } from "../../../src/compass/model/compass.js";
import { scanScreenshot } from "../../../src/compass/scan/scan.js";
import { scanCompass } from "../../../src/index.js";
import { anyRings } from "../../support/compasses.js";
import { drawScreenshot, parseRings } from "../../support/screenshots.js";
import { rounds } from "../../support/sweeps.js";

const rings = parseRings("9/3/ccw 11/1/cw 1/2/cw");
const small = { width: 800, height: 600 };

describe("reading a drawn screenshot", () => {
  test("any puzzle, with any group, against any backdrop", { tags: "sweep" }, async () => {
    const scene = fc.record({
      rings: anyRings,
      selected: fc.constantFrom(...GROUPS),
      backdrop: fc.constantFrom("night", "day", "cyan", "orange"),
    });
    const property = fc.asyncProperty(scene, async (options) => {
      const reading = await scanScreenshot(await drawScreenshot({ ...options, ...small }));
      expect(reading).toEqual({ rings: options.rings, selected: options.selected, uncertain: [] });
    });
    await fc.assert(property, { numRuns: rounds(6, 16), seed: 1 });
  });

  test.each([
    ["720p", 1280, 720],
    ["4K", 3840, 2160],
    ["a wide phone", 2400, 1080],
    ["an upright phone", 720, 1560],
    ["a thumbnail", 480, 270],
  ])("the size of %s", { tags: "slow" }, async (_, width, height) => {
    const reading = await scanScreenshot(await drawScreenshot({ rings, width, height }));
    expect(reading).toEqual({ rings, uncertain: [], selected: undefined });
  });

  test("no group from a thumbnail's lamps, and only the hours from a smaller one", async () => {
    const whole = await drawScreenshot({ rings, selected: "m", ...small });
    const atWidth = async (width: number) =>
      scanCompass({ screenshot: await sharp(whole).resize(width).toBuffer(), groups: "usual" });
    expect(await atWidth(440)).toMatchObject({ selectedGroup: "m" });
    expect(await atWidth(380)).not.toHaveProperty("selectedGroup");
    const tiny = await atWidth(220);
    expect(tiny.uncertain).toEqual(RINGS.flatMap((ring) => [`${ring}.dots`, `${ring}.direction`]));
    expect([tiny.rings.map(({ hour }) => hour), tiny.presses]).toEqual([[9, 11, 1], undefined]);
    expect(tiny.notes[0]).toContain("too small");
  });

  test("every pointer at the goal, where their gems form one line", async () => {
    const solved = parseRings("9/1/cw 9/4/ccw 9/2/cw");
    const reading = await scanScreenshot(await drawScreenshot({ rings: solved, ...small }));
    expect(reading).toMatchObject({ rings: solved, uncertain: [] });
  });

  test("no group where the lamps are cropped off", async () => {
    const whole = await drawScreenshot({ rings, selected: "im", ...small });
    const cropped = await sharp(whole).extract({ left: 170, top: 50, width: 460, height: 420 }).toBuffer();
    expect(await scanScreenshot(cropped)).toEqual({ rings, uncertain: [], selected: undefined });
  });

  test.each([
    ["JPEG", (image) => image.jpeg({ quality: 60 })],
    ["progressive JPEG", (image) => image.jpeg({ progressive: true })],
    ["CMYK JPEG", (image) => image.toColourspace("cmyk").jpeg()],
    ["JPEG stored on its side", (image) => image.rotate(270).withMetadata({ orientation: 6 }).jpeg()],
    ["WebP", (image) => image.webp({ quality: 60 })],
    ["16-bit PNG", (image) => image.toColourspace("rgb16").png()],
    ["palette PNG", (image) => image.png({ palette: true, effort: 1 })],
    ["translucent PNG", (image) => image.removeAlpha().ensureAlpha(0.8).png()],
  ])("as a %s", { tags: "slow" }, async (_, encode) => {
    const bytes = await encode(sharp(await drawScreenshot({ rings, selected: "io", ...small }))).toBuffer();
    expect(await scanScreenshot(bytes)).toEqual({ rings, uncertain: [], selected: "io" });
  });
});
