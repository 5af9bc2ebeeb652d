import { range } from "../../core/collections.js";
import { assemble } from "../assembly/assemble.js";
import { hasOneBit } from "../assembly/costs.js";
import type { Glimpse } from "../assembly/placings.js";
import { rivalsIn } from "../assembly/rivals.js";
import { centreIndex } from "../model/cube.js";
import { FACES } from "../model/terms.js";
import { classify, reclassify } from "./colour/classify.js";
import { type Likelihood, sceneOf } from "./colour/palette.js";
import { WHITE } from "./colour/tone.js";
import type { Reading } from "./reading.js";
import { type Attempt, verdictOn } from "./verdict.js";
import type { View } from "./view.js";

/** A logo can hide all of the white centre, so no look counts for more than this against white there. */
const LOGO = 3;
/** How much a view still counts where a later one shows the same face. */
const SUPERSEDED = 0.5;

/** The cube that one or more views of one size show. The colours place the views, which then sharpen the colours. */
export function readCube(views: readonly View[]): Reading {
  const [{ size }] = views;
  const scene = sceneOf(views.map(({ faces }) => FACES.flatMap((face) => (faces[face] ? [faces[face]] : []))));
  const spots = views.flatMap((view, index) => faceletsIn(view).map((facelet) => ({ view: index, facelet })));
  const attempt = (likelihoods: readonly Likelihood[], weights: readonly number[]): Attempt => {
    const glimpses = views.map(
      (view): Glimpse => ({ faces: facesIn(view), costs: new Float32Array(36 * size * size) }),
    );
    spots.forEach(({ view, facelet }, index) => {
      const costs = costsOf(likelihoods[index], isFixedCentre(facelet, size)).map((cost) => cost * weights[index]);
      glimpses[view].costs.set(costs, 6 * facelet);
    });
    const assembly = assemble(size, glimpses);
    return { size, glimpses, assembly, rivals: rivalsIn(assembly, size) };
  };

  const likelihoods = classify(scene, size);
  const first = attempt(
    likelihoods,
    spots.map(() => 1),
  );
  const { lies } = first.assembly.fits[0].placing;
  const places = spots.map(({ view, facelet }) => (lies[view].covers ? lies[view].regrip[facelet] : -1));
  const settled = places
    .map((place) => first.rivals.possible[place])
    .map((bits) => (hasOneBit(bits) ? Math.log2(bits) : undefined));
  const weights = places.map((place, index) => (place < 0 || places.lastIndexOf(place) === index ? 1 : SUPERSEDED));
  return verdictOn(attempt(reclassify(scene, likelihoods, settled), weights));
}

function facesIn({ faces }: View): number[] {
  return range(6).filter((face) => faces[FACES[face]]);
}

function faceletsIn(view: View): number[] {
  const area = view.size ** 2;
  return facesIn(view).flatMap((face) => range(area).map((at) => face * area + at));
}

function isFixedCentre(facelet: number, size: number): boolean {
  return size % 2 === 1 && facelet % size ** 2 === centreIndex(size, "U");
}

function costsOf({ densities }: Likelihood, mayHaveLogo: boolean): number[] {
  const best = Math.max(...densities);
  const costs = densities.map((density) => Math.log(best / density));
  return mayHaveLogo ? costs.with(WHITE, Math.min(costs[WHITE], LOGO)) : costs;
}
