import { MARGIN, misfitCost, noCosts, RARE_SCHEME } from "./costs.js";
import { bestFillings, type Fillings } from "./fillings.js";
import { type Matching, matchPieces } from "./matching.js";
import {
  type Arrangement,
  arrangementsWithin,
  type Hypothesis,
  leftOut,
  type Observation,
  placementsOf,
  totalCosts,
  withFirstFixed,
} from "./placement.js";
import { type KnownScheme, rareSchemes, STANDARD } from "./schemes.js";

/** The best cubes of one arrangement. */
export interface Fit extends Fillings {
  readonly hypothesis: Hypothesis;
  readonly arrangement: Arrangement;
  readonly matchings: readonly Matching[];
  /** `floor` is the cost of the arrangement and its matchings. `cost` adds that of the best cube's twist and parity. */
  readonly floor: number;
  readonly cost: number;
}

export interface Assembly {
  /** The best fit, then all that come within the margin of it. */
  readonly fits: readonly Fit[];
  /** A lower bound on the cost of the arrangements that agree with the stickers, but that there was no time to try. */
  readonly untried: number;
}

interface Search {
  fits: readonly Fit[];
  untried: number;
  work: number;
}

/** How much cost a search accepts for contradicting the stickers, and the width of its beam. */
interface Effort {
  readonly slack: number;
  readonly width: number;
}

const STRICT: Effort = { slack: MARGIN + 2, width: 2000 };
const LENIENT: Effort = { slack: 4 * MARGIN, width: 200 };
const DESPERATE: Effort = { slack: Infinity, width: 30 };

/** A budget. Extending or matching an arrangement uses the cube's size, and filling it `FILLING_WORK` times that. */
const MOST_WORK = 30_000;
const FILLING_WORK = 20;

/** The likeliest cubes that some observations make, over all the ways that the cube may have been held for each. */
export function assemble(
  size: number,
  observations: readonly Observation[],
  schemes: readonly KnownScheme[],
): Assembly {
  const choices = observations.map((observation) => placementsOf(observation, size));
  const inScheme = ({ colours, cost }: KnownScheme): Hypothesis => ({
    size,
    scheme: colours,
    choices: withFirstFixed(choices, size),
    cost,
  });
  const withoutOne = observations.map(({ faces }, index) => ({
    ...inScheme(STANDARD),
    choices: withFirstFixed(choices.with(index, [leftOut(size)]), size),
    cost: misfitCost(faces.length * size ** 2),
  }));

  const search: Search = { fits: [], untried: Infinity, work: 0 };
  // A hypothesis is tried only if it could come near the best fit so far, so clear photos need just the first.
  const attempt = (hypotheses: readonly Hypothesis[], effort: Effort, alreadyTried = 0): void => {
    for (const hypothesis of hypotheses) {
      if (hypothesis.cost + alreadyTried > limitOf(search.fits)) continue;
      if (search.work < MOST_WORK || (effort === DESPERATE && search.fits.length === 0))
        widen(search, hypothesis, effort);
      else if (effort === STRICT) search.untried = Math.min(search.untried, hypothesis.cost);
    }
  };
  attempt(schemes.map(inScheme), STRICT);
  attempt(schemes.map(inScheme), LENIENT, STRICT.slack);
  if (observations.length > 1) attempt(withoutOne, STRICT);
  if (limitOf(search.fits) > RARE_SCHEME + MARGIN) attempt(rareSchemes().map(inScheme), STRICT);
  attempt([inScheme(STANDARD)], DESPERATE, LENIENT.slack);
  return search;
}

/** The cost above which a cube is ruled out. */
export function limitOf(fits: readonly Fit[]): number {
  return (fits[0]?.cost ?? Infinity) + MARGIN;
}

function widen(search: Search, hypothesis: Hypothesis, effort: Effort): void {
  const { size } = hypothesis;
  const ceiling = (): number => Math.min(limitOf(search.fits), hypothesis.cost + effort.slack);
  const { arrangements, dropped, followed } = arrangementsWithin(hypothesis, ceiling(), effort.width);
  search.work += followed * size;
  let untried = dropped;
  for (const arrangement of arrangements) {
    if (arrangement.bound > ceiling()) break;
    if (search.work > MOST_WORK && search.fits.length > 0) {
      untried = Math.min(untried, arrangement.bound);
      break;
    }
    search.work += size;
    const fit = fitOf(arrangement, hypothesis, ceiling());
    if (!fit) continue;
    search.work += FILLING_WORK * size;
    const fits = [...search.fits, fit].sort((a, b) => a.cost - b.cost);
    search.fits = fits.filter(({ cost }) => cost <= limitOf(fits));
  }
  if (effort === STRICT) search.untried = Math.min(search.untried, untried);
}

function fitOf(arrangement: Arrangement, hypothesis: Hypothesis, ceiling: number): Fit | undefined {
  const { size, scheme } = hypothesis;
  const matched = matchPieces(
    size,
    totalCosts(arrangement.placements, noCosts(size)),
    scheme,
    ceiling - arrangement.prior,
  );
  if (!matched) return undefined;
  const floor = arrangement.prior + matched.cost;
  const { fillings, isCut } = bestFillings(size, matched.matchings, scheme);
  return {
    hypothesis,
    arrangement,
    matchings: matched.matchings,
    floor,
    cost: floor + fillings[0].cost,
    fillings,
    isCut,
  };
}
