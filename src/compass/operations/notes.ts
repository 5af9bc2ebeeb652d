/** What an answer must say about how its compass was read. */

import { inSequence } from "../../core/text.js";
import { formatRing } from "../model/compass.js";
import type { Group } from "../model/terms.js";
import type { Guess } from "../notation/guess.js";
import { type CompassText, explainGroup, lampsOfAll } from "../text/index.js";

export function notesOnGuesses(guesses: readonly Guess[], text: CompassText): string[] {
  const { notes, language } = text;
  // Three rings are usually written alike, and one explanation serves them all.
  const rings = guesses.filter((guess) => guess.kind === "ring");
  const readings = rings.map(({ name, ring }) => [name, text.report.ring(ring)] as const);
  const reasons = [...new Set(rings.flatMap(({ doubts }) => doubts))].map((doubt) => notes.ringDoubts[doubt]);
  return [
    ...(rings.length > 0 ? [inSequence([notes.ringsReadAs(readings), ...reasons], language)] : []),
    ...guesses
      .filter((guess) => guess.kind === "hksr")
      .map(({ asHours }) => notes.hksr(asHours?.map(formatRing).join(" "))),
    ...guesses
      .filter((guess) => guess.kind === "groups")
      .map(({ groups }) => notes.groupsReadAs(groups.map((group) => explainGroup(group, text)))),
  ];
}

/** Whether a screenshot's lamps show a group that is not among these. */
export function lampsRuleOut(lit: Group | undefined, groups: readonly Group[]): lit is Group {
  return lit !== undefined && !groups.includes(lit);
}

export function notesOnLamps(lit: Group | undefined, groups: readonly Group[], text: CompassText): string[] {
  return lampsRuleOut(lit, groups) ? [text.notes.lampsDisagree(explainGroup(lit, text), lampsOfAll(groups))] : [];
}
