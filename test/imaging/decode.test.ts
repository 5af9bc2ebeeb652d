/** Photos as phones write them. */

import { readFileSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { flat, noise } from "../../bench/costly-pictures.js";
import { decode } from "../../src/imaging/decode.js";
import { hasSharedData, sharedPath } from "../support/shared-data.js";

const COLOURS = { r: [200, 30, 40], o: [250, 120, 20], g: [20, 160, 70], b: [20, 70, 190] };

/** Red and orange above green and blue. */
async function quarters(width, height) {
  const four = sharp(Buffer.from(Object.values(COLOURS).flat()), { raw: { width: 2, height: 2, channels: 3 } });
  return sharp(await four.resize(width, height, { fit: "fill", kernel: "nearest" }).png().toBuffer());
}

/** The colours at the middles of the quarters, with `?` for one that is off. */
function quartersIn({ width, height, rgb }) {
  const nameAt = (x, y) => {
    const at = 3 * (Math.floor(y * height) * width + Math.floor(x * width));
    return Object.keys(COLOURS).find((name) => COLOURS[name].every((level, i) => Math.abs(rgb[at + i] - level) < 6));
  };
  return [0.25, 0.75].flatMap((y) => [0.25, 0.75].map((x) => nameAt(x, y) ?? "?")).join("");
}

describe.each(["jpeg", "png", "webp"])("a %s", (format) => {
  it.each([
    [1, "rogb", 80],
    [2, "orbg", 80],
    [3, "bgor", 80],
    [4, "gbro", 80],
    [5, "rgob", 60],
    [6, "grbo", 60],
    [7, "bogr", 60],
    [8, "obrg", 60],
  ])("of EXIF orientation %i comes out upright", async (orientation, expected, width) => {
    const file = await (await quarters(640, 480)).withMetadata({ orientation }).toFormat(format).toBuffer();
    const scaled = await decode(file, 80 * 60);
    expect([quartersIn(scaled), scaled.width]).toEqual([expected, width]);
    expect(quartersIn(await decode(file))).toBe(expected);
  });

  it("in Display P3 comes out in sRGB", async () => {
    const file = await (await quarters(640, 480)).withIccProfile("p3").toFormat(format).toBuffer();
    const { data, info } = await sharp(file, { ignoreIcc: true }).raw().toBuffer({ resolveWithObject: true });
    expect(quartersIn({ ...info, rgb: data })).toContain("?");
    expect(quartersIn(await decode(file, 80 * 60))).toBe("rogb");
  });
});

describe.each([false, true])("a JPEG (progressive: %s)", (progressive) => {
  it.each([
    [
      "a motion photo's video",
      async () => Buffer.concat([Buffer.from("\0\0\0\x10ftypmp42"), await noise(600, 600).raw().toBuffer()]),
    ],
    ["a second picture", () => flat(160, 120).jpeg({ progressive: true }).toBuffer()],
    ["padding", () => Buffer.alloc(100_000)],
  ])("is the same with %s after its end", async (_, trailer) => {
    const file = await (await quarters(640, 480)).jpeg({ progressive }).toBuffer();
    const [plain, longer] = [await decode(file), await decode(Buffer.concat([file, await trailer()]))];
    expect(Buffer.compare(longer.rgb, plain.rgb)).toBe(0);
  });
});

it("reads an HDR photo without its gain map", async () => {
  const file = await (await quarters(640, 480)).withGainMap().jpeg().toBuffer();
  const plain = file.subarray(0, file.lastIndexOf(Buffer.from([0xff, 0xd9, 0xff, 0xd8])) + 2);
  expect(plain.length).toBeGreaterThan(1000);
  expect(Buffer.compare((await decode(file)).rgb, (await decode(plain)).rgb)).toBe(0);
});

it("reads a JPEG whose scan header is left at zero, as some Samsung phones write it", async () => {
  const file = await (await quarters(640, 480)).jpeg().toBuffer();
  const lastCoefficient = file.lastIndexOf(Buffer.from([0xff, 0xda])) + 12;
  expect(file[lastCoefficient]).toBe(63);
  file[lastCoefficient] = 0;
  expect(quartersIn(await decode(file))).toBe("rogb");
});

it.skipIf(!hasSharedData)("scales a real photo of 24 megapixels", async () => {
  const { width, height } = await decode(readFileSync(sharedPath("photos/elfarhan-corner-13/1.jpg")), 500_000);
  expect((width * height) / 500_000).toBeCloseTo(1);
});
