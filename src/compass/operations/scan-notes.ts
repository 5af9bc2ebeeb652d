/** What a scan must say about its screenshots. */

import { type Line, noteLines, when } from "../../core/report.js";
import { explainWith, inSequence } from "../../locales/explain.js";
import type { CompassText } from "../../locales/index.js";
import { GROUP_COUNT, strayGroup, USUAL_GROUPS } from "../model/compass.js";
import type { Ring, RingName, RingValue } from "../model/terms.js";
import { firstClash } from "../scan/together.js";
import { notesOnLamps } from "./answer.js";
import type { Scanned } from "./screenshots.js";

/** The pictures that gave nothing, and those that gave no new group where one was wanted. */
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

/** Where the lamps rule out the groups that were given, or any three. */
export function notesOnClashingGroups({ typed, lit }: Scanned, text: CompassText): string[] {
  if (typed) return notesOnLamps(lit, typed, text);
  return lit.length > GROUP_COUNT ? [text.notes.tooManyGroups] : [];
}

/** What to give for an answer, where no control can ask for it. */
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
