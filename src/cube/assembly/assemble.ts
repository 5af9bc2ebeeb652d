import { MARGIN } from "./costs.js";
import { bestFillings, type Fillings } from "./fillings.js";
import { type Matching, matchPieces } from "./matching.js";
import { costsOf, type Glimpse, leftOut, liesOf, type Placing, placingsWithin, type Search } from "./placings.js";
import { everyScheme } from "./schemes.js";

/** The best cubes of one placing, with their whole costs. */
export interface Fit extends Fillings {
  readonly placing: Placing;
  readonly matchings: readonly Matching[];
  /** The cost of the placing and its matchings, and that of the best cube. */
  readonly floor: number;
  readonly cost: number;
}

export interface Assembly {
  /** The best placing, then all that come within the margin of it. */
  readonly fits: readonly Fit[];
  /** The least that a placing can cost which there was no time to look at. */
  readonly unexplored: number;
}

/** Clear stickers need only the first, which is by far the quickest. */
const CEILINGS = [MARGIN + 2, 4 * MARGIN, Infinity];

/** How many placings of a 3x3x3 are followed, and how many are filled. Other sizes get about the same time. */
const WIDTH = 400;
const MOST_FITS = 100;

/** The cubes that some glimpses of one cube make, over all the ways that each may have been held. */
export function assemble(size: number, glimpses: readonly Glimpse[]): Assembly {
  const choices = glimpses.map((glimpse) => [...liesOf(glimpse, size), leftOut(size)]);
  const search = { size, schemes: everyScheme(), choices, width: Math.round(WIDTH * (3 / size) ** 2) };
  let assembly: Assembly = { fits: [], unexplored: Infinity };
  for (const ceiling of CEILINGS) {
    const needed = (assembly.fits[0]?.cost ?? Infinity) + MARGIN;
    const next = assembleWithin(search, Math.min(needed, ceiling));
    if (next.fits[0]?.cost <= needed) assembly = next;
    if (assembly.fits[0]?.cost + MARGIN <= ceiling) break;
  }
  return assembly;
}

function assembleWithin(search: Search, ceiling: number): Assembly {
  const { size } = search;
  const { placings, dropped } = placingsWithin(search, ceiling);
  const fits: Fit[] = [];
  let [limit, unexplored] = [Infinity, dropped];
  for (const placing of placings) {
    if (placing.bound > limit) break;
    if (fits.length >= MOST_FITS * (3 / size) ** 2) {
      unexplored = Math.min(unexplored, placing.bound);
      break;
    }
    const fit = fitOf(placing, size, limit);
    if (!fit) continue;
    fits.push(fit);
    limit = Math.min(limit, fit.cost + MARGIN);
  }
  return { fits: fits.filter(({ cost }) => cost <= limit).sort((a, b) => a.cost - b.cost), unexplored };
}

function fitOf(placing: Placing, size: number, limit: number): Fit | undefined {
  const { colours } = placing.scheme;
  const matched = matchPieces(size, costsOf(placing.lies, size), colours, limit - placing.prior);
  if (!matched) return undefined;
  const { matchings } = matched;
  const floor = placing.prior + matched.cost;
  const best = bestFillings(size, matchings, colours);
  const fillings = best.fillings.map(({ stickers, cost }) => ({ stickers, cost: floor + cost }));
  return { placing, matchings, floor, cost: fillings[0].cost, fillings, isCut: best.isCut };
}
