import { memoise } from "../../core/collections.js";
import { TurnwiseError } from "../../core/problem.js";
import { placeIn } from "../../core/typed-text.js";
import { invert, isFace, isSlice, type Move, moveOf } from "../model/move.js";
import type { Note } from "../model/notes.js";
import { refusal } from "./cursor.js";
import type { Algorithm, Node } from "./parse.js";
import type { WrittenMove } from "./tokens.js";

/** The plain list of moves that an algorithm stands for on a cube of this size. */
export function expand(algorithm: Algorithm, size: number): Move[] {
  const { text, root, ambiguity } = algorithm;
  if (ambiguity && size >= 4) throw refusal(text, ambiguity);

  const moveFor = memoise((written: WrittenMove) => resolve(written, text, size));
  const movesOf = (node: Node): Move[] => {
    switch (node.kind) {
      case "move":
        return [moveFor(node)];
      case "sequence": {
        const moves: Move[] = [];
        for (const item of node.items) {
          if (item.kind === "move") moves.push(moveFor(item));
          else for (const move of movesOf(item)) moves.push(move);
        }
        return moves;
      }
      case "repeat": {
        const once = node.times < 0 ? invert(movesOf(node.body)) : movesOf(node.body);
        return Array.from({ length: node.length }, (_, index) => once[index % once.length]);
      }
      default: {
        const [a, b] = [movesOf(node.a), movesOf(node.b)];
        return a.concat(b, invert(a), node.kind === "commutator" ? invert(b) : []);
      }
    }
  };
  return movesOf(root);
}

function resolve(written: WrittenMove, text: string, size: number): Move {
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
  const move = moveOf(letter, turns, from, to);
  if (size === 2 && isSlice(move)) throw refusal(text, { reason: "no-middle", at, found: text.slice(at, end) });
  return move;
}

/** Where the writer may have meant something other than what `expand` makes of it. */
export function notesOn({ text, written, notes }: Algorithm, size: number): Note[] {
  const found = [...notes];
  if (size > 2 && written.some((move) => move.bareLowerCase)) {
    if (!written.some(({ letter, bareLowerCase }) => !bareLowerCase && (isFace(letter) || "MES".includes(letter)))) {
      found.push({ code: "all-lower-case" });
    } else if (size > 3) found.push({ code: "lower-case-wide" });
  }
  if (size % 2 === 0 && written.some(({ letter }) => "MES".includes(letter))) found.push({ code: "even-slice" });
  if (looksLikeStickers(text)) found.push({ code: "looks-like-stickers" });
  return found;
}

function looksLikeStickers(text: string): boolean {
  if (!/^[URFDLB]{24,294}$/.test(text)) return false;
  const perFace = text.length / 6;
  return Number.isInteger(Math.sqrt(perFace)) && [..."URFDLB"].every((face) => text.split(face).length === perFace + 1);
}
