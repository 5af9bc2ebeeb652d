/** The controls of the editors and the photo forms. Nothing here may be reordered: see `Codec`. */

import { METHODS, type Method } from "../../../src/cube/model/terms.js";
import {
  below,
  type Codec,
  flag,
  list,
  oneOf,
  optional,
  record,
  type ValueOf,
  writtenAs,
} from "../../shared/controls/codec.js";
import { Control } from "../../shared/controls/custom-id.js";
import { checksum } from "../../shared/controls/payload.js";
import { colour, cube, metric, paletteAndAnimate, size, sticker, stickerOrBlank } from "./codecs.js";

/** A 3x3x3's stickers, and those of them that are no centre. */
export const MOST_STICKERS = 54;
export const MOST_UNDONE = 48;
/** A 7x7x7's. */
const MOST_OF_ANY_CUBE = 294;

export interface Entry {
  readonly stickers: readonly number[];
  readonly cursor: number | undefined;
  /** The cursor is on one sticker to correct, instead of running through a face. */
  readonly correcting: boolean;
  /** Solve has been pressed, so faults are shown. */
  readonly checked: boolean;
  readonly history: readonly { readonly facelet: number; readonly was: number }[];
}

function entryUpTo(mostStickers: number): Codec<Entry> {
  const facelet = below(mostStickers);
  return record({
    stickers: list(stickerOrBlank, mostStickers),
    cursor: optional(facelet),
    correcting: flag,
    checked: flag,
    history: list(record({ facelet, was: stickerOrBlank }), MOST_UNDONE),
  });
}

// biome-ignore format: goals and methods, in the order in which they were added
const AIMS = [
  "solved", "face", "layer", "cross", "xcross", "eoline", "block",
  "fewest", "beginner", "two-look", "cfop", "cll", "pair",
] as const;
type Aim = (typeof AIMS)[number];
const isMethod = (aim: Aim): aim is Method => METHODS.some((method) => method === aim);

const writtenOptions = record({
  aim: oneOf(AIMS, 16),
  colour: optional(colour),
  metric,
  ...paletteAndAnimate,
  private: flag,
  spoiler: flag,
});
export interface SolveOptions extends Omit<ValueOf<typeof writtenOptions>, "aim" | "animate"> {
  readonly goal: Exclude<Aim, Method>;
  readonly method?: Method;
  readonly animate?: boolean;
}
/** A method is a way to the goal `solved`, so it is written in that goal's place. */
const options = writtenAs(
  writtenOptions,
  ({ goal, method, animate, ...rest }: SolveOptions) => ({
    ...rest,
    animate,
    aim: goal === "solved" ? (method ?? goal) : goal,
  }),
  ({ aim, ...rest }): SolveOptions =>
    isMethod(aim) ? { ...rest, goal: "solved", method: aim } : { ...rest, goal: aim },
);
// biome-ignore format: the colours, then the rest
const EDITOR_ACTIONS = [
  "white", "red", "green", "yellow", "orange", "blue",
  "open", "undo", "type", "typed", "suspect", "solve", "face", "sticker", "scheme", "mend",
] as const;
export type EditorAction = (typeof EDITOR_ACTIONS)[number];
export const editor = new Control(
  "editor",
  "ed",
  record({ action: oneOf(EDITOR_ACTIONS, 16), entry: entryUpTo(MOST_STICKERS), options }),
);

/** Of each sticker in turn: nothing where it is sure, and else the best guess, which may be blank. */
const guesses = list(optional(stickerOrBlank), MOST_OF_ANY_CUBE);
export const MOST_CANDIDATES = 31;
const doubts = record({
  guesses,
  /** The stickers of each cube that it may be, where those are few. One with blanks stands for all that fill them. */
  candidates: list(list(stickerOrBlank, MOST_OF_ANY_CUBE), MOST_CANDIDATES),
  /** Only in editors that were posted without asking whether their photos were mirrored. */
  isMirrored: flag,
});
export type Doubts = ValueOf<typeof doubts>;

/** What is to be done with a cube once it is known. */
const task = record({ options, drawOnly: flag });
export type Task = ValueOf<typeof task>;

/** All that an editor holds. A sticker in doubt is blank in the entry until it has been answered. */
export const draft = record({ entry: entryUpTo(MOST_OF_ANY_CUBE), task, doubts: optional(doubts) });
export type Draft = ValueOf<typeof draft>;

/** The editor of any draft that its ids can't hold. That travels in the message's menu of faces. */
export const longEditor = new Control("editor", "el", record({ action: oneOf(EDITOR_ACTIONS, 64), checksum }));

/** The form that takes photos, and the buttons that open it. Earlier views travel in the editor's menu of stickers. */
export const photoForm = new Control(
  "photo form",
  "cp",
  record({ size: optional(size), task, earlier: optional(checksum) }),
);

/** The same, once the user has said whether their camera mirrors. */
export const cameraForm = new Control(
  "photo form",
  "cv",
  record({ size: optional(size), task, earlier: optional(checksum), mirrored: flag }),
);

export const MOST_LAST_LAYER_TAPS = 60;
const lastLayer = record({
  /** The cube as it will be. Once the colour at the bottom is known, it `isHeld` as the user holds theirs. */
  solved: cube,
  isHeld: flag,
  taps: list(record({ facelet: below(MOST_STICKERS), colour: sticker }), MOST_LAST_LAYER_TAPS),
  /** The sticker to ask for out of turn. */
  picked: optional(below(MOST_STICKERS)),
});
export type LastLayer = ValueOf<typeof lastLayer>;
// biome-ignore format: the colours, then the rest
const LAST_LAYER_ACTIONS = [
  "white", "red", "green", "yellow", "orange", "blue",
  "open", "undo", "scheme", "sticker", "wholeCube",
] as const;
export type LastLayerAction = (typeof LAST_LAYER_ACTIONS)[number];
export const lastLayerEditor = new Control(
  "last layer editor",
  "e2",
  record({ action: oneOf(LAST_LAYER_ACTIONS, 32), layer: lastLayer, options }),
);

const checkpoint = record({ cube, options });
export type Checkpoint = ValueOf<typeof checkpoint>;
/** "I'm lost", and the buttons of the message that it opens. */
export const lost = new Control(
  "lost",
  "co",
  record({ action: oneOf(["open", "wholeCube", "lastLayer"], 8), checkpoint }),
);

/** The form that takes one face of a big cube, and the buttons that open it. The draft travels in the menu of faces. */
export const faceForm = new Control(
  "face form",
  "ef",
  record({ face: oneOf(["F", "R", "B", "L", "U", "D"], 6), checksum }),
);
