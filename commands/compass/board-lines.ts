/** What the board says. Its five rows of controls leave a phone room for little, so only the answer is in full size. */

import { strayGroup, wholeRings } from "../../src/compass/model/compass.js";
import { lampsOfAll } from "../../src/compass/notation/lamps.js";
import {
  type CompassAnswer,
  describeCorrection,
  describeObstacle,
  lampLines,
  ringLines,
  solutionLines,
} from "../../src/compass/operations/answer.js";
import { type Line, smallLines, when } from "../../src/core/report.js";
import type { CompassText } from "../../src/locales/index.js";
import type { Setup } from "./controls.js";
import { mayBeUsual } from "./setup.js";

/** The others are marked in the controls, and Corrections leads to all. */
const CORRECTIONS_LISTED = 3;

export function boardLines(
  setup: Setup,
  answer: CompassAnswer | undefined,
  lead: readonly Line[],
  text: CompassText,
): Line[] {
  const { rings, lit } = setup;
  const words = text.report;
  const notes = lead.filter(({ style }) => style !== "heading").map((line) => line.text);
  const understood = ringLines(rings, text);
  if (answer) {
    const caveats = smallLines([...notesOnLamps(answer, text), ...notes]);
    return answer.presses
      ? [...solutionLines(answer.compass.groups, answer.presses, text, words.brief.step), ...caveats, ...understood]
      : [{ text: words.unsolvable, style: "heading" }, ...caveats, ...understood, ...smallLines(advice(answer, text))];
  }
  const heading = lead.find(({ style }) => style === "heading") ?? { text: words.board, style: "heading" };
  const lacksDirection = rings.some(({ direction }) => !direction);
  return [
    ...smallLines(notes),
    ...(wholeRings(rings) ? askingForGroups(setup, text) : [heading]),
    ...when(lacksDirection, { text: words.boardHelp, style: "small" }),
    ...understood,
    ...lampLines(lit, text),
  ];
}

function advice(
  { obstacle, corrections }: Extract<CompassAnswer, { presses?: undefined }>,
  text: CompassText,
): string[] {
  const { brief } = text.report;
  if (corrections.length === 0) return [describeObstacle(obstacle, text), brief.noCorrection];
  const likeliest = corrections.slice(0, CORRECTIONS_LISTED);
  return [brief.corrections, ...likeliest.map((correction) => `• ${describeCorrection(correction, text)}`)];
}

function notesOnLamps({ compass, lit }: CompassAnswer, text: CompassText): string[] {
  const stray = strayGroup(lit, compass.groups);
  return stray ? [text.report.brief.lampsDisagree(lampsOfAll([stray]))] : [];
}

function askingForGroups(setup: Setup, { groupsQuestion: words }: CompassText): Line[] {
  if (!mayBeUsual(setup)) return [{ text: words.choose, style: "heading" }];
  return [{ text: words.ask, style: "heading" }, ...smallLines([words.orChoose])];
}
