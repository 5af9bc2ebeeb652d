/** The cube's controls, and all that they carry. Nothing here may be reordered: see `Codec`. */
import { seal } from "../controls/cargo.js";
import { below, flag, list, oneOf, optional, record, type ValueOf } from "../controls/codec.js";
import { Control } from "../controls/custom-id.js";
import { place } from "../controls/stepping.js";
import { colour, cube, movesUpTo, size, stickerOrBlank } from "./codecs.js";

const palette = oneOf(["standard", "japanese", "colourblind"], 8);
const metric = oneOf(["htm", "qtm"], 4);
/** More face turns than these never fit in an id. */
const moves = movesUpTo(149);

/** A flat sequence that fits in an id. */
export const cubeStepper = new Control("cube stepper", "cs", record({ start: cube, moves, palette, place }));

export const MOST_STEPPED = 1000;
const MOST_STAGES = 99;
const stage = record({
  name: oneOf(["solved", "face", "layer", "cross", "xcross", "eoline", "block"], 128),
  /** How many moves come before it. */
  after: below(MOST_STEPPED + 1),
});
/** All that a stepper walks through. A flat sequence lists no stages. */
export const walk = record({ start: cube, moves: movesUpTo(MOST_STEPPED), stages: list(stage, MOST_STAGES), palette });
export type Walk = ValueOf<typeof walk>;

/** Any other walk. That travels in its message's menu, which `openAt` and `jump` stand for. */
export const longStepper = new Control(
  "cube stepper",
  "cl",
  record({
    seal,
    step: below(MOST_STEPPED + 2),
    button: oneOf(["stepThrough", "first", "back", "next", "last", "openAt", "jump"], 16),
  }),
);

const resizable = record({
  task: oneOf(["turn", "solve", "check"], 4),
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
  record({ size: optional(size), palette, private: flag, spoiler: flag }),
);

const scrambleAndBest = record({ size, scramble: moves, best: moves, palette });
export type Challenge = ValueOf<typeof scrambleAndBest>;
export const challenge = new Control(
  "challenge",
  "ch",
  record({ action: oneOf(["submit", "verify", "hint", "solution", "verifyPrivately"], 8), challenge: scrambleAndBest }),
);

/** A 3x3x3's stickers, and those of them that are no centre. */
export const MOST_STICKERS = 54;
export const MOST_UNDONE = 48;
const facelet = below(MOST_STICKERS);
const entry = record({
  stickers: list(stickerOrBlank, MOST_STICKERS),
  cursor: optional(facelet),
  /** The cursor is on one sticker to correct, instead of running through a face. */
  correcting: flag,
  /** Solve has been pressed, so faults are shown. */
  checked: flag,
  history: list(record({ facelet, was: stickerOrBlank }), MOST_UNDONE),
});
export type Entry = ValueOf<typeof entry>;
const wishes = record({
  goal: oneOf(["solved", "face", "layer", "cross", "xcross", "eoline", "block"], 16),
  colour: optional(colour),
  metric,
  palette,
  private: flag,
  spoiler: flag,
});
export type Wishes = ValueOf<typeof wishes>;
// biome-ignore format: the colours, then the rest
const editorAction = oneOf([
  "white", "red", "green", "yellow", "orange", "blue",
  "open", "undo", "type", "typed", "suspect", "solve", "face", "sticker", "scheme",
], 16);
export type EditorAction = ValueOf<typeof editorAction>;
export const editor = new Control("editor", "ed", record({ action: editorAction, entry, wishes }));
