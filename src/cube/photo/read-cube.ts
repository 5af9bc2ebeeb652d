import { maxBy, range } from "../../core/collections.js";
import { assemble, candidatesIn } from "../assembly/assemble.js";
import { hasOneBit, MARGIN, noCosts } from "../assembly/costs.js";
import { countFaces } from "../assembly/placement.js";
import { COMMON_SCHEMES, type KnownScheme, withinMargin } from "../assembly/schemes.js";
import { isFixedCentre } from "../model/cube.js";
import { FACES } from "../model/terms.js";
import { classify, isOrangeInDoubt, reclassify } from "./colour/classify.js";
import type { Likelihood } from "./colour/likelihood.js";
import { type Scene, sceneOf } from "./colour/likelihood.js";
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
  const scene = sceneOf(views.map((view) => facesIn(view).map((face) => view.faces[FACES[face]] ?? [])));
  const first = attempt(views, scene, classify(scene, "as seen"), schemes);
  const isDoubtful = costOf(first) > MARGIN && scene.faceCount >= FACES.length;
  const best = isDoubtful
    ? maxBy([first, attempt(views, scene, classify(scene, "levelled"), schemes)], (each) => -costOf(each))
    : first;
  const reading = verdictOn(best);
  const isPlain = scene.faceCount === FACES.length && reading.missing.length === 0 && reading.uncertain.length === 0;
  return isPlain ? reading : verdictOn(revised(best, views, scene, schemes));
}

/** Tries again, with colours learnt from the settled stickers, and allowing for repeated and missing faces. */
function revised(
  { likelihoods, assembly, candidates }: Attempt,
  views: readonly View[],
  scene: Scene,
  schemes: readonly KnownScheme[],
): Attempt {
  const { layout } = assembly.fits[0];
  const places = layout.placements.flatMap(({ covers, regrip }, view) =>
    faceletsIn(views[view]).map((facelet) => (covers ? regrip[facelet] : undefined)),
  );
  const settled = places.map((place) =>
    place !== undefined && hasOneBit(candidates.possible[place]) ? Math.log2(candidates.possible[place]) : undefined,
  );
  const weights = places.map((place, index) =>
    place !== undefined && places.includes(place, index + 1) ? SUPERSEDED : 1,
  );
  const tried = NEARLY_ALL.includes(countFaces(layout.covers)) ? withinMargin(schemes) : schemes;
  return attempt(views, scene, reclassify(scene, likelihoods, settled), tried, weights);
}

/** Takes a likelihood and a weight for each sample, view after view. */
function attempt(
  views: readonly View[],
  scene: Scene,
  likelihoods: readonly Likelihood[],
  schemes: readonly KnownScheme[],
  weights = likelihoods.map(() => 1),
): Attempt {
  const [{ size }] = views;
  const observations = views.map((view) => ({ faces: facesIn(view), costs: noCosts(size) }));
  const spots = views.flatMap((view, index) =>
    faceletsIn(view).map((facelet) => ({ ...observations[index], facelet })),
  );
  spots.forEach(({ costs, facelet }, index) => {
    const own = costsOf(likelihoods[index], isFixedCentre(facelet, size));
    costs.set(
      own.map((cost) => cost * weights[index]),
      6 * facelet,
    );
  });
  const assembly = assemble(size, observations, schemes);
  const colours = likelihoods.map(({ densities }) => densities.indexOf(Math.max(...densities)));
  const mayBeSwapped = isOrangeInDoubt(colours, scene);
  return { size, likelihoods, observations, assembly, candidates: candidatesIn(assembly, size), mayBeSwapped };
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
