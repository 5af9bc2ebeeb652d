/** What a scan must say about its screenshots. */

import { type Line, noteLines, when } from "../../core/report.js";
import { explainWith } from "../../core/text.js";
import { GROUP_COUNT } from "../model/compass.js";
import type { Ring, RingName, RingValue } from "../model/terms.js";
import { firstClash } from "../scan/together.js";
import type { CompassText } from "../text/index.js";
import type { Scanned } from "./screenshots.js";

/** The pictures that gave nothing, and those that gave no new group where one was wanted. */
export function notesOnPictures({ shots, faults, groups }: Scanned, text: CompassText): string[] {
  const { notes, problems, language } = text;
  const lacking = shots.length > 1 && !groups?.length ? shots : [];
  const twins = firstClash(lacking, (a, b) => a.selected !== undefined && a.selected === b.selected);
  return [
    ...faults.map((fault) => explainWith(problems, fault, language)),
    ...lacking.filter(({ selected }) => !selected).map(({ number }) => notes.noLamps(number)),
    ...(twins ? [notes.sameGroup(...twins)] : []),
  ];
}

export function notesOnRings({ uncertain, turned }: Scanned, { notes }: CompassText): string[] {
  if (turned) return [notes.turned(...turned)];
  return uncertain.length > 0 ? [notes.scanUncertain] : [];
}

export function notesOnMissingGroups({ groups, lit }: Scanned, { notes }: CompassText): string[] {
  if (groups?.length !== 0) return [];
  return [lit.length > GROUP_COUNT ? notes.tooManyGroups : notes.groupsNeeded];
}

/** What a scan could not settle: unclear values, and groups that cannot be the usual ones. */
export function doubtLines(scanned: Scanned, text: CompassText): Line[] {
  const { uncertain } = scanned;
  const named = (value: RingValue): [RingName, string] => {
    const [ring, part] = value.split(".") as [RingName, keyof Ring];
    return [ring, text.report.values[part]];
  };
  return [
    ...noteLines([...notesOnPictures(scanned, text), ...notesOnRings(scanned, text)]),
    ...when(uncertain.length > 0, { text: text.report.uncertain(uncertain.map(named)), style: "heading" }),
    ...noteLines(notesOnMissingGroups(scanned, text)),
  ];
}
