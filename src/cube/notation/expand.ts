import { memoise } from "../../core/collections.js";
import { TurnwiseError } from "../../core/problem.js";
import { placeIn } from "../../core/typed-text.js";
import { widenedMove } from "../algorithms/algorithm.js";
import { inverseOf, isSlice, type Move, moveOf } from "../model/move.js";
import { refusal } from "./cursor.js";
import type { Algorithm } from "./parse.js";
import type { WrittenMove } from "./tokens.js";
import { unroll } from "./tree.js";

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
    const fixes = [moveOf(letter, turns, 1, from === to || size === 2 ? 1 : 2).name];
    throw new TurnwiseError({
      code: "no-such-layer",
      found: text.slice(at, end),
      size,
      place: placeIn(text, at),
      fixes,
    });
  }
  const spelled = moveOf(letter, turns, from, to);
  const move = written.isNamed ? widenedMove(spelled, 3, size) : spelled;
  if (size === 2 && isSlice(move)) throw refusal(text, { reason: "no-middle", at, found: text.slice(at, end) });
  return move;
}
