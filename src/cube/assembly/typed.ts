/** Help with cubes that were typed in, whose colours are certain. */

import { distinctBy, maxBy, range, ranked, sum } from "../../core/collections.js";
import { BLANK, type Cube, centreColours, faceOf, type Scheme, STANDARD_SCHEME } from "../model/cube.js";
import { isReal } from "../model/orbits.js";
import { type Regrip, regripped, regripsOf } from "../model/regrips.js";
import { FACES, type Face } from "../model/terms.js";
import { type Costs, hasOneBit, MARGIN, noCosts } from "./costs.js";
import { matchPieces, possibleColours } from "./matching.js";
import { layoutsWithin, placementsOf, withFirstFixed } from "./placement.js";
import { COMMON_SCHEMES } from "./schemes.js";

/** The stickers entered for one face belong on another, or turned clockwise, or both. */
export interface FaceChange {
  readonly from: Face;
  readonly to: Face;
  readonly turns: 0 | 1 | 2 | 3;
}

interface Rearrangement {
  readonly cube: Cube;
  readonly changes: readonly FaceChange[];
}

const WRONG_COLOUR = 100 * MARGIN;
/** The width of the beam, and how many of the real cubes that it finds are compared. */
const WIDTH = 400;
const MOST_COMPARED = 24;

/**
 * The different real cubes that a cube's six faces make when some are turned, or failing that, moved as well. The
 * fewest changes come first.
 */
export function rearrangements(cube: Cube): Rearrangement[] {
  const { size, stickers } = cube;
  const area = size * size;
  if (STANDARD_SCHEME.some((colour) => stickers.filter((other) => other === colour).length !== area)) return [];
  const costs = costsOfEntry(cube);
  const anywhere = range(6).map((face) => placementsOf({ faces: [face], costs }, size));
  const inPlace = anywhere.map((placements, face) => placements.filter(({ covers }) => covers === 1 << face));
  const common = COMMON_SCHEMES.map(({ colours }) => colours);
  const centres = centresOf(cube);
  const premises = [
    ...(centres ? [centres] : common).map((scheme) => ({ size, scheme, choices: inPlace, cost: 0 })),
    ...common.map((scheme) => ({ size, scheme, choices: withFirstFixed(anywhere, size), cost: 0 })),
  ];
  for (const premise of premises) {
    const found = layoutsWithin(premise, 0, WIDTH)
      .layouts.map(({ placements }) => placements.map(({ regrip }) => regrip))
      .filter((regrips) => isReal(rearranged(cube, regrips)));
    if (found.length > 0) return simplestOf(cube, found.slice(0, MOST_COMPARED));
  }
  return [];
}

/** Fills the blanks that only one piece can fill. An odd cube's centres, once all entered, overrule the scheme. */
export function fillForced(cube: Cube, scheme: Scheme = STANDARD_SCHEME): Cube {
  const { size, stickers } = cube;
  const matched = matchPieces(size, costsOfEntry(cube), centresOf(cube) ?? scheme, 0);
  if (!matched) return cube;
  const possible = possibleColours(matched, MARGIN);
  return { size, stickers: stickers.map((own, at) => (hasOneBit(possible[at]) ? Math.log2(possible[at]) : own)) };
}

/** Whether each piece of a cube with blanks can be a different real one. Not where a fixed centre is unknown. */
export function hasRealPieces(cube: Cube, schemeIfEven: Scheme = STANDARD_SCHEME): boolean {
  const scheme = cube.size % 2 === 1 ? centresOf(cube) : schemeIfEven;
  return scheme !== undefined && matchPieces(cube.size, costsOfEntry(cube), scheme, 0) !== undefined;
}

function costsOfEntry({ size, stickers }: Cube): Costs {
  const costs = noCosts(size);
  stickers.forEach((colour, facelet) => {
    if (colour !== BLANK) costs.fill(WRONG_COLOUR, 6 * facelet, 6 * facelet + 6)[6 * facelet + colour] = 0;
  });
  return costs;
}

function centresOf(cube: Cube): Scheme | undefined {
  const centres = cube.size % 2 === 1 ? centreColours(cube) : [];
  return STANDARD_SCHEME.every((colour) => centres.includes(colour)) ? centres : undefined;
}

function rearranged({ size, stickers }: Cube, regrips: readonly Regrip[]): Cube {
  const moved = new Uint8Array(stickers.length);
  stickers.forEach((colour, facelet) => {
    moved[regrips[faceOf(facelet, size)][facelet]] = colour;
  });
  return { size, stickers: moved };
}

/** Each different cube once, held so that it takes the fewest changes. */
function simplestOf(cube: Cube, found: readonly (readonly Regrip[])[]): Rearrangement[] {
  const { size } = cube;
  const held = found.map((regrips) => {
    const ways = regripsOf(size).map((whole) => regrips.map((regrip) => regrip.map((facelet) => whole[facelet])));
    const simplest = maxBy(ways, (way) => -effortOf(changesBy(way, size)));
    return { cube: rearranged(cube, simplest), changes: changesBy(simplest, size) };
  });
  const easiestFirst = ranked(held, ({ changes }) => -effortOf(changes));
  return distinctBy(easiestFirst, (each) => keyInAnyGrip(each.cube));
}

/** A key that is equal for two cubes exactly when they differ only in how they are held. */
export function keyInAnyGrip({ size, stickers }: Cube): string {
  return regripsOf(size)
    .map((regrip) => regripped(stickers, regrip))
    .sort(Buffer.compare)[0]
    .join("");
}

function changesBy(regrips: readonly Regrip[], size: number): FaceChange[] {
  const area = size * size;
  const corners = [0, size - 1, area - 1, area - size];
  return FACES.map((from, face) => {
    const topLeft = regrips[face][face * area];
    const turns = corners.indexOf(topLeft % area) as FaceChange["turns"];
    return { from, to: FACES[faceOf(topLeft, size)], turns };
  }).filter(({ from, to, turns }) => from !== to || turns > 0);
}

function effortOf(changes: readonly FaceChange[]): number {
  return sum(changes.map(({ from, to }) => (from === to ? 1 : 2)));
}
