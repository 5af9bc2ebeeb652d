import { inflateSync } from "node:zlib";
import { badImage, costlyEncoding, type Header } from "./header.js";

const SIGNATURE_BYTES = 8;
/** A length and a type before a chunk's data, and a checksum after it. */
const FRAME_BYTES = 12;
const MOST_CHUNKS = 100_000;
const LARGEST_PROFILE = 4_000_000;
/** By colour type, with a palette expanded. */
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 3, 4: 2, 6: 4 };
/** Left out, because the decoder unpacks them all, and a megabyte of them can hold gigabytes. */
const TEXT = ["tEXt", "zTXt", "iTXt"];
/** Pixels, of the picture and of an animation's later frames, which are skipped. */
const PIXELS = ["IDAT", "fdAT"];

export function pngHeader(file: Buffer): Header {
  if (file.toString("latin1", 12, 16) !== "IHDR" || file.length < 29) badImage();
  const [depth, colourType, , , interlace] = file.subarray(24, 29);
  let channels = CHANNELS[colourType] ?? badImage();
  let metadataBytes = 0;
  let hasProfile = false;
  const parts: Uint8Array[] = [];
  let keptFrom = 0;
  for (let at = SIGNATURE_BYTES, count = 0; at + FRAME_BYTES <= file.length; count++) {
    if (count > MOST_CHUNKS) costlyEncoding();
    const type = file.toString("latin1", at + 4, at + 8);
    const end = Math.min(at + FRAME_BYTES + file.readUInt32BE(at), file.length);
    if (type === "IEND") break;
    if (TEXT.includes(type) || (type === "iCCP" && hasProfile)) {
      parts.push(file.subarray(keptFrom, at));
      keptFrom = end;
    } else if (type === "iCCP") {
      hasProfile = true;
      metadataBytes += profileBytes(file.subarray(at + 8, end - 4));
    } else if (type === "tRNS") channels = CHANNELS[colourType] + 1;
    else if (!PIXELS.includes(type)) metadataBytes += end - at;
    at = end;
  }
  const sampleBytes = depth > 8 ? 2 : 1;
  return {
    width: file.readUInt32BE(16),
    height: file.readUInt32BE(20),
    // A profile turns grey into colour before the picture is scaled down.
    pixelBytes: sampleBytes * (hasProfile && channels < 3 ? channels + 2 : channels),
    wholeBytes: interlace ? sampleBytes * channels : 0,
    metadataBytes,
    ...(keptFrom > 0 && { parts: [...parts, file.subarray(keptFrom)] }),
  };
}

function profileBytes(chunk: Buffer): number {
  // A name, a zero and the method of compression come first.
  const packed = chunk.subarray(chunk.indexOf(0) + 2);
  try {
    return inflateSync(packed, { maxOutputLength: LARGEST_PROFILE }).length;
  } catch (error) {
    // The decoder ignores a damaged profile.
    return error instanceof RangeError ? costlyEncoding() : LARGEST_PROFILE;
  }
}
