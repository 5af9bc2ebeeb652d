import { maxBy } from "../../../core/collections.js";
import { decode } from "../../../imaging/decode.js";
import type { Pixels } from "../../../imaging/pixels.js";
import type { Sighting } from "../sighting.js";
import { findNets } from "./net.js";
import { survey } from "./patches.js";
import { type Figure, findFigures, samplesOf } from "./photo.js";
import { cellArea } from "./sides.js";

/** Enough for all but a distant cube, or a small net in a screenshot. */
const FIRST_LOOK_PIXELS = 500_000;
/** Stickers smaller than this, in pixels, or less clear, are worth a closer look. */
const SMALL_STICKER = 16;
const CLEAR = 0.6;
/** Fingers, keys and checked cloths seldom reach this. */
const LEAST_MERIT = 0.45;
const NET_MERIT = 2;

/**
 * Finds the cube in a PNG, JPEG or WebP picture. docs/scanning.md explains how.
 * @throws TurnwiseError `bad-image` or `image-too-large`
 */
export async function sightCube(file: Uint8Array): Promise<Sighting> {
  const pixels = await decode(file, FIRST_LOOK_PIXELS);
  const first = look(pixels);
  if (first.isEnough || pixels.width * pixels.height < FIRST_LOOK_PIXELS) return first.sighting;
  const closer = look(await decode(file));
  return maxBy([closer.sighting, first.sighting], ({ views, hasSeveralNets }) =>
    hasSeveralNets ? NET_MERIT : (views[0]?.merit ?? 0),
  );
}

function look(pixels: Pixels): { sighting: Sighting; isEnough: boolean } {
  const surveyed = survey(pixels);
  const nets = findNets(surveyed);
  if (nets.length > 0) {
    const views = nets.slice(0, 1).map((view) => ({ view, merit: NET_MERIT }));
    return { sighting: { views: nets.length > 1 ? [] : views, hasSeveralNets: nets.length > 1 }, isEnough: true };
  }
  const figures = findFigures(surveyed).filter(({ merit }) => merit >= LEAST_MERIT);
  const views = figures.map((figure) => {
    const faces = Object.entries(figure.grids).map(([face, grid]) => [face, samplesOf(grid, pixels)]);
    return {
      view: { size: figure.size, faces: Object.fromEntries(faces) },
      merit: figure.merit,
    };
  });
  const isEnough = figures.length > 0 && figures[0].merit > CLEAR && !isSmall(figures[0]);
  return { sighting: { views, hasSeveralNets: false }, isEnough };
}

function isSmall({ grids }: Figure): boolean {
  return Object.values(grids).every((grid) => Math.sqrt(cellArea(grid)) < SMALL_STICKER);
}
