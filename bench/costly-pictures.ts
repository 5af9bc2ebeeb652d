import { createCipheriv } from "node:crypto";
import { crc32, deflateSync } from "node:zlib";
import sharp, { type Sharp } from "sharp";

/** The same bytes on every run, which no format can pack. */
export function noise(width: number, height: number, channels: 1 | 3 | 4 = 3): Sharp {
  const cipher = createCipheriv("aes-128-ctr", Buffer.alloc(16), Buffer.alloc(16));
  return sharp(cipher.update(Buffer.alloc(width * height * channels)), { raw: { width, height, channels } });
}

export function pngChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A PNG with more chunks after its first. */
export function withChunks(png: Buffer, chunks: readonly Buffer[]): Buffer {
  const afterHeader = 33;
  return Buffer.concat([png.subarray(0, afterHeader), ...chunks, png.subarray(afterHeader)]);
}

/** A chunk of text or a profile that unpacks to so many bytes. */
export function packedChunk(type: "zTXt" | "iCCP", byteCount: number): Buffer {
  return pngChunk(type, Buffer.concat([Buffer.from("name\0\0"), deflateSync(Buffer.alloc(byteCount, "a"))]));
}

export function flat(width: number, height: number, channels: 3 | 4 = 3): Sharp {
  return sharp({ create: { width, height, channels, background: "#88443380" } });
}

const FULL_COLOUR = { chromaSubsampling: "4:4:4" };

/** 50 megapixels, held upright, in nearly the most bytes. */
function largestPhoto(): Promise<Buffer> {
  return noise(8192, 6144)
    .withMetadata({ orientation: 6 })
    .withIccProfile("p3")
    .jpeg({ quality: 70, optimiseCoding: false })
    .toBuffer();
}

/** The costliest pictures of each kind that are still read. */
export const COSTLY_PICTURES: Record<string, () => Promise<Buffer>> = {
  "progressive-noise.jpg": () =>
    noise(4000, 4000)
      .jpeg({ ...FULL_COLOUR, progressive: true, quality: 87 })
      .toBuffer(),
  "progressive-34-megapixels.jpg": () => flat(6730, 5050).jpeg({ progressive: true }).toBuffer(),
  "phone.jpg": largestPhoto,
  // Thousands of patches, each of which could be a sticker.
  "mosaic.png": () => noise(160, 90).resize(1920, 1080, { kernel: "nearest" }).png().toBuffer(),
  "noise-1080p.png": () => noise(1920, 1080).png().toBuffer(),
  "65-megapixels.png": () => flat(9300, 6980, 4).png().toBuffer(),
  "16-bit.png": () => flat(6500, 5000, 4).toColourspace("rgb16").withMetadata({ orientation: 6 }).png().toBuffer(),
  "16-bit-wide.png": () => flat(11_500, 2800, 4).toColourspace("rgb16").png().toBuffer(),
  "interlaced.png": () => flat(5200, 4300, 4).png({ progressive: true }).toBuffer(),
  "lossless-noise.webp": () => noise(5200, 5200, 1).webp({ lossless: true, effort: 0 }).toBuffer(),
  "text.png": async () =>
    withChunks(await flat(100, 100).png().toBuffer(), Array(200).fill(packedChunk("zTXt", 7_000_000))),
};
