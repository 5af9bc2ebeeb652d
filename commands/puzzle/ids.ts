/** What the controls of `/puzzle` carry. Nothing here may be reordered: see `Codec`. */

import { memoise, range } from "../../src/core/collections.js";
import { HUES } from "../../src/twisty/hues.js";
import type { Stickers } from "../../src/twisty/polyhedra/solid.js";
import type { SolvablePuzzle } from "../../src/twisty/polyhedra/solver.js";
import type { Turn } from "../../src/twisty/polyhedra/turns.js";
import type { SolvableName } from "../../src/twisty/problems.js";
import type { PuzzleWalk } from "../../src/wca/animation.js";
import {
  below,
  type Codec,
  flag,
  list,
  oneOf,
  optional,
  record,
  unknownControl,
  type ValueOf,
  writtenAs,
} from "../shared/controls/codec.js";
import { Control } from "../shared/controls/custom-id.js";
import { stepperIdsFor } from "../shared/stepper/ids.js";

const palette = oneOf(["standard", "colourblind"], 4);

export const eventCodec = oneOf(
  // biome-ignore format: the list reads best in rows.
  [
    "333", "222", "444", "555", "666", "777", "333bf", "333fm", "333oh",
    "clock", "minx", "pyram", "skewb", "sq1", "fto", "444bf", "555bf", "333mbf",
  ],
  64,
);

/** Another, and the buttons that turn the pages of a long set. Those find the set in their message's file. */
export const scrambleControl = new Control(
  "event scrambles",
  "ws",
  record({
    event: eventCodec,
    count: below(256),
    palette,
    page: below(256),
    button: oneOf(["another", "first", "back", "next", "last"], 8),
  }),
);

const hue = writtenAs(
  // biome-ignore format: the list reads best in rows.
  oneOf([
    "blank", "white", "red", "green", "yellow", "orange", "blue", "purple", "pink", "black", "grey", "lime", "sky", "cream",
  ], 16),
  (index: number) => HUES[index],
  (name) => HUES.indexOf(name),
);

/** What is to be done with a puzzle once it has been entered. */
const wanted = record({ palette, private: flag, spoiler: flag, animate: flag });
export type Wanted = ValueOf<typeof wanted>;

/** Opens an empty editor, from a message that has not loaded the puzzle. */
export const enterControl = new Control(
  "puzzle editor",
  "we",
  record({ puzzle: oneOf(["pyraminx", "skewb"], 8), palette }),
);

/** The codes of a puzzle's own controls start with its letter. */
export const CODE_LETTERS: Record<SolvableName, string> = { pyraminx: "y", skewb: "k" };

const TURNS = ["U", "U'", "L", "L'", "R", "R'", "B", "B'", "u", "u'", "l", "l'", "r", "r'", "b", "b'"];

function draftOf({ solved }: SolvablePuzzle) {
  const stickers: Codec<Stickers> = {
    write(hues, write) {
      for (const each of hues) hue.write(each, write);
    },
    read: (read) => Uint8Array.from(range(solved.length), () => hue.read(read)),
  };
  // `cursor` is the sticker that the next tap colours. With `wholeFace` the taps after it go on through its face.
  return { stickers, draft: record({ stickers, cursor: optional(below(solved.length)), wholeFace: flag, wanted }) };
}

export type Draft = ValueOf<ReturnType<typeof draftOf>["draft"]>;

export const idsFor = memoise((puzzle: SolvablePuzzle) => {
  const { name } = puzzle;
  const code = (kind: string): string => CODE_LETTERS[name] + kind;
  const { stickers, draft } = draftOf(puzzle);
  const turn = writtenAs(
    oneOf(TURNS, 32),
    (each: Turn) => each.name,
    (written) => puzzle.turns.find((each) => each.name === written) ?? unknownControl(),
  );
  const action = oneOf(["open", "tap", "undo", "face", "sticker", "solve"], 16);
  return {
    stepper: stepperIdsFor<PuzzleWalk>(
      name,
      { short: code("s"), long: code("l"), player: code("y"), lost: code("w") },
      { state: stickers, movesUpTo: (longest) => list(turn, longest), stage: oneOf([], 16), palette },
    ),
    editor: new Control(`${name} editor`, code("e"), record({ draft, action, hue: optional(hue) })),
  };
});
