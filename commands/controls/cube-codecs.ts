import { distinctBy, range } from "../../src/common/collections.js";
import { FACES, SIZES } from "../../src/common/terms.js";
import { BLANK, type Cube, isSolved, solvedCube } from "../../src/cube/cube.js";
import { type Move, moveOf, turnsOf } from "../../src/cube/move.js";
import { below, type Codec, flag, list, oneOf } from "./codec.js";

export const size: Codec<number> = oneOf<number>(SIZES, 8);

/** Six colours for a solved cube, which leaves room for the moves of a big one; otherwise every sticker. */
export const cube: Codec<Cube> = {
  write(value, write) {
    const solved = isSolved(value);
    size.write(value.size, write);
    flag.write(solved, write);
    for (let at = 0; at < value.stickers.length; at += solved ? value.size ** 2 : 1) write(value.stickers[at], BLANK);
  },
  read(read) {
    const side = size.read(read) ?? 0;
    const colours = (count: number): number[] => range(count).map(() => read(BLANK));
    if (flag.read(read)) return solvedCube(side, colours(6));
    return { size: side, stickers: Uint8Array.from(colours(6 * side * side)) };
  },
};

const blocks = (depth: number): Move[] => FACES.map((face) => moveOf(face, 1, 1, depth));
const others = (["M", "E", "S", "x", "y", "z"] as const).map((letter) => moveOf(letter));
const rare = [
  ...(["m", "e", "s"] as const).map((letter) => moveOf(letter)),
  ...range(7).flatMap((deepest) =>
    range(deepest + 1).flatMap((first) => FACES.map((face) => moveOf(face, 1, first + 1, deepest + 1))),
  ),
];
const common = [...blocks(1), ...blocks(2), ...blocks(3), ...others];
const everyMove = [...common, ...rare].flatMap((move) => [
  ...turnsOf(move),
  moveOf(move.letter, 0, move.from, move.to),
]);

/** Every move, the commonest first, so that most sequences need only the start of the list. */
const ALPHABET = distinctBy([...common.flatMap(turnsOf), ...everyMove], ({ name }) => name);
/** Face turns; with wide turns; with slices and rotations; everything. */
const TIERS = [18, 54, 72, 708];
const PLACES = new Map(ALPHABET.map((move, place) => [move.name, place]));
export const MOST_MOVES = 149;

export const moves: Codec<readonly Move[]> = {
  write(value, write) {
    const places = value.slice(0, MOST_MOVES + 1).map((move) => PLACES.get(move.name) as number);
    const tier = TIERS.findIndex((count) => places.every((place) => place < count));
    write(tier, TIERS.length);
    list(below(TIERS[tier]), MOST_MOVES).write(places, write);
  },
  read: (read) =>
    list(below(TIERS[read(TIERS.length)]), MOST_MOVES)
      .read(read)
      .map((place) => ALPHABET[place]),
};
