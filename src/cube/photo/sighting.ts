import { maxBy, sum } from "../../core/collections.js";
import { SIZES } from "../model/terms.js";
import type { View } from "./view.js";

/** What a picture may show, before the other pictures settle the cube's size. */
export interface Sighting {
  /** The likeliest view of each size, best first. Empty where there is no cube. */
  readonly views: readonly {
    readonly view: View;
    /** The evidence for it: about 1 for each clear sticker. */
    readonly score: number;
    /** The same, for one sticker. */
    readonly clarity: number;
  }[];
  /** Nobody can tell which of them is meant, so there is no view. */
  readonly hasSeveralNets: boolean;
}

/** A view that is not its picture's best must be nearly as good, or clear in itself. Part of a bigger face is neither. */
const NEARLY_BEST = 0.7;
const CLEAR = 0.7;

/** Each picture's view of the size that they agree on best; undefined for one that shows no cube of that size. */
export function chooseViews(sightings: readonly Sighting[], givenSize?: number): (View | undefined)[] {
  const support = (size: number): number =>
    sum(
      sightings.map((sighting) => {
        const found = viewOfSize(sighting, size);
        return found ? (found.clarity * found.score) / sighting.views[0].score : 0;
      }),
    );
  const size = givenSize ?? maxBy(SIZES, support);
  return sightings.map((sighting) => viewOfSize(sighting, size)?.view);
}

function viewOfSize({ views }: Sighting, size: number): Sighting["views"][number] | undefined {
  return views.find(
    ({ view, score, clarity }) => view.size === size && (score >= NEARLY_BEST * views[0].score || clarity >= CLEAR),
  );
}
