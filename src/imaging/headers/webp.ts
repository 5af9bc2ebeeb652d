import { badImage, costlyEncoding, type Header } from "./header.js";

const FIRST_CHUNK = 12;
/** A type and a length. */
const FRAME_BYTES = 8;
const MOST_CHUNKS = 5000;
/** Lossless pixels are held whole, and so is transparency, which is packed as they are. A frame may have either. */
const WHOLE_BYTES = new Map([
  ["VP8 ", 0],
  ["VP8L", 4],
  ["ALPH", 5],
  ["ANMF", 5],
]);

export function webpHeader(file: Buffer): Header {
  if (file.length < 30) badImage();
  let wholeBytes = 0;
  let metadataBytes = 0;
  const end = Math.min(FRAME_BYTES + file.readUInt32LE(4), file.length);
  for (let at = FIRST_CHUNK, count = 0; at + FRAME_BYTES <= end; count++) {
    if (count > MOST_CHUNKS) costlyEncoding();
    const whole = WHOLE_BYTES.get(file.toString("latin1", at, at + 4));
    const length = Math.min(file.readUInt32LE(at + 4), end - at);
    if (whole === undefined) metadataBytes += length;
    else wholeBytes = Math.max(wholeBytes, whole);
    at += FRAME_BYTES + length + (length % 2);
  }
  // It is scaled as it is decoded, so its rows cost little.
  return { ...sizeIn(file), pixelBytes: 1, wholeBytes, metadataBytes };
}

function sizeIn(file: Buffer): Pick<Header, "width" | "height"> {
  const fourteenBits = 0x3fff;
  switch (file.toString("latin1", FIRST_CHUNK, FIRST_CHUNK + 4)) {
    case "VP8X":
      return { width: 1 + file.readUIntLE(24, 3), height: 1 + file.readUIntLE(27, 3) };
    case "VP8L": {
      const bits = file.readUInt32LE(21);
      return { width: 1 + (bits & fourteenBits), height: 1 + ((bits >> 14) & fourteenBits) };
    }
    case "VP8 ":
      return { width: file.readUInt16LE(26) & fourteenBits, height: file.readUInt16LE(28) & fourteenBits };
    default:
      return badImage();
  }
}
