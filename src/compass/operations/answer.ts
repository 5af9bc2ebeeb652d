/** A compass's answer, as a result, a report and an animation. Every operation that ends in an answer shares this. */

import type { Language } from "../../core/language.js";
import type { Animation } from "../../core/operation.js";
import { type Line, type Noted, noteLines, type Picture, type Report, when } from "../../core/report.js";
import { ANIMATION_POOL } from "../../imaging/animation/clip.js";
import { inSequence } from "../../locales/explain.js";
import { type CompassText, compassText } from "../../locales/index.js";
import { type Compass, formatCompass, type Group, RINGS, type Ring, strayGroup } from "../model/compass.js";
import { fewestPresses, type Presses, totalOf } from "../model/solve.js";
import { type Correction, correctionsFor, type Obstacle, obstacleOf } from "../model/unsolvable.js";
import { explainGroup, lampsOfAll } from "../notation/groups.js";
import { compassAnimationJob } from "../pictures/animation.js";
import { type CompassView, compassPicture } from "../pictures/pictures.js";

export type CompassAnswer = {
  readonly compass: Compass;
  /** The groups whose lamps were lit in its screenshots. */
  readonly lit: readonly Group[];
} & (
  | { readonly presses: Presses }
  | { readonly presses?: undefined; readonly obstacle: Obstacle; readonly corrections: readonly Correction[] }
);

export function answerCompass(compass: Compass, lit: readonly Group[] = []): CompassAnswer {
  const presses = fewestPresses(compass);
  if (presses) return { compass, lit, presses };
  const corrections = correctionsFor(compass).filter(
    (correction) => correction.change !== "groups" || !strayGroup(lit, correction.compass.groups),
  );
  return { compass, lit, obstacle: obstacleOf(compass), corrections };
}

export function notesOnLamps(lit: readonly Group[], groups: readonly Group[], text: CompassText): string[] {
  const stray = strayGroup(lit, groups);
  return stray ? [text.notes.lampsDisagree(explainGroup(stray, text), lampsOfAll(groups))] : [];
}

export interface CompassResult extends Noted {
  /** The compass as understood, in Turnwise notation. */
  puzzle: string;
  groups: Group[];
  solvable: boolean;
  /** How often to press each group, in their order; null when there is no solution. */
  presses: number[] | null;
  total: number | null;
  /** When there is no solution: why, and every solvable compass that differs in one value, likeliest first. */
  obstacle?: Obstacle;
  corrections?: string[];
}

export function compassResult(answer: CompassAnswer, language: Language): CompassResult {
  const given = { puzzle: formatCompass(answer.compass), groups: [...answer.compass.groups] };
  const notes = notesOnLamps(answer.lit, answer.compass.groups, compassText(language));
  if (answer.presses)
    return { ...given, solvable: true, presses: [...answer.presses], total: totalOf(answer.presses), notes };
  const corrections = answer.corrections.map(({ compass }) => formatCompass(compass));
  return { ...given, solvable: false, presses: null, total: null, obstacle: answer.obstacle, corrections, notes };
}

/** How the user can change a value, which depends on where the answer is shown. */
type Remedy = keyof CompassText["report"]["remedies"];

export function pictureOfCompass(view: CompassView, text: CompassText): Picture {
  return { name: "compass", alt: text.report.alt, draw: () => compassPicture(view), secret: Boolean(view.presses) };
}

export function compassReport(answer: CompassAnswer, language: Language, remedy: Remedy = "retype"): Report {
  const text = compassText(language);
  const { compass, presses } = answer;
  return {
    lines: [
      ...noteLines(notesOnLamps(answer.lit, compass.groups, text)),
      ...outcomeLines(answer, text, remedy),
      ...ringLines(compass.rings, text),
      ...lampLines(answer.lit, text),
      { text: "", code: formatCompass(compass), style: "small" },
    ],
    picture: pictureOfCompass({ ...compass, presses }, text),
  };
}

function outcomeLines(answer: CompassAnswer, text: CompassText, remedy: Remedy): Line[] {
  if (answer.presses) return solutionLines(answer.compass.groups, answer.presses, text);
  const words = text.report;
  const { obstacle, corrections } = answer;
  const advice = corrections.length > 0 ? words.ifNoneMatches : words.noCorrection;
  return [
    { text: words.unsolvable, style: "heading" },
    { text: describeObstacle(obstacle, text) },
    ...correctionLines(corrections, text, remedy),
    { text: advice(words.remedies[remedy]) },
  ];
}

/** Where there is an Edit button, each correction has a control too, and needs no line. */
function correctionLines(corrections: readonly Correction[], text: CompassText, remedy: Remedy): Line[] {
  const words = text.report;
  if (corrections.length === 0) return [{ text: words.misread }];
  if (remedy === "edit") return [{ text: words.correctionsBelow }];
  return [
    { text: inSequence([words.misread, words.corrections], text.language) },
    ...corrections.map((correction) => ({ text: `• ${describeCorrection(correction, text)}` })),
  ];
}

export function solutionLines(
  groups: readonly Group[],
  presses: Presses,
  text: CompassText,
  step = text.report.step,
): Line[] {
  const words = text.report;
  const total = totalOf(presses);
  const steps = groups.flatMap((group, index) =>
    presses[index] > 0 ? [step(explainGroup(group, text), presses[index])] : [],
  );
  return [
    { text: total === 0 ? words.alreadySolved : words.solvedIn(total), style: "heading" },
    // A spoiler covers them as one, since a cover for each would tell how many groups are used.
    ...when(total > 0, { text: steps.join("\n"), secret: true }),
  ];
}

/** A line for each ring of which anything is known. */
export function ringLines(rings: readonly Partial<Ring>[], { report: words }: CompassText): Line[] {
  return RINGS.flatMap((name, index) => {
    const isKnown = Object.values(rings[index]).some(Boolean);
    return when(isKnown, { text: words.named(name, words.ring(rings[index])), style: "small" });
  });
}

export function lampLines(lit: readonly Group[], text: CompassText): Line[] {
  return when(lit.length > 0, { text: text.report.lit(lit.map((group) => explainGroup(group, text))), style: "small" });
}

export function describeObstacle(obstacle: Obstacle, { report: words }: CompassText): string {
  return obstacle.kind === "stuck" ? words.stuck(obstacle.ring, obstacle.reaches) : words.conflict;
}

export function describeCorrection({ compass, change }: Correction, text: CompassText): string {
  if (change === "groups") return text.report.groupsAre(lampsOfAll(compass.groups));
  return text.report.named(change.ring, text.report.ring(compass.rings[RINGS.indexOf(change.ring)]));
}

/** Undefined where there is no answer, or it has no press. */
export function animationOf(answer: CompassAnswer | undefined, language: Language): Animation | undefined {
  if (!answer?.presses || totalOf(answer.presses) === 0) return undefined;
  const solution = { ...answer.compass, presses: answer.presses };
  return {
    name: "compass",
    alt: compassText(language).report.animationAlt,
    draw: (services, still) =>
      services.pool(ANIMATION_POOL).run(compassAnimationJob, { ...solution, replacesStill: Boolean(still) }),
  };
}
