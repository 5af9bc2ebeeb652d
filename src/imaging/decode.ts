import sharp from "sharp";
import { admit } from "./cost.js";
import { badImage } from "./headers/header.js";
import type { Pixels } from "./pixels.js";

/** More detail than this only costs time and memory. */
const MOST_PIXELS = 1920 * 1080;

sharp.cache(false);
sharp.concurrency(1);
// A phone's HDR photo is then read as the plain JPEG that it also is, row by row and without its gain map.
sharp.block({ operation: ["VipsForeignLoadUhdr"] });

/** Decodes a picture, upright and opaque, whatever its depth and colour space. A larger one is scaled to `area`. */
export async function decode(file: Uint8Array, area = MOST_PIXELS): Promise<Pixels> {
  const { parts } = admit(file);
  const bytes = parts ? Buffer.concat(parts) : file;
  const { width, height } = (await sharp(bytes).metadata().catch(badImage)).autoOrient;

  const scale = Math.min(1, Math.sqrt(area / (width * height)));
  const { data, info } = await sharp(bytes, { autoOrient: true, failOn: "error" })
    .flatten()
    .resize(Math.ceil(width * scale), Math.ceil(height * scale), { fit: "fill", kernel: "linear" })
    .toColourspace("srgb")
    .raw({ depth: "uchar" })
    .toBuffer({ resolveWithObject: true })
    .catch(badImage);
  // A plain array is returned because V8 discards code optimised for sharp's Buffers once the last is collected.
  return { width: info.width, height: info.height, rgb: new Uint8Array(data.buffer, data.byteOffset, data.length) };
}
