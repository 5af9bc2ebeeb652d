import { constants, crc32, deflateSync } from "node:zlib";

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_PALETTE = [8, 3, 0, 0, 0];

/** The filter byte that, before a row of zeros, repeats the row above. */
export const SAME_AS_ABOVE = 2;

export interface IndexedImage {
  readonly width: number;
  readonly height: number;
  /** Each row is a filter byte, 0 for none, and then an index into `colours` for each pixel. */
  readonly rows: Uint8Array;
  /** As 0xRRGGBB. */
  readonly colours: readonly number[];
}

export function encodePng({ width, height, rows, colours }: IndexedImage): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, ...EIGHT_BIT_PALETTE]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const palette = Buffer.alloc(3 * colours.length);
  colours.forEach((colour, index) => {
    palette.writeUIntBE(colour, 3 * index, 3);
  });
  return Buffer.concat([
    SIGNATURE,
    ...chunk("IHDR", header),
    ...chunk("PLTE", palette),
    // Flat colours need only run-length coding, which is zlib's fastest.
    ...chunk("IDAT", deflateSync(rows, { strategy: constants.Z_RLE })),
    ...chunk("IEND", Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer[] {
  const [head, checksum] = [Buffer.alloc(8), Buffer.alloc(4)];
  head.writeUInt32BE(data.length);
  head.write(type, 4);
  // zlib takes an empty buffer as a request to start the checksum afresh.
  checksum.writeUInt32BE(data.length > 0 ? crc32(data, crc32(type)) : crc32(type));
  return [head, data, checksum];
}
