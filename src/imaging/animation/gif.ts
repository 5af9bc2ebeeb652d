import { createRequire } from "node:module";
import { Screen, UNCHANGED } from "../film/changes.js";
import { Inks } from "../film/inks.js";
import { indexedFrame } from "../film/still.js";
import { channelsOf } from "../theme.js";
import { FrameCanvas } from "./canvas.js";
import { type Film, REST_MS } from "./clip.js";

/** As much of gifenc as is used. It has no typings. */
interface Encoder {
  writeFrame(pixels: Uint8Array, width: number, height: number, options: object): void;
  finish(): void;
  bytesView(): Uint8Array;
  bytes(): Uint8Array;
}

/** A frame stays in place under the next. */
const KEEP = 1;
/** A frame's left and top follow its control block and a separator. gifenc has no option for them. */
const PLACE_OFFSET = 9;
/** In bytes, more than a 7x7x7 needs. Unused room costs no memory, and gifenc grows by many small copies. */
const ROOM_A_FRAME = 32_000;

/** Paints and encodes one frame at a time, after any `stillFrame`. Each holds only what differs from the one before. */
export function encodeGif(film: Film, still?: Int32Array): Uint8Array {
  const initialCapacity = film.frames.length * ROOM_A_FRAME;
  const encoder: Encoder = createRequire(import.meta.url)("gifenc").GIFEncoder({ initialCapacity });
  const inks = new Inks(film.inks);
  const opening = still && indexedFrame(still, inks.colours);
  const palette = (opening ?? inks).colours.map(channelsOf);
  const screen = new Screen(film.width, film.height);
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
  const canvas = new FrameCanvas(film, inks);
  for (const { ms, draw } of film.frames) {
    canvas.pixels.fill(0);
    draw(canvas);
    write(canvas.pixels, ms);
  }
  encoder.finish();
  return encoder.bytes();
}
