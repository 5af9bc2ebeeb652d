/** A compass with its answer, and those in words. Any operation that ends in an answer shares this. */

import type { Language } from "../../core/language.js";
import type { Noted } from "../../core/operation.js";
import { type Line, noteLines, type Picture, type Report, when } from "../../core/report.js";
import { inSequence } from "../../core/text.js";
import { type Compass, formatCompass, type Rings, USUAL_GROUPS } from "../model/compass.js";
import { fewestPresses, type Presses, totalOf } from "../model/solve.js";
import { type Group, RINGS, type Ring } from "../model/terms.js";
import { type Correction, correctionsFor, type Obstacle, obstacleOf } from "../model/unsolvable.js";
import { type CompassView, compassPicture } from "../pictures/pictures.js";
import { type CompassText, compassText, explainGroup, lampsOf } from "../text/index.js";

export type CompassAnswer = { readonly compass: Compass; readonly groupsAssumed: boolean } & (
  | { readonly presses: Presses }
  | { readonly presses?: undefined; readonly obstacle: Obstacle; readonly corrections: readonly Correction[] }
);

export function answerCompass(rings: Rings, groups: readonly Group[] | undefined): CompassAnswer {
  const compass = { rings, groups: groups ?? USUAL_GROUPS };
  const groupsAssumed = groups === undefined;
  const presses = fewestPresses(compass);
  if (presses) return { compass, groupsAssumed, presses };
  return { compass, groupsAssumed, obstacle: obstacleOf(compass), corrections: correctionsFor(compass, groupsAssumed) };
}

function notesOnAnswer({ groupsAssumed }: CompassAnswer, text: CompassText): string[] {
  return groupsAssumed ? [text.notes.groupsAssumed] : [];
}

export interface CompassResult extends Noted {
  /** The compass as understood, in Turnwise notation. */
  puzzle: string;
  groups: Group[];
  solvable: boolean;
  /** How often to press each group, in their order; null when there is no solution. */
  presses: number[] | null;
  total: number | null;
  /** When there is no solution: why, and the likeliest solvable compasses that differ in one value. */
  obstacle?: Obstacle;
  corrections?: string[];
}

export function compassResult(answer: CompassAnswer, language: Language): CompassResult {
  const given = { puzzle: formatCompass(answer.compass), groups: [...answer.compass.groups] };
  const notes = notesOnAnswer(answer, compassText(language));
  if (answer.presses)
    return { ...given, solvable: true, presses: [...answer.presses], total: totalOf(answer.presses), notes };
  const corrections = answer.corrections.map(({ compass }) => formatCompass(compass));
  return { ...given, solvable: false, presses: null, total: null, obstacle: answer.obstacle, corrections, notes };
}

export function pictureOfCompass(view: CompassView, text: CompassText): Picture {
  return {
    name: "compass",
    alt: text.report.alt,
    draw: () => compassPicture(view),
    secret: view.presses !== undefined,
  };
}

export function compassReport(answer: CompassAnswer, language: Language): Report {
  const text = compassText(language);
  const { compass, presses } = answer;
  return {
    lines: [
      ...answerLines(answer, text),
      ...ringLines(compass.rings, text),
      { text: "", code: formatCompass(compass), style: "small" },
    ],
    picture: pictureOfCompass({ ...compass, presses }, text),
  };
}

/** What was assumed comes first, because it changes the answer. */
export function answerLines(answer: CompassAnswer, text: CompassText): Line[] {
  return [...noteLines(notesOnAnswer(answer, text)), ...outcomeLines(answer, text)];
}

function outcomeLines(answer: CompassAnswer, text: CompassText): Line[] {
  const words = text.report;
  if (!answer.presses) {
    const { obstacle, corrections } = answer;
    return [
      { text: words.unsolvable, style: "heading" },
      { text: obstacle.kind === "stuck" ? words.stuck(obstacle.ring, obstacle.reaches) : words.conflict },
      { text: inSequence([words.misread, ...(corrections.length > 0 ? [words.corrections] : [])], text.language) },
      ...corrections.map((correction) => ({ text: `• ${describeCorrection(correction, text)}` })),
    ];
  }
  const { presses, compass } = answer;
  const total = totalOf(presses);
  return [
    { text: total === 0 ? words.alreadySolved : words.solvedIn(total), style: "heading" },
    ...compass.groups.flatMap((group, index) =>
      when(presses[index] > 0, { text: words.step(explainGroup(group, text), presses[index]), secret: true }),
    ),
  ];
}

/** A line for each ring of which anything is known. */
export function ringLines(rings: readonly Partial<Ring>[], { report: words }: CompassText): Line[] {
  return RINGS.flatMap((name, index) =>
    when(Object.values(rings[index]).some(Boolean), {
      text: words.named(name, words.ring(rings[index])),
      style: "small",
    }),
  );
}

function describeGroups(groups: readonly Group[], text: CompassText): string {
  return text.report.groupsAre(groups.map(lampsOf).join(" "));
}

export function describeCorrection({ compass, change }: Correction, text: CompassText): string {
  if (change === "groups") return describeGroups(compass.groups, text);
  return text.report.named(change.ring, text.report.ring(compass.rings[RINGS.indexOf(change.ring)]));
}
