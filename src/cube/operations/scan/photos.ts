/** From pictures to a reading. One that can't be used is left out with its reason, and the others are still read. */

import { type Problem, TurnwiseError } from "../../../core/problem.js";
import type { Services } from "../../../core/services.js";
import { type NumberedImage, type PictureOutcome, SCAN_POOL, scanEach } from "../../../imaging/source.js";
import { type Joined, joined } from "../../photo/align.js";
import { detectJob, readJob } from "../../photo/jobs.js";
import type { Alternative, Stated } from "../../photo/reading.js";
import { chooseViews, type Detection, type View } from "../../photo/view.js";

export interface Photos extends Stated {
  readonly photos: readonly NumberedImage[];
  readonly size: number | undefined;
  /** What pictures that were sent before these showed. */
  readonly earlier?: readonly View[];
}

export interface Seen {
  /** More than one where the photos may be mirrored, or red and orange swapped. */
  readonly alternatives: readonly Alternative[];
  /** The alternatives merged into one reading. */
  readonly reading: Joined;
  readonly views: readonly View[];
  /** The number of each view's picture. An earlier view has none. */
  readonly numbers: readonly (number | undefined)[];
  /** Why the other pictures gave no view. */
  readonly failures: readonly Problem[];
}

/** @throws TurnwiseError where no picture at all can be used */
export async function readPhotos(given: Photos, services: Services): Promise<Seen> {
  const { photos, size, earlier = [], mirrored, scheme, palette } = given;
  const outcomes = await scanEach(detectJob, photos, services);
  const detections = outcomes.map(({ output }) => output ?? { views: [], hasSeveralNets: false });
  const statedSize = earlier.at(0)?.size ?? size;
  const chosen = chooseViews(detections, statedSize);
  const views = [...earlier, ...chosen.filter((view) => view !== undefined)];
  const failures = outcomes
    .filter((_, index) => !chosen[index])
    .map((outcome) => failureOf(outcome, views.at(0)?.size ?? statedSize));
  if (views.length === 0) throw new TurnwiseError(refusalFor(failures));

  const numbers = [
    ...earlier.map(() => undefined),
    ...photos.filter((_, at) => chosen[at]).map(({ number }) => number),
  ];
  const alternatives = await services.pool(SCAN_POOL).run(readJob, { views, stated: { mirrored, scheme, palette } });
  return { alternatives, reading: joined(alternatives.map(({ reading }) => reading)), views, numbers, failures };
}

function failureOf({ number, output, problem }: PictureOutcome<Detection>, size: number | undefined): Problem {
  if (problem) return problem;
  const found = output.views.at(0)?.view.size;
  if (found && size) return { code: "size-mismatch", given: size, found, isPictured: true, picture: number };
  return { code: "no-cube", because: output.hasSeveralNets ? "several-nets" : "none-seen", picture: number };
}

/** The pictures' shared problem, or else `no-cube`. With several, `failures` has each one's own. */
function refusalFor(failures: readonly Problem[]): Problem {
  const [first] = failures;
  if (failures.length === 1) return first;
  return { ...(failures.every(({ code }) => code === first.code) ? first : { code: "no-cube" }), failures };
}
