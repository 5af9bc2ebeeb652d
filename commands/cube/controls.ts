/** The cube's controls, and all that they carry. Nothing here may be reordered: see `Codec`. */
import { below, flag, list, oneOf, optional, record, type ValueOf } from "../controls/codec.js";
import { Control } from "../controls/custom-id.js";
import { place } from "../controls/stepping.js";
import { colour, cube, movesUpTo, size, stickerOrBlank } from "./codecs.js";

const palette = oneOf(["standard", "japanese", "colourblind"], 8);
const metric = oneOf(["htm", "qtm"], 4);
/** More face turns than these never fit in an id. */
const moves = movesUpTo(149);

const cubeSteps = record({ start: cube, moves, palette, place });
export type CubeSteps = ValueOf<typeof cubeSteps>;
export const cubeStepper = new Control("cube stepper", "cs", cubeSteps);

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
  record({ action: oneOf(["submit", "verify", "hint", "solution"], 8), challenge: scrambleAndBest }),
);

/** A 3x3x3's stickers, and those of them that are no centre. */
const MOST_STICKERS = 54;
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
  "open", "undo", "type", "typed", "suspect", "solve", "face", "sticker",
], 16);
export type EditorAction = ValueOf<typeof editorAction>;
export const editor = new Control("editor", "ed", record({ action: editorAction, entry, wishes }));
