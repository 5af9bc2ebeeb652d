import { isFace, type Letter, type Move, moveOf } from "../model/move.js";

/** It ends in the grip that it began in. */
export interface Algorithm {
  readonly moves: readonly Move[];
  /** The same moves, as cubers group them. */
  readonly triggers: readonly (readonly Move[])[];
}

/** Each case's name, with its algorithms, the best first. Brackets go round a trigger. */
export type Sheet = Readonly<Record<string, readonly string[]>>;

/** Reads a line of a sheet. What stands between two pairs of brackets is a group of its own. */
export function algorithmOf(written: string): Algorithm {
  const groups = written.split(/[()]/).filter((group) => group.trim());
  const triggers = groups.map((group) => group.trim().split(" ").map(moveSpelled));
  return { moves: triggers.flat(), triggers };
}

/** Brackets go round every group of several moves, unless it is the only one. */
export function formatTriggers(triggers: readonly (readonly Move[])[]): string {
  const groups = triggers.filter((group) => group.length > 0).map((group) => group.map(({ name }) => name));
  return groups
    .map((names) => (names.length > 1 && groups.length > 1 ? `(${names.join(" ")})` : names.join(" ")))
    .join(" ");
}

function moveSpelled(word: string): Move {
  const [, layer, letter, wide, amount] = /^(\d?)(\w)(w?)([2']?)$/.exec(word) as RegExpExecArray;
  const turns = amount === "'" ? -1 : Number(amount || 1);
  const from = Number(layer || 1);
  return moveOf(letter as Letter, turns, from, wide && isFace(letter) ? 2 : from);
}
