/** Pictures whose answers are known, and how a scan of one is judged. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import sharp, { type Sharp } from "sharp";
import type { Group, Ring } from "../src/compass/model/compass.js";
import { locate } from "../src/compass/scan/locate.js";
import { type Reading, valuesWhere } from "../src/compass/scan/reading.js";
import { scanScreenshot } from "../src/compass/scan/scan.js";
import { toScene } from "../src/compass/scan/scene.js";
import { TurnwiseError } from "../src/core/problem.js";
import { decode } from "../src/imaging/decode.js";
import type { Pixels, Point } from "../src/imaging/pixels.js";

export interface Sample {
  readonly pixels: Pixels;
  readonly hub: Point;
  /** From the hub to a socket, in pixels. */
  readonly radius: number;
  readonly rings: readonly Ring[];
  /** Undefined where the label does not say. */
  readonly selected?: Group;
}

interface Label {
  readonly file: string;
  readonly rings: string;
  readonly selectedGroup?: Group;
}

export const VERDICTS = ["right and sure", "flagged", "not found", "confidently wrong"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Reads rings written as in `9/2/cw 3/3/cw 9/2/ccw`. */
export function parseRings(text: string): Ring[] {
  return text.split(" ").map((ring) => {
    const [hour, dots, direction] = ring.split("/");
    return { hour: Number(hour), dots: Number(dots), direction } as Ring;
  });
}

/** The screenshots that a folder's labels.json lists. The labels give no place, so the scanner's own is used. */
export async function loadSamples(folder: string): Promise<Sample[]> {
  const labels: { screenshots: Label[] } = JSON.parse(await readFile(join(folder, "labels.json"), "utf8"));
  const samples: Sample[] = [];
  for (const { file, rings, selectedGroup } of labels.screenshots) {
    const pixels = await decode(await readFile(join(folder, file)));
    const pose = locate(toScene(pixels))?.pose;
    if (!pose) throw new Error(`Found nothing like a compass in ${file}`);
    samples.push({ pixels, hub: pose, radius: pose.radius, rings: parseRings(rings), selected: selectedGroup });
  }
  return samples;
}

export function toSharp({ width, height, rgb }: Pixels): Sharp {
  return sharp(rgb, { raw: { width, height, channels: 3 } });
}

export async function toPixels(image: Sharp): Promise<Pixels> {
  const { data, info } = await image.removeAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, rgb: data };
}

export function toPng({ pixels }: Sample): Promise<Buffer> {
  return toSharp(pixels).png({ compressionLevel: 0 }).toBuffer();
}

/** Undefined where the scanner sees no compass. */
export async function tryScan(bytes: Uint8Array): Promise<Reading | undefined> {
  try {
    return await scanScreenshot(bytes);
  } catch (error) {
    if (error instanceof TurnwiseError && error.code === "no-compass") return undefined;
    throw error;
  }
}

/** One wrong value that is not flagged makes a reading confidently wrong, and so does a wrong group. */
export function judge(reading: Reading | undefined, truth: Pick<Sample, "rings" | "selected">): Verdict {
  if (!reading) return "not found";
  const wrong = valuesWhere((ring, part) => reading.rings[ring][part] !== truth.rings[ring]?.[part]);
  const hasWrongValue = wrong.some((value) => !reading.uncertain.includes(value));
  const hasWrongGroup = reading.selected && truth.selected && reading.selected !== truth.selected;
  if (hasWrongValue || hasWrongGroup) return "confidently wrong";
  return reading.uncertain.length > 0 ? "flagged" : "right and sure";
}
