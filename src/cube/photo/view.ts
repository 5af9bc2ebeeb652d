import { maxBy, sum } from "../../core/collections.js";
import type { Rgb } from "../../imaging/pixels.js";
import { type Face, SIZES } from "../model/terms.js";

/** A sticker as the camera saw it. */
export interface Sample {
  /** Its commonest colour, in sRGB from 0 to 255. */
  readonly rgb: Rgb;
  /** From 0 to 1: how much of the sticker has that colour. Glare, a logo or a finger lowers it. */
  readonly purity: number;
}

/**
 * What one picture shows: one face, two or three that meet, or a net's six. The faces lie as on the net, each row by
 * row, but how the cube was held is unknown: a view's F may be any face, any way up.
 */
export interface View {
  readonly size: number;
  readonly faces: Partial<Record<Face, readonly Sample[]>>;
}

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
