import { MARGIN, misfitCost, noCosts, RARE_SCHEME } from "./costs.js";
import { bestFillings, type Fillings } from "./fillings.js";
import { type Matching, matchPieces } from "./matching.js";
import {
  type Glimpse,
  heldStill,
  leftOut,
  liesOf,
  type Placing,
  type Premise,
  placingsWithin,
  totalCosts,
} from "./placement.js";
import { type KnownScheme, rareSchemes, STANDARD } from "./schemes.js";

/** The best cubes of one placing, with their whole costs. */
export interface Fit extends Fillings {
  readonly premise: Premise;
  readonly placing: Placing;
  readonly matchings: readonly Matching[];
  /** The cost of the placing and its matchings, and that of the best cube. */
  readonly floor: number;
  readonly cost: number;
}

export interface Assembly {
  /** The best placing, then all that come within the margin of it. */
  readonly fits: readonly Fit[];
  /** The least that a placing can cost which agrees with the stickers, and which there was no time to try. */
  readonly untried: number;
}

interface Search {
  fits: readonly Fit[];
  untried: number;
  work: number;
}

/** How far a search may overrule the stickers, and how many placings it follows. */
interface Effort {
  readonly slack: number;
  readonly width: number;
}

const STRICT: Effort = { slack: MARGIN + 2, width: 2000 };
const LENIENT: Effort = { slack: 4 * MARGIN, width: 200 };
const DESPERATE: Effort = { slack: Infinity, width: 30 };

/** Following or matching a placing counts as the cube's size, and filling it as several times that. */
const MOST_WORK = 30_000;
const FILLING_WORK = 20;

/** The cubes that some glimpses of one cube make, over all the ways that each may have been held. */
export function assemble(size: number, glimpses: readonly Glimpse[], schemes: readonly KnownScheme[]): Assembly {
  const choices = glimpses.map((glimpse) => liesOf(glimpse, size));
  const inScheme = ({ colours, cost }: KnownScheme): Premise => ({
    size,
    scheme: colours,
    choices: heldStill(choices, size),
    cost,
  });
  const withoutOne = glimpses.map(({ faces }, index) => ({
    ...inScheme(STANDARD),
    choices: heldStill(choices.with(index, [leftOut(size)]), size),
    cost: misfitCost(faces.length * size ** 2),
  }));

  const search: Search = { fits: [], untried: Infinity, work: 0 };
  // A premise is only tried if what it could add would come near the best so far, so clear photos need just the first.
  const attempt = (premises: readonly Premise[], effort: Effort, alreadyTried = 0): void => {
    for (const premise of premises) {
      if (premise.cost + alreadyTried > limitOf(search.fits)) continue;
      if (search.work < MOST_WORK || (effort === DESPERATE && search.fits.length === 0)) widen(search, premise, effort);
      else if (effort === STRICT) search.untried = Math.min(search.untried, premise.cost);
    }
  };
  attempt(schemes.map(inScheme), STRICT);
  attempt(schemes.map(inScheme), LENIENT, STRICT.slack);
  if (glimpses.length > 1) attempt(withoutOne, STRICT);
  if (limitOf(search.fits) > RARE_SCHEME + MARGIN) attempt(rareSchemes().map(inScheme), STRICT);
  attempt([inScheme(STANDARD)], DESPERATE, LENIENT.slack);
  return search;
}

/** What costs more is ruled out. */
export function limitOf(fits: readonly Fit[]): number {
  return (fits[0]?.cost ?? Infinity) + MARGIN;
}

function widen(search: Search, premise: Premise, effort: Effort): void {
  const { size } = premise;
  const ceiling = (): number => Math.min(limitOf(search.fits), premise.cost + effort.slack);
  const { placings, dropped, followed } = placingsWithin(premise, ceiling(), effort.width);
  search.work += followed * size;
  let untried = dropped;
  for (const placing of placings) {
    if (placing.bound > ceiling()) break;
    if (search.work > MOST_WORK && search.fits.length > 0) {
      untried = Math.min(untried, placing.bound);
      break;
    }
    search.work += size;
    const fit = fitOf(placing, premise, ceiling());
    if (!fit) continue;
    search.work += FILLING_WORK * size;
    const fits = [...search.fits, fit].sort((a, b) => a.cost - b.cost);
    search.fits = fits.filter(({ cost }) => cost <= limitOf(fits));
  }
  if (effort === STRICT) search.untried = Math.min(search.untried, untried);
}

function fitOf(placing: Placing, premise: Premise, ceiling: number): Fit | undefined {
  const { size, scheme } = premise;
  const matched = matchPieces(size, totalCosts(placing.lies, noCosts(size)), scheme, ceiling - placing.prior);
  if (!matched) return undefined;
  const floor = placing.prior + matched.cost;
  const { fillings, isCut } = bestFillings(size, matched.matchings, scheme);
  return { premise, placing, matchings: matched.matchings, floor, cost: floor + fillings[0].cost, fillings, isCut };
}
