/** The cube's controls, and all that they carry. Nothing here may be reordered: see `Codec`. */

import type { Walk } from "../../../src/cube/solvers/walk.js";
import { below, flag, list, oneOf, optional, record, type ValueOf } from "../../shared/controls/codec.js";
import { Control } from "../../shared/controls/custom-id.js";
import { checksum } from "../../shared/controls/payload.js";
import { place } from "../../shared/controls/stepping.js";
import { colour, cube, metric, movesUpTo, palette, paletteAndAnimate, size } from "./codecs.js";

/** More face turns than these never fit in an id. */
const moves = movesUpTo(149);

/** A flat sequence that fits in an id. */
export const cubeStepper = new Control("cube stepper", "cs", record({ start: cube, moves, palette, place }));

export const MOST_STEPPED = 1000;
const MOST_STAGES = 99;
// biome-ignore format: the solvers' goals, the stages of a checked solve, then a big cube's
const STAGE_NAMES = [
  "solved", "face", "layer", "cross", "xcross", "eoline", "block", "pair",
  "oll", "pll", "second-block", "cmll", "lse", "middle-layer", "top-cross", "top-face", "top-corners", "top-edges",
  "cll", "pbl", "eg", "core", "bars", "axes", "reduction", "parity", "3x3x3",
] as const;
const stage = record({
  name: oneOf(STAGE_NAMES, 128),
  /** How many moves come before it. */
  after: below(MOST_STEPPED + 1),
});
export const walk = record<Walk>({
  start: cube,
  moves: movesUpTo(MOST_STEPPED),
  stages: list(stage, MOST_STAGES),
  palette,
});

/** Any other walk. That travels in its message's menu, which `openAt` and `jump` stand for. */
export const longStepper = new Control(
  "cube stepper",
  "cl",
  record({
    checksum,
    step: below(MOST_STEPPED + 2),
    button: oneOf(["stepThrough", "first", "back", "next", "last", "openAt", "jump"], 16),
  }),
);

/** Play, and the buttons that lead on from one part of a long animation. That part has the move after `made`. */
export const cubePlayer = new Control(
  "cube player",
  "cy",
  record({
    made: below(MOST_STEPPED),
    spoiler: flag,
    button: oneOf(["play", "first", "back", "next", "last"], 8),
    byStage: flag,
  }),
);

const resizable = record({
  task: oneOf(["turn", "solve", "check", "beginner"], 4),
  moves,
  solution: moves,
  metric,
  palette,
  spoiler: flag,
});
export type Resizable = ValueOf<typeof resizable>;
export const sizeMenu = new Control("size menu", "sz", resizable);

export const checkForm = new Control(
  "check form",
  "cf",
  record({ size: optional(size), ...paletteAndAnimate, private: flag, spoiler: flag }),
);

const scrambleAndBest = record({ size, scramble: moves, best: moves, palette });
export type Challenge = ValueOf<typeof scrambleAndBest>;
export const challenge = new Control(
  "challenge",
  "ch",
  record({ action: oneOf(["submit", "verify", "hint", "solution", "verifyPrivately"], 8), challenge: scrambleAndBest }),
);

const onwardState = record({ to: oneOf(["pair", "last-layer"], 8), cube, colour, palette });
export type OnwardState = ValueOf<typeof onwardState>;
/** From a cross or a pair to what comes next. */
export const onward = new Control("next step", "cq", onwardState);

/** No slash command takes both moves and pictures, so the question between them is answered by this, as if by a form. */
export const picturesOrMoves = new Control("pictures or moves", "mp", record({ drawOnly: flag }));
