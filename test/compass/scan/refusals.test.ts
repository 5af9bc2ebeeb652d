import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../bench/random.js";
import { scanScreenshot } from "../../../src/compass/scan/scan.js";
import { drawScreenshot, parseRings } from "../../support/screenshots.js";

const size = { width: 800, height: 600 };
const screenshot = await drawScreenshot({ rings: parseRings("9/3/ccw 11/1/cw 1/2/cw"), ...size });
const jpeg = await sharp(screenshot).jpeg().toBuffer();
const webp = await sharp(screenshot).webp().toBuffer();
const random = seededRandom(1);

const flat = (width, height, background) => sharp({ create: { width, height, channels: 3, background } }).png();
const svg = (shapes) => Buffer.from(`<svg width="800" height="600"><path d="M0 0H800V600H0"/>${shapes}</svg>`);
const many = (count, shape) => sharp(svg(Array.from({ length: count }, (_, i) => shape(i)).join(""))).png();
const expectRefusal = async (bytes, code) => expect(scanScreenshot(await bytes)).rejects.toMatchObject({ code });

const blob = () =>
  `<circle cx="${random.between(0, 800)}" cy="${random.between(0, 600)}" r="${random.between(4, 16)}"
    fill="${random.pick(["cyan", "orange", "#d2d296"])}"/>`;
const ring = (i) => `<circle cx="400" cy="300" r="${40 + 30 * i}" fill="none" stroke="#fafa96" stroke-width="8"/>`;
const sticker = (i) =>
  `<rect x="${40 + 24 * (i % 30)}" y="${60 + 24 * Math.floor(i / 30)}" width="20" height="20"
    fill="${random.pick(["white", "red", "green", "yellow", "orange", "blue"])}"/>`;
const noise = Buffer.alloc(800 * 600 * 3).map(() => random.between(0, 256));

describe("no-compass", { tags: "slow" }, () => {
  test.each([
    ["black", () => flat(800, 600, "black")],
    ["cyan", () => flat(800, 600, "cyan")],
    ["one pixel", () => flat(1, 1, "orange")],
    ["a thin strip", () => flat(9000, 2, "orange")],
    ["noise", () => sharp(noise, { raw: { ...size, channels: 3 } }).png()],
    ["cyan, orange and yellow blobs", () => many(300, blob)],
    ["glowing rings", () => many(8, ring)],
    ["the stickers of cubes", () => many(600, sticker)],
    ["a mirrored compass", () => sharp(screenshot).flop()],
    ["a compass flipped top to bottom", () => sharp(screenshot).flip()],
    ["an upside-down compass", () => sharp(screenshot).rotate(180)],
    ["a compass on its side", () => sharp(screenshot).rotate(90)],
  ])("%s", (_, image) => expectRefusal(image().toBuffer(), "no-compass"));

  test("a compass without its rings", () => expectRefusal(drawScreenshot({ rings: [], ...size }), "no-compass"));
});

describe("bad-image", () => {
  test.each([
    ["nothing", () => new Uint8Array()],
    ["text", () => Buffer.from("9/3/ccw 11/1/cw 1/2/cw")],
    ["an SVG", () => svg("")],
    ["a GIF", () => flat(8, 8, "red").gif().toBuffer()],
    ["a TIFF", () => flat(8, 8, "red").tiff().toBuffer()],
    ["a PNG's signature alone", () => screenshot.subarray(0, 8)],
    ["half a PNG", () => screenshot.subarray(0, screenshot.length >> 1)],
    ["half a JPEG", () => jpeg.subarray(0, jpeg.length >> 1)],
    ["half a WebP", () => webp.subarray(0, webp.length >> 1)],
  ])("%s", (_, bytes) => expectRefusal(bytes(), "bad-image"));
});

describe("image-too-large", () => {
  test("is known from the header, with the pixels cut off", async () => {
    const large = await flat(8, 8, "black").toBuffer();
    large.writeUInt32BE(8125, 16);
    large.writeUInt32BE(8001, 20);
    await expectRefusal(large.subarray(0, 33), "image-too-large");
  });

  test("is not said of exactly 65 megapixels", { tags: "slow" }, () =>
    expectRefusal(flat(8125, 8000, "black").jpeg({ optimiseCoding: false }).toBuffer(), "no-compass"),
  );
});
