import type { Rgb } from "../../imaging/pixels.js";
import type { Face } from "../model/terms.js";

/** A sticker as the camera saw it. */
export interface Sample {
  /** Its commonest colour, in sRGB from 0 to 255. */
  readonly rgb: Rgb;
  /** From 0 to 1: how much of the sticker has that colour. Glare, a logo or a finger lowers it. */
  readonly purity: number;
}

/**
 * What one picture shows: one face, two or three that meet, or a net's six. The faces lie as on the net, each row by
 * row, but how the cube was held is unknown: a view's F may be any face, any way up.
 */
export interface View {
  readonly size: number;
  readonly faces: Partial<Record<Face, readonly Sample[]>>;
}
