/** A beginner's cross: bring an edge onto the face of its other colour, then turn that face until it is at the bottom. */

import { lazy } from "../../core/collections.js";
import { areHome, CROSS_EDGES } from "../cases/layers.js";
import { amountsOf, type Move, moveOf, turnsOf } from "../model/move.js";
import { destinationsOf, type Pieces, type Place, placeOf, slotNamed } from "../model/pieces.js";
import { grips } from "./choices.js";
import { coloursFor, type Phase, step } from "./lesson.js";

const FRONT_EDGE = slotNamed("DF");

/** The bottom stays still, and the back is a last resort. */
const turns = lazy(() =>
  (["U", "R", "L", "F", "B"] as const)
    .flatMap((face) => turnsOf(moveOf(face)))
    .map((move) => ({ move, destinations: destinationsOf([move]) })),
);

/** The turn of the front that takes an edge home, by the places that have one. */
const drops = lazy(
  () =>
    new Map(
      amountsOf("F")
        .slice(1)
        .map((moves) => [destinationsOf(moves).indexOf(FRONT_EDGE * 3), moves]),
    ),
);

export const crossEdge: Phase = (from) => {
  const open = grips(from).filter(({ pieces }) => !areHome(pieces, [FRONT_EDGE]));
  if (open.length === 0) return undefined;
  for (let length = 0; ; length++) {
    for (const { steps, position, pieces } of open) {
      const way = wayHome(pieces, length);
      if (!way) continue;
      const [bring, drop] = [step("bring", way.slice(0, -1)), step("drop", way.slice(-1))];
      return { name: "cross-edge", piece: coloursFor(FRONT_EDGE, position), steps: [...steps, ...bring, ...drop] };
    }
  }
};

/** So many turns that leave the solved edges as they were, and then one of the front. */
function wayHome(pieces: Pieces, length: number): Move[] | undefined {
  const kept = CROSS_EDGES.filter((edge) => areHome(pieces, [edge])).map((edge) => edge * 3);
  const search = (edge: Place, others: readonly Place[], left: number, last?: Move): Move[] | undefined => {
    if (left === 0) return others.every((place, index) => place === kept[index]) ? drops().get(edge) : undefined;
    for (const { move, destinations } of turns()) {
      if (move.face === last?.face) continue;
      const moved = others.map((place) => destinations[place]);
      const rest = search(destinations[edge], moved, left - 1, move);
      if (rest) return [move, ...rest];
    }
    return undefined;
  };
  return search(placeOf(pieces, FRONT_EDGE), kept, length);
}
