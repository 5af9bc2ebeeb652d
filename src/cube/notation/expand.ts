/** From a parsed algorithm to its moves, and to what they do to a cube. */

import { memoise } from "../../core/collections.js";
import { TurnwiseError } from "../../core/problem.js";
import { placeIn } from "../../core/typed-text.js";
import { widenedMove } from "../algorithms/algorithm.js";
import { applyMoves, type Cube, permutationsFor } from "../model/cube.js";
import { inverseOf, isSlice, type Move, moveOf } from "../model/move.js";
import { undoing } from "../model/regrips.js";
import { refusal } from "./cursor.js";
import type { Algorithm } from "./parse.js";
import type { WrittenMove } from "./tokens.js";
import { type Node, unroll } from "./tree.js";

/** The plain list of moves that an algorithm stands for on a cube of this size. */
export function expand(algorithm: Algorithm, size: number): Move[] {
  const { text, root, ambiguity } = algorithm;
  if (ambiguity && size >= 4) throw refusal(text, ambiguity);

  const moveFor = memoise((written: WrittenMove) => resolve(written, text, size));
  const inverseFor = memoise((written: WrittenMove) => inverseOf(moveFor(written)));
  return unroll(root, moveFor, inverseFor);
}

export function resolve(written: WrittenMove, text: string, size: number): Move {
  const { letter, turns, from, to, at, end } = written;
  if (size === 2 && written.bareLowerCase) return moveOf(letter, turns);
  if (to > size) {
    const found = text.slice(at, end);
    const fixes = [moveOf(letter, turns, 1, from === to || size === 2 ? 1 : 2).name];
    throw new TurnwiseError({ code: "no-such-layer", found, size, place: placeIn(text, at), fixes });
  }
  const spelled = moveOf(letter, turns, from, to);
  const move = written.isNamed ? widenedMove(spelled, 3, size) : spelled;
  if (size === 2 && isSlice(move)) throw refusal(text, { reason: "no-middle", at, found: text.slice(at, end) });
  return move;
}

/** For each facelet, the one that its sticker comes from. */
type Sources = Uint16Array;

/** Composing a permutation costs about as much as making this many moves. */
const MOVES_PER_PERMUTATION = 20;

/**
 * What an algorithm, expanded to `moves`, does to a cube. Where brackets make a short text long, each bracket's effect
 * is worked out once: turning a 7x7x7 100,000 times would hold up everyone else.
 */
export function effectOf(
  { text, root, written }: Algorithm,
  moves: readonly Move[],
  size: number,
): (cube: Cube) => Cube {
  if (moves.length <= MOVES_PER_PERMUTATION * written.length) return (cube) => applyMoves(cube, moves);
  const unmoved = permutationsFor(size)(moveOf("U", 0));
  const sourcesOf = memoise((node: Node): Sources => {
    if (node.kind === "move") return permutationsFor(size)(resolve(node, text, size));
    if (node.kind === "sequence") return node.items.map(sourcesOf).reduce(composed, unmoved);
    const once = sourcesOf(node.body);
    return repeated(node.times < 0 ? undoing(once) : once, Math.abs(node.times));
  });
  const sources = sourcesOf(root);
  return ({ stickers }) => ({ size, stickers: stickers.map((_, facelet) => stickers[sources[facelet]]) });
}

function composed(first: Sources, second: Sources): Sources {
  return second.map((source) => first[source]);
}

function repeated(once: Sources, times: number): Sources {
  if (times === 1) return once;
  const even = repeated(composed(once, once), times >> 1);
  return times % 2 === 0 ? even : composed(even, once);
}
