import sharp from "sharp";
import { TurnwiseError } from "../core/problem.js";
import type { Pixels } from "./pixels.js";

const MAX_PIXELS = 16_000_000;

/** Larger pictures are scaled down to this area: more detail only costs time and memory. */
const WORKING_PIXELS = 1920 * 1080;

/** PNG, JPEG and WebP, by their first bytes in hex. sharp would also open SVG, TIFF and more. */
const SIGNATURE = /^(89504e470d0a1a0a|ffd8ff|52494646.{8}57454250)/;
const SIGNATURE_BYTES = 12;

sharp.cache(false);
sharp.concurrency(1);

/** Decodes a picture, upright and opaque, whatever its depth and colour space. */
export async function decode(bytes: Uint8Array): Promise<Pixels> {
  if (!SIGNATURE.test(Buffer.from(bytes.subarray(0, SIGNATURE_BYTES)).toString("hex"))) refuse();

  const header = await sharp(bytes, { limitInputPixels: false }).metadata().catch(refuse);
  const { width, height } = header.autoOrient;
  if (width * height > MAX_PIXELS) throw new TurnwiseError({ code: "image-too-large" });

  const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / (width * height)));
  const { data, info } = await sharp(bytes, { autoOrient: true, failOn: "error" })
    .flatten()
    .resize(Math.ceil(width * scale), Math.ceil(height * scale), { fit: "fill", kernel: "linear" })
    .toColourspace("srgb")
    .raw({ depth: "uchar" })
    .toBuffer({ resolveWithObject: true })
    .catch(refuse);
  return { width: info.width, height: info.height, rgb: data };
}

function refuse(): never {
  throw new TurnwiseError({ code: "bad-image" });
}
