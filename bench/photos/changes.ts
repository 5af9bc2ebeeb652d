/** Alterations of real photos, which make more trials out of a few sets. */
import sharp, { type Sharp } from "sharp";
import type { Random } from "../random.js";
import { shuffled } from "./chance.js";
import { everydayConditions } from "./everyday.js";
import { photographNothing } from "./photograph.js";
import type { Trial } from "./trials.js";

export type Change = (photo: Sharp, random: Random) => Sharp | Promise<Sharp>;

/** Gains are in stops of light, of which an sRGB value shows less than half. */
const lit = (photo: Sharp, exposure: number, warmth: number): Sharp =>
  photo.linear(
    [exposure + warmth / 2, exposure, exposure - warmth / 2].map((stops) => 2 ** (stops / 2.2)),
    [0, 0, 0],
  );

const fitted = (photo: Sharp, side: number): Sharp =>
  photo.resize(Math.round(side), Math.round(side), { fit: "inside" });

export const CHANGES = {
  "Shuffled and turned": (photo) => photo,
  "Other light in each photo": (photo, { between }) => lit(photo, between(-1.2, 0.3), between(-0.7, 0.7)),
  "In dim lamplight": (photo, { between }) => lit(photo, between(-1.8, -1), between(1.1, 1.5)),
  "Blurred and compressed": (photo, { between }) =>
    fitted(photo, 640)
      .blur(between(1, 2.5))
      .jpeg({ quality: Math.round(between(20, 40)) }),
  Thumbnails: (photo, { between }) => fitted(photo, between(160, 240)),
  "At any angle, in a drawn room": async (photo, random) => {
    const seed = Math.round(random.between(0, 1e6));
    const room = await photographNothing({ conditions: everydayConditions(random), seed, longSide: 700 });
    const turned = fitted(photo, random.between(450, 700)).rotate(random.between(-45, 45), { background: "#0000" });
    return sharp(room)
      .resize(1200, 1000)
      .composite([{ input: await turned.png().toBuffer() }])
      .jpeg();
  },
} satisfies Record<string, Change>;

/** As a selfie camera may give it. */
export const mirror: Change = (photo) => photo.flop();

/** The photos come in a new order, each turned by some quarter turns, and then changed. */
export async function vary(trial: Trial, change: Change, random: Random): Promise<Trial> {
  const photos: Buffer[] = [];
  for (const photo of shuffled(trial.photos, random)) {
    const turned = await sharp(photo)
      .rotate(random.pick([0, 90, 180, 270]))
      .png({ compressionLevel: 1 })
      .toBuffer();
    photos.push(await (await change(sharp(turned).removeAlpha(), random)).toBuffer());
  }
  return { ...trial, photos };
}
