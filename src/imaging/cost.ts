import { TurnwiseError } from "../core/problem.js";
import { badImage, costlyEncoding, type Header, refuseHeif } from "./headers/header.js";
import { jpegHeader } from "./headers/jpeg.js";
import { pngHeader } from "./headers/png.js";
import { webpHeader } from "./headers/webp.js";

/** A phone's "64 megapixels" are a little more. */
const MAX_PIXELS = 65_000_000;
/** Decoding time grows with the bytes that are unpacked. This allows `MAX_PIXELS` at 8 bits, with transparency. */
const MOST_UNPACKED_BYTES = 4 * MAX_PIXELS;
/** A row costs time however short it is. No JPEG or WebP is longer than this. */
const LONGEST_SIDE = 65_535;
/** What the memory budget leaves beside the scanning process and one search thread. */
export const MAX_DECODING_MEGABYTES = 130;

/** The scaled picture, and the decoder's own state. This figure and the next three are fitted to measured peaks. */
const FIXED_BYTES = 14e6;
/** Scaling keeps a window of rows at several of its stages. */
const MOST_ROWS_HELD = 1250;
const rowsHeld = (height: number): number => Math.min(3 * height + 160, MOST_ROWS_HELD);
const METADATA_COPIES = 4;

/** The formats that are opened, by their first bytes in hex. sharp would also open SVG, TIFF and more. */
const FORMATS = [
  { signature: /^89504e470d0a1a0a/, headerOf: pngHeader },
  { signature: /^ffd8ff/, headerOf: jpegHeader },
  { signature: /^52494646.{8}57454250/, headerOf: webpHeader },
  { signature: /^.{8}66747970/, headerOf: refuseHeif },
];
const SIGNATURE_BYTES = 12;

interface Admitted extends Pick<Header, "parts"> {
  /** The memory that decoding takes at its peak, beside the file itself. */
  readonly megabytes: number;
}

/**
 * Judges a picture by its structure. sharp can't be asked: it unpacks all metadata before it tells a size.
 * @throws TurnwiseError `bad-image`, or `image-too-large` where decoding would take too much memory or time
 */
export function admit(bytes: Uint8Array): Admitted {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = file.toString("hex", 0, SIGNATURE_BYTES);
  const { headerOf } = FORMATS.find(({ signature }) => signature.test(start)) ?? badImage();
  const { width, height, pixelBytes, wholeBytes, metadataBytes, parts } = headerOf(file);
  if (width * height > MAX_PIXELS) throw new TurnwiseError({ code: "image-too-large" });

  const byShape = (FIXED_BYTES + width * pixelBytes * rowsHeld(height)) / 1e6;
  if (Math.max(width, height) > LONGEST_SIDE || byShape > MAX_DECODING_MEGABYTES)
    throw new TurnwiseError({ code: "image-too-large", because: "shape" });

  const byEncoding = (width * height * wholeBytes + METADATA_COPIES * metadataBytes + (parts ? file.length : 0)) / 1e6;
  const megabytes = byShape + byEncoding;
  if (megabytes > MAX_DECODING_MEGABYTES || width * height * pixelBytes > MOST_UNPACKED_BYTES) costlyEncoding();
  return { megabytes, parts };
}
