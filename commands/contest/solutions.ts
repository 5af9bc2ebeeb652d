/** The solutions of fewest moves after the close, each with Step through and Play. */

import { FEWEST_MOVES, type Round } from "../../src/contest/rounds.js";
import type { ScrambleSet } from "../../src/contest/scrambles.js";
import type { Standing } from "../../src/contest/standings.js";
import type { Language } from "../../src/core/language.js";
import type { Line } from "../../src/core/report.js";
import { literalName, shortened } from "../../src/core/sentences.js";
import { applyMoves, type Cube, solvedCube } from "../../src/cube/model/cube.js";
import { parseMoves } from "../../src/cube/notation/read.js";
import { pictureOfNet } from "../../src/cube/twisty.js";
import type { Message } from "../../src/discord/answer.js";
import { contestText, cubeText } from "../../src/locales/index.js";
import { flatWalk } from "../../src/twisty/walk.js";
import { cubeStepper } from "../cube/stepper.js";
import { type Button, buttonRows, menuRows, type Part } from "../shared/controls/components.js";
import type { Display } from "../shared/display.js";
import { messageOf } from "../shared/message.js";
import { shareButton } from "../shared/share.js";
import { type WalkControls, walkControls } from "../shared/stepper/controls.js";
import { standingsControl } from "./ids.js";
import type { Table } from "./tables.js";

function scrambledBy({ scrambles }: ScrambleSet): Cube {
  return applyMoves(solvedCube(3), parseMoves(scrambles[0]));
}

function controlsFor(set: ScrambleSet, solution: string, display: Display): WalkControls {
  return walkControls(cubeStepper, flatWalk(scrambledBy(set), parseMoves(solution), "standard"), display);
}

function referenceLines({ scrambles, solution = "" }: ScrambleSet, language: Language): Line[] {
  return [
    { text: contestText(language).fewestMoves.botsBest(parseMoves(solution).length), code: solution },
    { text: cubeText(language).report.scramble, code: scrambles[0], style: "small" },
  ];
}

/** It is short enough for the buttons to carry it with no menu. */
export function botsBest(set: ScrambleSet, display: Display): { lines: Line[]; buttons: Button[] } {
  const { stepThrough, play } = controlsFor(set, set.solution ?? "", display);
  return { lines: referenceLines(set, display.language), buttons: [stepThrough, play] };
}

export function solutionsMenu({ round, rows, own }: Table, language: Language): Part[] {
  const text = contestText(language);
  const options = [...rows, ...(own ? [own] : [])]
    .filter(({ solution }) => solution)
    .map(({ position, name, result, memberId }) => ({
      label: `#${position} · ${result} · ${shortened(name, 32)}`,
      value: memberId,
    }));
  const id = standingsControl.idFor({ round: round.id, event: FEWEST_MOVES, page: 0, button: "solutions" });
  return options.length > 0 ? menuRows(id, text.menus.solution, options) : [];
}

export function solutionMessage(
  round: Round,
  set: ScrambleSet,
  { name, best, solution }: Standing & { solution: string },
  display: Display,
): Message {
  const { language } = display;
  const text = contestText(language);
  const lines: Line[] = [
    { text: text.eventHeading(round, FEWEST_MOVES), style: "heading" },
    { text: text.fewestMoves.solutionBy(literalName(name), best), code: solution },
    ...referenceLines(set, language),
  ];
  const picture = pictureOfNet({ cube: scrambledBy(set) }, "standard", cubeText(language));
  const { stepThrough, play, menu } = controlsFor(set, solution, display);
  return messageOf({ lines, picture }, display, [...buttonRows(stepThrough, play, shareButton(display)), ...menu]);
}
