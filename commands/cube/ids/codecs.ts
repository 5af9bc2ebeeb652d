/** Cubes, moves and views in a `custom_id` or a menu. Nothing here may be reordered: see `Codec`. */

import { distinctBy, range } from "../../../src/core/collections.js";
import { BLANK, type Cube, isSolved, solvedCube } from "../../../src/cube/model/cube.js";
import { type Move, moveOf } from "../../../src/cube/model/move.js";
import { COLOURS, FACES } from "../../../src/cube/model/terms.js";
import type { Sample, View } from "../../../src/cube/photo/view.js";
import { below, type Codec, flag, list, oneOf, record, writtenAs } from "../../shared/controls/codec.js";

export const size = oneOf<number>([2, 3, 4, 5, 6, 7], 8);

const PALETTES = ["standard", "japanese", "colourblind"] as const;
export const palette = oneOf(PALETTES, 8);
/** These two share the radix of `palette`, so that an id which has only that reads as not animated. */
export const paletteAndAnimate = {
  palette: oneOf(PALETTES, 4),
  animate: writtenAs<boolean | undefined, boolean>(
    flag,
    (wanted) => wanted === true,
    (wanted) => wanted || undefined,
  ),
};
export const metric = oneOf(["htm", "qtm"], 4);

const COLOUR_NAMES = ["white", "red", "green", "yellow", "orange", "blue"] as const;
export const colour = oneOf(COLOUR_NAMES, 6);

export const sticker = writtenAs(
  colour,
  (index: number) => COLOURS[index],
  (name) => COLOURS.indexOf(name),
);
export const stickerOrBlank = writtenAs(
  oneOf([...COLOUR_NAMES, "blank"], 7),
  (index: number) => (index === BLANK ? "blank" : COLOURS[index]),
  (name) => (name === "blank" ? BLANK : COLOURS.indexOf(name)),
);

/** Six colours for a solved cube, which leaves room for the moves of a big one; otherwise every sticker. */
export const cube: Codec<Cube> = {
  write(value, write) {
    const solved = isSolved(value);
    const stride = solved ? value.size ** 2 : 1;
    size.write(value.size, write);
    flag.write(solved, write);
    for (let at = 0; at < value.stickers.length; at += stride) sticker.write(value.stickers[at], write);
  },
  read(read) {
    const side = size.read(read) ?? 0;
    const stickers = (count: number): number[] => range(count).map(() => sticker.read(read));
    if (flag.read(read)) return solvedCube(side, stickers(6));
    return { size: side, stickers: Uint8Array.from(stickers(6 * side * side)) };
  },
};

const DEEPEST_LAYER = 7;
const onEachFace = (from: number, to: number): Move[] =>
  (["U", "R", "F", "D", "L", "B"] as const).map((face) => moveOf(face, 1, from, to));
const byAmounts = (moves: readonly Move[], amounts: readonly number[]): Move[] =>
  moves.flatMap(({ letter, from, to }) => amounts.map((turns) => moveOf(letter, turns, from, to)));

const faces = onEachFace(1, 1);
const outerBlocks = [...faces, ...onEachFace(1, 2), ...onEachFace(1, 3)];
const common = [...outerBlocks, ...(["M", "E", "S", "x", "y", "z"] as const).map((letter) => moveOf(letter))];
const rare = [
  ...(["m", "e", "s"] as const).map((letter) => moveOf(letter)),
  ...range(DEEPEST_LAYER).flatMap((last) => range(last + 1).flatMap((first) => onEachFace(first + 1, last + 1))),
];

/** Every move, the commonest first, so that most sequences need only the start of the list. */
const ALPHABET = distinctBy(
  [...byAmounts(common, [1, 2, 3]), ...byAmounts([...common, ...rare], [1, 2, 3, 0])],
  ({ name }) => name,
);
const PLACES = new Map(ALPHABET.map(({ name }, place) => [name, place]));
/** How much of the alphabet a sequence may draw on. */
const TIERS = [3 * faces.length, 3 * outerBlocks.length, 3 * common.length, ALPHABET.length];

export function movesUpTo(longest: number): Codec<readonly Move[]> {
  return {
    write(value, write) {
      const places = value.slice(0, longest + 1).map(({ name }) => PLACES.get(name) ?? -1);
      const tier = TIERS.findIndex((count) => places.every((place) => place < count));
      write(tier, TIERS.length);
      list(below(TIERS[tier]), longest).write(places, write);
    },
    read: (read) =>
      list(below(TIERS[read(TIERS.length)]), longest)
        .read(read)
        .map((place) => ALPHABET[place]),
  };
}

/** A number from 0 to `most`, rounded to one of some evenly spaced levels. */
function rounded(most: number, levels: number): Codec<number> {
  const step = most / (levels - 1);
  return writtenAs(
    below(levels),
    (value: number) => Math.round(value / step),
    (level) => level * step,
  );
}

/** Steps of five, which is about a camera's noise. */
const channel = rounded(255, 52);
const sample = writtenAs(
  record({ red: channel, green: channel, blue: channel, purity: rounded(1, 11) }),
  ({ rgb: [red, green, blue], purity }: Sample) => ({ red, green, blue, purity }),
  ({ red, green, blue, purity }): Sample => ({ rgb: [red, green, blue], purity }),
);
const seenFace = record({ face: oneOf(["U", "R", "F", "D", "L", "B"], 6), samples: list(sample, 49) });
const view = writtenAs(
  record({ size, faces: list(seenFace, 6) }),
  ({ size, faces }: View) => ({
    size,
    faces: FACES.flatMap((face) => (faces[face] ? [{ face, samples: faces[face] }] : [])),
  }),
  ({ size, faces }): View => ({ size, faces: Object.fromEntries(faces.map(({ face, samples }) => [face, samples])) }),
);

/** What some pictures showed. More than these would take long to fit together. */
export const views = list(view, 12);
