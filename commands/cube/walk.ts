/** The controls that lead through a sequence of moves, and where they carry it. */

import type { APISelectMenuOption } from "discord-api-types/v10";
import { distinctBy, range } from "../../src/core/collections.js";
import type { Walk } from "../../src/cube/solvers/walk.js";
import type { CubeText } from "../../src/locales/index.js";
import { type Button, isLeftOut, menuRows, type Part } from "../shared/controls/components.js";
import { MOST_OPTIONS, spreadOver } from "../shared/controls/payload.js";
import { type IdFor, steppingRows, stepThroughButton } from "../shared/controls/stepping.js";
import type { Display } from "../shared/display.js";
import { playButton } from "../shared/play.js";
import { cubePlayer, cubeStepper, longStepper, walk } from "./ids/results.js";

/** Stops in the menu are this many moves apart, or a multiple of it where there would be too many. */
const MOVES_BETWEEN_STOPS = 25;

/** It goes beside the Step through button that it is given, which carries its moves. */
export function playCubeButton(stepThrough: Button, display: Pick<Display, "language" | "spoiler">): Button {
  if (!stepThrough) return undefined;
  const id = cubePlayer.idFor({ made: 0, spoiler: display.spoiler, button: "play", byStage: false });
  return playButton(isLeftOut(stepThrough) ? undefined : id, display);
}

/** For a result: the button that opens a stepper, and any menu that has to go with it. */
export function stepThroughControls(through: Walk, text: CubeText, spoiler = false): { button: Button; menu: Part[] } {
  if (through.moves.length === 0) return { button: undefined, menu: [] };
  const { idFor, menu } = spoiler ? carryHidden(through, text) : carry(through, "openAt", text);
  return { button: stepThroughButton(through.moves.length, idFor, text.language), menu };
}

export function stepperControls(through: Walk, step: number, text: CubeText): Part[] {
  const { idFor, menu } = carry(through, "jump", text);
  return [...steppingRows(step, through.moves.length, idFor, text.language), ...menu];
}

interface Carried {
  readonly idFor: IdFor;
  readonly menu: Part[];
}

/** A flat walk goes in the ids where it fits. Any other goes in a menu of the steps to jump to. */
function carry(through: Walk, button: "openAt" | "jump", text: CubeText): Carried {
  const carried = inIds(through);
  const fits = through.stages.length === 0 && carried.idFor({ step: 0, button: "first" });
  return fits ? carried : inMenu(through, stopsOf(through, text), button, text);
}

/** Anyone can open a menu. So under a spoiler its stops, and whether there is one, follow from size and length alone. */
function carryHidden(through: Walk, text: CubeText): Carried {
  const { start, moves } = through;
  const isShort = start.size <= 3 && moves.length <= MOVES_BETWEEN_STOPS;
  return isShort ? inIds(through) : inMenu(through, stopsByLength(moves, text), "openAt", text);
}

/** Ids have no room for stages. */
function inIds(through: Walk): Carried {
  return { idFor: (place) => cubeStepper.idFor({ ...through, place }), menu: [] };
}

function inMenu(through: Walk, stops: APISelectMenuOption[], button: "openAt" | "jump", text: CubeText): Carried {
  const payload = spreadOver(walk, through, stops);
  if (!payload) return { idFor: () => undefined, menu: [] };
  const { checksum, options } = payload;
  return {
    idFor: (place) => longStepper.idFor({ checksum, ...place }),
    menu: menuRows(longStepper.idFor({ checksum, step: 0, button }), text.stepper[button], options),
  };
}

export function stopsByLength(moves: Walk["moves"], text: CubeText): APISelectMenuOption[] {
  return stopsOf({ moves, stages: [] }, text);
}

/** The start, each stage, the end, and evenly spaced moves in what room is left. Each is keyed by its step. */
function stopsOf(
  { moves, stages }: Pick<Walk, "moves" | "stages">,
  { stepper: words, stageNames }: CubeText,
): APISelectMenuOption[] {
  // The first stop says how to hold the cube, before the first move.
  const stepAfter = (moveCount: number): number => (moveCount === 0 ? 0 : moveCount + 1);
  const named = stages.map(({ name, after }, index) => ({
    step: stepAfter(after),
    label: words.stage(index + 1, stages.length, stageNames[name]),
  }));
  const landmarks = [
    ...(named.length > 0 ? named.slice(0, MOST_OPTIONS - 1) : [{ step: 0, label: words.theStart }]),
    { step: moves.length + 1, label: words.theEnd },
  ];
  const gaps = MOST_OPTIONS - landmarks.length + 1;
  const stride = MOVES_BETWEEN_STOPS * Math.ceil(moves.length / gaps / MOVES_BETWEEN_STOPS);
  const between = range(Math.ceil(moves.length / stride))
    .map((index) => stepAfter(index * stride))
    .map((step) => ({ step, label: words.move(step, moves.length) }));
  return distinctBy([...landmarks, ...between], ({ step }) => step)
    .sort((a, b) => a.step - b.step)
    .map(({ step, label }) => ({ label, value: String(step) }));
}
