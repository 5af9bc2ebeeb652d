import { TurnwiseError } from "../../core/problem.js";
import { badImage } from "./header.js";

/** The first box lists a few brands of four letters. Videos begin with the same box. */
const BRANDS = { from: 8, to: 64 };

/** Names the formats that phones save and that are not opened, so that their sentence can say what to do. */
export function refuseHeif(file: Buffer): never {
  const brands = file.toString("latin1", BRANDS.from, Math.min(file.readUInt32BE(0), BRANDS.to));
  if (/avi[fs]/.test(brands)) throw new TurnwiseError({ code: "bad-image", format: "AVIF" });
  if (/hei[cxms]|hev[cx]|m[is]f1/.test(brands)) throw new TurnwiseError({ code: "bad-image", format: "HEIC" });
  return badImage();
}
