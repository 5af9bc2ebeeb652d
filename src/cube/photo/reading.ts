import type { SchemeName } from "../assembly/schemes.js";
import { type Cube, withBlanks } from "../model/cube.js";
import type { Face, Palette } from "../model/terms.js";

/** The cube that some views make. Stickers are indices in the order URFDLB. */
export interface Reading {
  /** The likeliest cube, blank where a sticker was neither seen nor forced. Even a sure one may be misassembled. */
  readonly cube: Cube;
  /** The stickers to ask about, blank ones included, the most telling first. Empty only when the reading is sure. */
  readonly uncertain: readonly number[];
  /**
   * Where the only doubt is which of a few real cubes this is: all of them, in the grip of `cube`, which is the first.
   * They differ in just the uncertain stickers. Otherwise empty.
   */
  readonly candidates: readonly Cube[];
  /** The faces that no view shows, even if their stickers are forced. */
  readonly missing: readonly Face[];
  /** The colours of those faces' centres, where a cube has centres and they are sure. Their places may not be. */
  readonly unseenCentres: readonly number[];
  /** Pairs of views, by their places in the list, that show the same single face. */
  readonly repeats: readonly (readonly [number, number])[];
  /** The views that fit nowhere and were left out. If that leaves a face missing, the reading is not sure. */
  readonly misfits: readonly number[];
  /** How its colours are arranged. */
  readonly scheme: SchemeName;
  /** The views fit no one cube even nearly, as when it was turned between two photos. */
  readonly isJumbled: boolean;
  /** Red and orange look so alike that they may have been taken for each other. */
  readonly mayBeSwapped: boolean;
  /** How unlikely the cube is, given the pixels. */
  readonly cost: number;
}

/** A reading, and what it takes the camera and the colours to be. */
export interface Alternative {
  readonly mirrored: boolean;
  readonly scheme: SchemeReading;
  readonly reading: Reading;
  /** The fewest options that select this reading alone. */
  readonly options: Stated;
}

/** Its candidates or, where it lists none, the stickers that it is sure of. */
export function cubesOf({ cube, uncertain, candidates }: Reading): readonly Cube[] {
  return candidates.length > 0 ? candidates : [withBlanks(cube, uncertain)];
}

/** How the colours in the photos are taken: as they look, with red and orange swapped, or as a mirrored scheme's. */
export const SCHEME_READINGS = ["as-seen", "swapped", "mirrored"] as const;
export type SchemeReading = (typeof SCHEME_READINGS)[number];

/** What the user has said of their camera and their cube. */
export interface Stated {
  readonly mirrored?: boolean;
  readonly scheme?: SchemeReading;
  readonly palette?: Palette;
}

export type PhotoDoubt = { kind: "mirror"; mayBeMirrored: boolean; mayBeSwapped: boolean };

export type PhotoMeaning = {
  kind: "mirrored";
  isMirrored: boolean;
  isSwapped: boolean;
  hasMirroredScheme: boolean;
  /** The cube's colours in the order FRBLUD. */
  state: string;
};

declare module "../../core/readings.js" {
  interface DoubtsByPart {
    photo: PhotoDoubt;
  }
  interface MeaningsByPart {
    photo: PhotoMeaning;
  }
}
