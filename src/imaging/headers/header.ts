import { TurnwiseError } from "../../core/problem.js";

/** What a file's structure says about the work of decoding it. Reading it touches no pixel. */
export interface Header {
  readonly width: number;
  readonly height: number;
  /** The bytes of one pixel in the rows that are scaled down. */
  readonly pixelBytes: number;
  /** The bytes for each pixel that the decoder holds of the whole picture at once. 0 where it works row by row. */
  readonly wholeBytes: number;
  /** Profiles, EXIF and the like, unpacked. */
  readonly metadataBytes: number;
  /** The parts of the file to decode, where some must be left out. */
  readonly parts?: readonly Uint8Array[];
}

export function badImage(): never {
  throw new TurnwiseError({ code: "bad-image" });
}

export function costlyEncoding(): never {
  throw new TurnwiseError({ code: "image-too-large", because: "encoding" });
}

/** The first box lists a few brands of four letters. Videos begin with the same box. */
const BRANDS = { from: 8, to: 64 };

/** Refuses HEIC and AVIF by name. Phones save them, and the refusal can then say how to convert them. */
export function refuseHeif(file: Buffer): never {
  const brands = file.toString("latin1", BRANDS.from, Math.min(file.readUInt32BE(0), BRANDS.to));
  if (/avi[fs]/.test(brands)) throw new TurnwiseError({ code: "bad-image", format: "AVIF" });
  if (/hei[cxms]|hev[cx]|m[is]f1/.test(brands)) throw new TurnwiseError({ code: "bad-image", format: "HEIC" });
  return badImage();
}
