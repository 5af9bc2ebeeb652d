import { createRequire } from "node:module";
import { ranked } from "../../core/collections.js";
import type { Box } from "../shapes.js";
import { skia } from "../skia.js";
import { channelsOf, nearestTo } from "../theme.js";
import { FrameCanvas, GifPalette, UNCHANGED } from "./canvas.js";
import { type Clip, REST_MS } from "./clip.js";

/** As much of gifenc as is used. It has no typings. */
interface Encoder {
  writeFrame(pixels: Uint8Array, width: number, height: number, options: object): void;
  finish(): void;
  bytesView(): Uint8Array;
  bytes(): Uint8Array;
}

/** The disposal method that leaves a frame in place under the next. */
const KEEP = 1;
/** A frame's left and top follow its control block and a separator. gifenc has no option for them. */
const PLACE_OFFSET = 9;
/** Bytes to reserve for each frame, more than a 7x7x7 needs. Unused room costs no memory, and gifenc grows slowly. */
const ROOM_A_FRAME = 32_000;

/** Paints and encodes one frame at a time, after any `stillFrame`. Each holds only what differs from the one before. */
export function encodeGif(clip: Clip, still?: Int32Array): Uint8Array {
  const initialCapacity = clip.frames.length * ROOM_A_FRAME;
  const encoder: Encoder = createRequire(import.meta.url)("gifenc").GIFEncoder({ initialCapacity });
  const fixed = new GifPalette(clip.colours);
  const opening = still && indexedFrame(still, fixed.colours);
  const palette = (opening ?? fixed).colours.map(channelsOf);
  const screen = new Screen(clip.width, clip.height);
  const write = (frame: Uint8Array, ms: number): void => {
    const { left, top, width, height, pixels } = screen.changeTo(frame);
    const start = encoder.bytesView().length;
    const look = start === 0 ? { palette } : { transparent: true };
    encoder.writeFrame(pixels, width, height, { delay: ms, dispose: KEEP, transparentIndex: UNCHANGED, ...look });
    if (start === 0) return;
    const place = new DataView(encoder.bytesView().buffer, start + PLACE_OFFSET);
    place.setUint16(0, left, true);
    place.setUint16(2, top, true);
  };

  if (opening) write(opening.pixels, REST_MS.still);
  const canvas = new FrameCanvas(clip, fixed);
  for (const { ms, draw } of clip.frames) {
    canvas.pixels.fill(0);
    draw(canvas);
    write(canvas.pixels, ms);
  }
  encoder.finish();
  return encoder.bytes();
}

/** Finds what changes from frame to frame. Pixels are compared in fours, so the width must be a multiple of four. */
export class Screen {
  private readonly stride: number;
  private readonly shown: Int32Array;
  private readonly changes: Int32Array;

  constructor(width: number, height: number) {
    this.stride = width / 4;
    this.shown = new Int32Array(new Uint8Array(width * height).fill(UNCHANGED).buffer);
    this.changes = new Int32Array(this.shown.length);
  }

  /** Shows a frame, and gives the part of it that differs. Those pixels last until the next frame. */
  changeTo(frame: Uint8Array): Box & { readonly pixels: Uint8Array } {
    const { stride, shown, changes } = this;
    const next = new Int32Array(frame.buffer);
    const { left, top, width, height } = this.boxOfChanges(next);
    for (let row = 0; row < height; row++) this.copyChanges(next, (top + row) * stride + left, row * width, width);
    shown.set(next);
    const pixels = new Uint8Array(changes.buffer, 0, 4 * width * height);
    return { left: 4 * left, top, width: 4 * width, height, pixels };
  }

  private copyChanges(next: Int32Array, from: number, to: number, count: number): void {
    const { shown, changes } = this;
    for (let at = 0; at < count; at++)
      changes[to + at] = next[from + at] | zeroBytes(next[from + at] ^ shown[from + at]);
  }

  /** The box round all changed pixels. Its left and width count groups of four pixels. */
  private boxOfChanges(next: Int32Array): Box {
    const { stride, shown } = this;
    let [left, right, top, bottom] = [stride, 0, -1, 0];
    for (let row = 0, first = 0; first < next.length; row++, first += stride) {
      let start = 0;
      while (start < stride && next[first + start] === shown[first + start]) start++;
      if (start === stride) continue;
      let end = stride;
      while (next[first + end - 1] === shown[first + end - 1]) end--;
      [left, right, top, bottom] = [Math.min(left, start), Math.max(right, end), top < 0 ? row : top, row + 1];
    }
    // A frame that changes nothing still has to hold some pixels.
    if (top < 0) return { left: 0, top: 0, width: 1, height: 1 };
    return { left, top, width: right - left, height: bottom - top };
  }
}

/** Sets all the bits of each byte that is zero, and clears the others. */
function zeroBytes(word: number): number {
  const low = 0x7f7f7f7f;
  return Math.imul(~(((word & low) + low) | word | low) >>> 7, 0xff);
}

/** The colour of each pixel of a frame that has one of our own PNGs in its middle, scaled down to fit. */
export async function stillFrame(png: Uint8Array, { width, height, colours: [background] }: Clip): Promise<Int32Array> {
  const image = await skia().loadImage(png);
  const scale = Math.min(1, width / image.width, height / image.height);
  const [across, down] = [image.width, image.height].map((side) => Math.round(side * scale));
  const context = skia().createCanvas(width, height).getContext("2d");
  context.fillStyle = `rgb(${channelsOf(background)})`;
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, (width - across) >> 1, (height - down) >> 1, across, down);
  const { data } = context.getImageData(0, 0, width, height);
  return new Int32Array(width * height).map(
    (_, at) => (data[4 * at] << 16) | (data[4 * at + 1] << 8) | data[4 * at + 2],
  );
}

/** Fills a palette's spare entries with the frame's commonest other colours, and converts the frame to indices. */
function indexedFrame(frame: Int32Array, fixed: readonly number[]): { colours: number[]; pixels: Uint8Array } {
  const counts = new Map<number, number>();
  for (const colour of frame) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const commonest = ranked([...counts], ([, count]) => count).map(([colour]) => colour);
  const colours = [...new Set([...fixed, ...commonest])].slice(0, UNCHANGED);
  const indices = new Map(commonest.map((colour) => [colour, nearestTo(colour, colours)]));
  return { colours, pixels: new Uint8Array(frame.length).map((_, at) => indices.get(frame[at]) ?? 0) };
}
