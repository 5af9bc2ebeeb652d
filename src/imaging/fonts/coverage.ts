/** Reads which characters a WOFF2 file has. Skia doesn't tell: for one that is missing it draws a box, or a host's font. */

import { brotliDecompressSync, constants } from "node:zlib";
import { range } from "../../core/collections.js";
import type { Ranges } from "./ranges.js";

const HEADER_SIZE = 48;
/** WOFF2's numbers for tables. */
const TABLE = { cmap: 0, glyf: 10, loca: 11, spelledOut: 63 };
/** More than Brotli's own codes take at the start of its stream. */
const BROTLI_OVERHEAD = 4096;

export function coverageOf(woff2: Buffer): Ranges {
  const cmap = cmapOf(woff2);
  const subtables = range(cmap.readUInt16BE(2)).map((index) => cmap.subarray(cmap.readUInt32BE(8 + 8 * index)));
  const [full, basic] = [12, 4].map((format) => subtables.find((table) => table.readUInt16BE(0) === format));
  return Uint32Array.from(full ? groupsOf(full) : basic ? segmentsOf(basic) : []);
}

function cmapOf(woff2: Buffer): Buffer {
  let at = HEADER_SIZE;
  const base128 = (): number => {
    let number = 0;
    do number = 128 * number + (woff2[at] & 127);
    while (woff2[at++] & 128);
    return number;
  };
  let [offset, start, end] = [0, 0, 0];
  for (let left = woff2.readUInt16BE(12); left > 0; left--) {
    const [table, version] = [woff2[at] & 63, woff2[at] >> 6];
    at += table === TABLE.spelledOut ? 5 : 1;
    const original = base128();
    const isTransformed = version !== (table === TABLE.glyf || table === TABLE.loca ? 3 : 0);
    const length = isTransformed ? base128() : original;
    if (table === TABLE.cmap) [start, end] = [offset, offset + length];
    offset += length;
  }
  // The outlines come later and are most of the file, so they stay packed.
  const packed = woff2.subarray(at, at + Math.min(end + BROTLI_OVERHEAD, woff2.readUInt32BE(20)));
  return brotliDecompressSync(packed, { finishFlush: constants.BROTLI_OPERATION_FLUSH }).subarray(start, end);
}

/** Format 12, for all of Unicode. */
function groupsOf(table: Buffer): number[] {
  return range(table.readUInt32BE(12)).flatMap((group) => [16, 20].map((at) => table.readUInt32BE(at + 12 * group)));
}

/** Format 4, for the basic plane. A segment may have gaps, which lead to glyph 0. */
function segmentsOf(table: Buffer): number[] {
  const size = table.readUInt16BE(6);
  const ranges: number[] = [];
  for (let at = 16 + size; at < 16 + 2 * size; at += 2) {
    const [last, first, delta, offset] = [at - size - 2, at, at + size, at + 2 * size].map((place) =>
      table.readUInt16BE(place),
    );
    for (let point = first; point <= last && point < 0xffff; point++) {
      const glyph = offset
        ? table.readUInt16BE(at + 2 * size + offset + 2 * (point - first))
        : (point + delta) & 0xffff;
      if (glyph === 0) continue;
      if (ranges.at(-1) === point - 1) ranges[ranges.length - 1] = point;
      else ranges.push(point, point);
    }
  }
  return ranges;
}
