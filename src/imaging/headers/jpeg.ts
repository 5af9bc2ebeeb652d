import { range, sum } from "../../core/collections.js";
import { badImage, costlyEncoding, type Header } from "./header.js";

const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;
const SEQUENTIAL_FRAMES = [0xc0, 0xc1, 0xc9];
const FRAMES = [...SEQUENTIAL_FRAMES, 0xc2, 0xc3, 0xca, 0xcb];
/** Any marker but a restart. A loop over a large file's bytes would block the main thread several times as long. */
const MARKER = /\xff[\xc0-\xcf\xd8-\xfe]/;
const SEARCHED_BYTES = 8192;
const MOST_SEGMENTS = 5000;
/** Each scan is a pass over the whole picture, however few bytes it has. Encoders write about ten. */
const MOST_SCANS = 64;
const COEFFICIENT_BYTES = 2;
/** From this size on, which is three times the wanted sides, sharp has the decoder itself halve the picture or more. */
const HALVED_FROM_PIXELS = 20_000_000;

interface Frame {
  readonly width: number;
  readonly height: number;
  readonly channels: number;
  /** Fewer than its channels where colour is subsampled. */
  readonly samplesInAPixel: number;
  readonly isSequential: boolean;
}

export function jpegHeader(file: Buffer): Header {
  let frame: Frame | undefined;
  let metadataBytes = 0;
  let scans = 0;
  let isOnePass = false;
  for (let at = nextMarker(file, 2), count = 0; at + 4 < file.length && !isOnePass; count++) {
    const marker = file[at + 1];
    if (marker === END_OF_IMAGE) break;
    const data = file.subarray(at + 4, at + 2 + file.readUInt16BE(at + 2));
    if (FRAMES.includes(marker)) frame ??= frameIn(data, marker);
    else if (marker === START_OF_SCAN) {
      scans++;
      isOnePass = scans === 1 && frame?.isSequential === true && data[0] === frame.channels;
    } else metadataBytes += data.length;
    if (count > MOST_SEGMENTS || scans > MOST_SCANS) costlyEncoding();
    if (!isOnePass) at = nextMarker(file, at + 4 + data.length);
  }
  const { width, height, channels, samplesInAPixel } = frame ?? badImage();
  const wholeBytes = isOnePass ? 0 : COEFFICIENT_BYTES * samplesInAPixel;
  const pixelBytes = Math.max(channels, 3) / (width * height < HALVED_FROM_PIXELS ? 1 : 2);
  return { width, height, pixelBytes, wholeBytes, metadataBytes };
}

/** The next marker that has a length, or ends the image. Like the decoder, it passes over all else. */
function nextMarker(file: Buffer, from: number): number {
  for (let at = from; at < file.length; at += SEARCHED_BYTES) {
    // One byte more, for a marker that lies across the border.
    const found = file.toString("latin1", at, at + SEARCHED_BYTES + 1).search(MARKER);
    if (found >= 0) return at + found;
  }
  return file.length;
}

function frameIn(data: Buffer, marker: number): Frame {
  const channels = data[5];
  if (!(channels > 0 && data.length >= 6 + 3 * channels)) badImage();
  const factors = range(channels).map((channel) => data[7 + 3 * channel]);
  const across = factors.map((factor) => factor >> 4 || badImage());
  const down = factors.map((factor) => factor & 15 || badImage());
  return {
    width: data.readUInt16BE(3),
    height: data.readUInt16BE(1),
    channels,
    samplesInAPixel: sum(across.map((count, i) => count * down[i])) / (Math.max(...across) * Math.max(...down)),
    isSequential: SEQUENTIAL_FRAMES.includes(marker),
  };
}
