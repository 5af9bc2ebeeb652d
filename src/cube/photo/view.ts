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
export interface Detection {
  /** The likeliest view of each size, best first. A clear one has a merit of about 1. Empty where there is no cube. */
  readonly views: readonly { readonly view: View; readonly merit: number }[];
  /** It is unknown which net is meant, so `views` is then empty. */
  readonly hasSeveralNets: boolean;
}

/** The share of a picture's best merit that its other views need. It rules out a part of a bigger face. */
const NEARLY_BEST = 0.6;

/** Each picture's view of the size that they agree on best; undefined for one that shows no cube of that size. */
export function chooseViews(detections: readonly Detection[], givenSize?: number): (View | undefined)[] {
  const support = (size: number): number => sum(detections.map((detection) => viewOfSize(detection, size)?.merit ?? 0));
  const size = givenSize ?? maxBy(SIZES, support);
  return detections.map((detection) => viewOfSize(detection, size)?.view);
}

function viewOfSize({ views }: Detection, size: number): Detection["views"][number] | undefined {
  return views.find(({ view, merit }) => view.size === size && merit >= NEARLY_BEST * views[0].merit);
}
