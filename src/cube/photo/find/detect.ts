import { maxBy } from "../../../core/collections.js";
import { decode } from "../../../imaging/decode.js";
import type { Pixels } from "../../../imaging/pixels.js";
import type { Detection } from "../view.js";
import { findCubes, viewOf } from "./cubes.js";
import { cellArea } from "./faces.js";
import { findNet } from "./net.js";
import { survey } from "./patches.js";

/** The area of the first copy searched: enough for all but a distant cube, or a small net in a screenshot. */
export const FIRST_LOOK_PIXELS = 300_000;
/** Stickers smaller than this in pixels, or a merit below `CLEAR`, are worth searching a larger copy. */
const SMALL_STICKER = 16;
const CLEAR = 0.6;
/** Fingers, keys and checked cloths seldom reach this. */
const LEAST_MERIT = 0.45;
const NET_MERIT = 2;

/** What one copy of a picture shows, and how well. */
interface Look extends Detection {
  readonly merit: number;
  /** In pixels. */
  readonly stickerSide: number;
}

/**
 * Finds the cube in a PNG, JPEG or WebP picture. docs/scanning.md explains how.
 * @throws TurnwiseError `bad-image` or `image-too-large`
 */
export async function detectCube(file: Uint8Array): Promise<Detection> {
  const pixels = await decode(file, FIRST_LOOK_PIXELS);
  const first = look(pixels);
  const isWhole = pixels.width * pixels.height < FIRST_LOOK_PIXELS;
  const isEnough = isWhole || (first.merit > CLEAR && first.stickerSide > SMALL_STICKER);
  const { views, hasSeveralNets } = isEnough ? first : maxBy([look(await decode(file)), first], ({ merit }) => merit);
  return { views, hasSeveralNets };
}

function look(pixels: Pixels): Look {
  const surveyed = survey(pixels);
  const net = findNet(surveyed);
  if (net) {
    const views = net.hasSecond ? [] : [{ view: net.view, merit: NET_MERIT }];
    return { views, hasSeveralNets: net.hasSecond, merit: NET_MERIT, stickerSide: net.pitch };
  }
  const cubes = findCubes(surveyed).filter(({ merit }) => merit >= LEAST_MERIT);
  const [best] = cubes;
  return {
    views: cubes.map((cube) => ({ view: viewOf(cube, pixels), merit: cube.merit })),
    hasSeveralNets: false,
    merit: best?.merit ?? 0,
    stickerSide: best ? Math.sqrt(cellArea(best.grids.F)) : 0,
  };
}
