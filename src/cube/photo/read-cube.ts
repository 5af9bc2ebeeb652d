import { maxBy, range } from "../../core/collections.js";
import { assemble, candidatesIn } from "../assembly/assemble.js";
import { hasOneBit, MARGIN, noCosts } from "../assembly/costs.js";
import { countFaces, type Observation } from "../assembly/placement.js";
import { COMMON_SCHEMES, withinMargin } from "../assembly/schemes.js";
import { isFixedCentre } from "../model/cube.js";
import { FACES } from "../model/terms.js";
import { classify, isOrangeInDoubt, reclassify } from "./colour/classify.js";
import { type Likelihood, sceneOf } from "./colour/likelihood.js";
import { WHITE } from "./colour/tone.js";
import type { Reading } from "./reading.js";
import { type Attempt, verdictOn } from "./verdict.js";
import type { View } from "./view.js";

/** The most that white can cost on a centre, since a logo can hide all of it. */
const LOGO = 3;
/** How much a view still counts where a later one shows the same face. */
const SUPERSEDED = 0.5;
/** With this many faces seen, the rest may be deduced, and then depend on the scheme. Fewer faces fit any scheme. */
const NEARLY_ALL = [4, 5];

/** The cube that some views of one size show. Colours are classified first, and again once the views are placed. */
export function readCube(views: readonly View[], schemes = COMMON_SCHEMES): Reading {
  const [{ size }] = views;
  const scene = sceneOf(views.map((view) => facesIn(view).map((face) => view.faces[FACES[face]] ?? [])));
  const attempt = (likelihoods: Likelihood[], tried = schemes, weights = likelihoods.map(() => 1)): Attempt => {
    const observations = observationsOf(views, likelihoods, weights);
    const assembly = assemble(size, observations, tried);
    const colours = likelihoods.map(({ densities }) => densities.indexOf(Math.max(...densities)));
    const mayBeSwapped = isOrangeInDoubt(colours, scene);
    return { size, likelihoods, observations, assembly, candidates: candidatesIn(assembly, size), mayBeSwapped };
  };

  const first = attempt(classify(scene, "as seen"));
  const isDoubtful = costOf(first) > MARGIN && scene.faceCount >= FACES.length;
  const best = isDoubtful ? maxBy([first, attempt(classify(scene, "levelled"))], (each) => -costOf(each)) : first;
  const reading = verdictOn(best);
  if (scene.faceCount === FACES.length && reading.missing.length === 0 && reading.uncertain.length === 0)
    return reading;

  // It tries again, with colours learnt from the settled stickers, and allowing for repeated and missing faces.
  const { possible } = best.candidates;
  const { layout } = best.assembly.fits[0];
  const places = layout.placements.flatMap(({ covers, regrip }, view) =>
    faceletsIn(views[view]).map((facelet) => (covers ? regrip[facelet] : undefined)),
  );
  const settled = places.map((place) =>
    place !== undefined && hasOneBit(possible[place]) ? Math.log2(possible[place]) : undefined,
  );
  const weights = places.map((place, index) =>
    place !== undefined && places.includes(place, index + 1) ? SUPERSEDED : 1,
  );
  const tried = NEARLY_ALL.includes(countFaces(layout.covers)) ? withinMargin(schemes) : schemes;
  return verdictOn(attempt(reclassify(scene, best.likelihoods, settled), tried, weights));
}

/** Takes a likelihood and a weight for each sample, view after view. */
function observationsOf(views: readonly View[], likelihoods: Likelihood[], weights: number[]): Observation[] {
  let sample = 0;
  return views.map((view) => {
    const costs = noCosts(view.size);
    for (const facelet of faceletsIn(view)) {
      const own = costsOf(likelihoods[sample], isFixedCentre(facelet, view.size));
      for (const [colour, cost] of own.entries()) costs[6 * facelet + colour] = cost * weights[sample];
      sample++;
    }
    return { faces: facesIn(view), costs };
  });
}

function costOf({ assembly }: Attempt): number {
  return assembly.fits[0].cost;
}

function facesIn({ faces }: View): number[] {
  return range(6).filter((face) => faces[FACES[face]]);
}

function faceletsIn(view: View): number[] {
  const area = view.size ** 2;
  return facesIn(view).flatMap((face) => range(area).map((at) => face * area + at));
}

function costsOf({ densities }: Likelihood, mayHaveLogo: boolean): number[] {
  const best = Math.max(...densities);
  const costs = densities.map((density) => Math.log(best / density));
  return mayHaveLogo ? costs.with(WHITE, Math.min(costs[WHITE], LOGO)) : costs;
}
