/** What brackets make of moves. No node is empty or merely wraps another, so unrolling takes linear time. */

import { TurnwiseError } from "../../core/problem.js";
import type { WrittenMove } from "./tokens.js";

const MAX_MOVES = 100_000;

/** Every node but a move knows how many moves it expands to, so that too many are refused before expanding. */
export type Node =
  | WrittenMove
  | { readonly kind: "sequence"; readonly length: number; readonly items: readonly Node[] }
  | { readonly kind: "repeat"; readonly length: number; readonly body: Node; readonly times: number };

export function lengthOf(node: Node): number {
  return node.kind === "move" ? 1 : node.length;
}

export function sequenceOf(nodes: readonly Node[]): Node {
  const items = nodes.some(isEmpty) ? nodes.filter((node) => !isEmpty(node)) : nodes;
  if (items.length === 1) return items[0];
  return { kind: "sequence", length: limited(items.reduce((sum, item) => sum + lengthOf(item), 0)), items };
}

/** A negative number of times repeats the inverse. */
export function repeatOf(body: Node, times: number): Node {
  if (times === 1 || isEmpty(body)) return body;
  if (body.kind === "repeat") return repeatOf(body.body, body.times * times);
  return { kind: "repeat", length: limited(lengthOf(body) * Math.abs(times)), body, times };
}

export function commutatorOf(a: Node, b: Node): Node {
  return sequenceOf([a, b, repeatOf(a, -1), repeatOf(b, -1)]);
}

export function conjugateOf(setup: Node, body: Node): Node {
  return sequenceOf([setup, body, repeatOf(setup, -1)]);
}

/** Blindfolded solvers' `[A/B]`. */
export function slashOf(a: Node, b: Node): Node {
  const twice = a.kind === "move" ? { ...a, turns: 2 * a.turns } : repeatOf(a, 2);
  return sequenceOf([a, b, twice, repeatOf(b, -1), a]);
}

/** What each move stands for, forwards or inverted, in the order in which they are made. */
export function unroll<Item>(
  root: Node,
  forwards: (move: WrittenMove) => Item,
  inverted: (move: WrittenMove) => Item,
): Item[] {
  const items = new Array<Item>(lengthOf(root));
  let next = 0;
  const add = (node: Node, isInverted: boolean): void => {
    if (node.kind === "move") items[next++] = isInverted ? inverted(node) : forwards(node);
    else if (node.kind === "sequence") {
      for (const item of isInverted ? node.items.toReversed() : node.items) add(item, isInverted);
    } else {
      const start = next;
      add(node.body, isInverted !== node.times < 0);
      for (let from = start; next < start + node.length; from++) items[next++] = items[from];
    }
  };
  add(root, false);
  return items;
}

export function limited(length: number): number {
  if (length > MAX_MOVES) throw new TurnwiseError({ code: "too-many-moves", limit: MAX_MOVES });
  return length;
}

function isEmpty(node: Node): boolean {
  return lengthOf(node) === 0;
}
