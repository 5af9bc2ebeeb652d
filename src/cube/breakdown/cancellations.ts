/** Turns that undo or continue each other, with nothing between them but rotations and turns about the same axis. */

import { axisOf, layersOf, type Move, moveOf } from "../model/move.js";
import { facesAfter } from "../model/regrips.js";
import { FACES, type Face } from "../model/terms.js";
import { isTurn } from "./timeline.js";

export interface Cancellation {
  /** Of the first move, counted from 1. */
  readonly position: number;
  readonly moves: readonly Move[];
  /** How many fewer turns would do the same. */
  readonly saved: number;
}

/** A turn in the starting grip, with its layers counted from U, R or F, so that equal layers compare equal. */
interface Turn {
  readonly index: number;
  readonly axis: number;
  readonly layers: string;
  readonly turns: number;
}

function turnsIn(solution: readonly Move[], size: number): Turn[] {
  let grip: readonly Face[] = FACES;
  return solution.flatMap((move, index) => {
    const { face, from, to } = layersOf(move, size);
    if (!isTurn(move, size)) {
      grip = facesAfter(moveOf(face, move.turns)).map((source) => grip[source]);
      return [];
    }
    const turned = grip[FACES.indexOf(face)];
    const axis = axisOf(turned);
    return turned === FACES[axis]
      ? [{ index, axis, layers: `${from}-${to}`, turns: move.turns }]
      : [{ index, axis, layers: `${size + 1 - to}-${size + 1 - from}`, turns: 4 - move.turns }];
  });
}

export function cancellationsIn(solution: readonly Move[], size: number): Cancellation[] {
  const standing: Turn[] = [];
  const spans: { first: number; last: number; saved: number }[] = [];
  for (const turn of turnsIn(solution, size)) {
    const at = standing.findLastIndex(({ axis, layers }) => axis !== turn.axis || layers === turn.layers);
    if (standing[at]?.axis !== turn.axis) {
      standing.push(turn);
      continue;
    }
    const twin = standing[at];
    const turns = (twin.turns + turn.turns) % 4;
    standing.splice(at, 1, ...(turns === 0 ? [] : [{ ...twin, turns }]));
    const inner = spans.splice(spans.findLastIndex(({ last }) => last < twin.index) + 1);
    spans.push({
      first: Math.min(twin.index, inner.at(0)?.first ?? twin.index),
      last: turn.index,
      saved: inner.reduce((total, { saved }) => total + saved, turns === 0 ? 2 : 1),
    });
  }
  return spans.map(({ first, last, saved }) => ({
    position: first + 1,
    moves: solution.slice(first, last + 1),
    saved,
  }));
}
