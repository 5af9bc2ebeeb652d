/** From pictures to a compass, its answer and the notes on them. The operation and the message command share this. */

import { maxBy } from "../../core/collections.js";
import { type Problem, TurnwiseError } from "../../core/problem.js";
import { type Line, noteLines, when } from "../../core/report.js";
import type { Services } from "../../core/services.js";
import { type NumberedImage, scanEach } from "../../imaging/source.js";
import { explainWith, inSequence } from "../../locales/explain.js";
import type { CompassText } from "../../locales/index.js";
import {
  GROUP_COUNT,
  type Group,
  type Ring,
  type RingName,
  type RingValue,
  strayGroup,
  USUAL_GROUPS,
} from "../model/compass.js";
import { scanJob } from "../scan/jobs.js";
import { areDifferentCompasses, firstClash, type JointReading, readTogether, type Shot } from "../scan/reading.js";
import { answerCompass, type CompassAnswer, notesOnLamps } from "./answer.js";

export interface Screenshots {
  /** One at least. */
  readonly shots: readonly Shot[];
  /** Why each of the other pictures gave nothing. */
  readonly faults: readonly Problem[];
}

export interface Scanned extends JointReading, Screenshots {
  /** The groups that were given with the screenshots. */
  readonly typed: readonly Group[] | undefined;
  /** Empty when they have to be asked for. */
  readonly groups: readonly Group[];
  /** Absent while the groups, or a value of a ring, have to be asked for. */
  readonly answer: CompassAnswer | undefined;
}

/** @throws TurnwiseError where no picture shows a compass */
export async function readScreenshots(pictures: readonly NumberedImage[], services: Services): Promise<Screenshots> {
  const outcomes = await scanEach(scanJob, pictures, services);
  const shots = outcomes.flatMap(({ number, output }) => (output ? [{ ...output, number }] : []));
  const faults = outcomes.flatMap(({ problem }) => problem ?? []);
  if (shots.length > 0) return { shots, faults };
  const fault = maxBy(faults, weightOf);
  throw new TurnwiseError(
    fault.code === "no-compass" && faults.length > 1 ? { code: "no-compass", among: faults.length } : fault,
  );
}

/** Which fault to report. A picture that could not be opened comes first, since it may have shown a compass. */
function weightOf(fault: Problem): number {
  if (fault.code === "bad-image" && !fault.format) return 0;
  return fault.code === "no-compass" ? 1 : 2;
}

/** @throws TurnwiseError `different-compasses` */
export function answerScreenshots({ shots, faults }: Screenshots, typed?: readonly Group[]): Scanned {
  const pictures = firstClash(shots, areDifferentCompasses);
  if (pictures) throw new TurnwiseError({ code: "different-compasses", pictures });
  const reading = readTogether(shots);
  const { rings, lit, uncertain } = reading;
  const groups = knownGroups(lit, typed);
  const answer = groups.length > 0 && uncertain.length === 0 ? answerCompass({ rings, groups }, lit) : undefined;
  return { ...reading, shots, faults, typed, groups, answer };
}

function knownGroups(lit: readonly Group[], typed: readonly Group[] | undefined): readonly Group[] {
  if (typed) return strayGroup(lit, typed) ? [] : typed;
  return lit.length === GROUP_COUNT ? lit : [];
}

/** Notes on the pictures that gave nothing and, while the groups are unknown, on those that showed no new group. */
export function notesOnPictures({ shots, faults, groups }: Scanned, text: CompassText): string[] {
  const { notes, problems, language } = text;
  const lacking = shots.length > 1 && groups.length === 0 ? shots : [];
  const twins = firstClash(lacking, (a, b) => a.selected !== undefined && a.selected === b.selected);
  return [
    ...faults.map((fault) => explainWith(problems, fault, language)),
    ...lacking.filter(({ selected }) => !selected).map(({ number }) => notes.noLamps(number)),
    ...(twins ? [notes.sameGroup(...twins)] : []),
  ];
}

/** Why values are uncertain, where that is known. */
export function notesOnRings({ uncertain, turned, shots }: Scanned, { notes }: CompassText): string[] {
  if (turned) return [notes.turned(...turned)];
  return uncertain.length > 0 && shots.some(({ isSmall }) => isSmall) ? [notes.tooSmall] : [];
}

/** Notes for when the lamps rule out the groups that were given, or show more than three. */
export function notesOnClashingGroups({ typed, lit }: Scanned, text: CompassText): string[] {
  if (typed) return notesOnLamps(lit, typed, text);
  return lit.length > GROUP_COUNT ? [text.notes.tooManyGroups] : [];
}

/** Says what else an answer needs, for where no control can ask for it. */
export function notesOnWhatIsNeeded(scanned: Scanned, text: CompassText): string[] {
  const isUnclear = scanned.uncertain.length > 0 && !scanned.turned;
  return [...(isUnclear ? [text.notes.scanUncertain] : []), ...notesOnGroups(scanned, text)];
}

function notesOnGroups(scanned: Scanned, text: CompassText): string[] {
  if (scanned.groups.length > 0) return [];
  const { checkGroups, groupsNeeded, groupsMissing, threeWouldSettle } = text.notes;
  const clashes = notesOnClashingGroups(scanned, text);
  if (clashes.length > 0) return [inSequence([...clashes, checkGroups], text.language)];
  const advice = strayGroup(scanned.lit, USUAL_GROUPS) ? groupsNeeded : groupsMissing;
  return [inSequence([advice, threeWouldSettle], text.language)];
}

/** What a scan could not read. */
export function doubtLines(scanned: Scanned, text: CompassText): Line[] {
  const { uncertain } = scanned;
  const named = (value: RingValue): [RingName, string] => {
    const [ring, part] = value.split(".") as [RingName, keyof Ring];
    return [ring, text.report.values[part]];
  };
  return [
    ...noteLines([...notesOnPictures(scanned, text), ...notesOnRings(scanned, text)]),
    ...when(uncertain.length > 0, { text: text.report.uncertain(uncertain.map(named)), style: "heading" }),
  ];
}
