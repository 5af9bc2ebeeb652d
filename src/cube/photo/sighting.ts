import { maxBy, sum } from "../../core/collections.js";
import { SIZES } from "../model/terms.js";
import type { View } from "./view.js";

/** What a picture may show, before the other pictures settle the cube's size. */
export interface Sighting {
  /** The likeliest view of each size, best first, with about 1 for a clear one. Empty where there is no cube. */
  readonly views: readonly { readonly view: View; readonly merit: number }[];
  /** Nobody can tell which of them is meant, so there is no view. */
  readonly hasSeveralNets: boolean;
}

/** A view that is not its picture's best must be nearly as good. Part of a bigger face is not. */
const NEARLY_BEST = 0.6;

/** Each picture's view of the size that they agree on best; undefined for one that shows no cube of that size. */
export function chooseViews(sightings: readonly Sighting[], givenSize?: number): (View | undefined)[] {
  const support = (size: number): number => sum(sightings.map((sighting) => viewOfSize(sighting, size)?.merit ?? 0));
  const size = givenSize ?? maxBy(SIZES, support);
  return sightings.map((sighting) => viewOfSize(sighting, size)?.view);
}

function viewOfSize({ views }: Sighting, size: number): Sighting["views"][number] | undefined {
  return views.find(({ view, merit }) => view.size === size && merit >= NEARLY_BEST * views[0].merit);
}
