/**
 * On a 6x6x6 and a 7x7x7, the centres along each side of a face's middle make a bar. Once its middle and its bars are
 * each of one colour and its inner edges are paired, the cube turns like a 5x5x5.
 */

import { memoise, range, ranked } from "../../core/collections.js";
import { applyMoves, type Cube } from "../model/cube.js";
import { type Bond, brokenShare } from "../model/disorder.js";
import { axisOf, inverseOf, type Move, moveOf } from "../model/move.js";
import { persevere } from "./beam.js";
import { mending } from "./neighbours.js";
import type { Effort, Phase } from "./phase.js";
import { everyTurn, oneByOne, placesLike } from "./steps.js";

const EFFORT: Effort = { width: 1500, endings: 1, slack: 0 };
/** How many ways of turning the core are kept in view. */
const VARIANTS = 300;

const barBondsFor = memoise((size: number): Bond[] =>
  range(size - 5).flatMap((index) => {
    const [left, right] = [2 + index, 3 + index].map((column) => placesLike(size, 1, column));
    return left.map((facelet, place): Bond => [facelet, right[place]]);
  }),
);

const phaseFor = memoise((size: number): Phase => {
  const [outer, wide, cuts] = [1, 2, 3].map((depth) => everyTurn(size, depth));
  // A second slice holds nothing of the core, so turning it while the bars are cut apart trades only their pieces.
  const trades = cuts.flatMap((cut) =>
    wide
      .filter(({ face }) => axisOf(face) !== axisOf(cut.face))
      .map((turn) => [cut, turn, moveOf(turn.face, -turn.turns), inverseOf(cut)]),
  );
  return mending(size, barBondsFor(size), [...oneByOne(outer, wide), ...trades]);
});

/** Takes the moves that reduce the core, and returns moves as good for that, and then those that join the bars. */
export function joinBars(cube: Cube, coreMoves: readonly Move[]): (readonly Move[])[] {
  const starts = variantsOf(cube, coreMoves).map((moves) => ({
    cube: applyMoves(cube, moves),
    legs: [moves],
    length: 0,
  }));
  return [...persevere(phaseFor(cube.size), EFFORT, starts)[0].legs];
}

/** The core can't tell `U` from `Uw`, but the bars can. These ways to choose leave the most of them whole. */
function variantsOf(cube: Cube, moves: readonly Move[]): (readonly Move[])[] {
  const rated = (each: readonly Move[]) => ({
    moves: each,
    broken: brokenShare(applyMoves(cube, each), barBondsFor(cube.size)),
  });
  let best = [rated(moves)];
  for (const [index, { face, turns, to }] of moves.entries()) {
    if (to > 1) continue;
    const widened = best.map((each) => rated(each.moves.with(index, moveOf(face, turns, 1, 2))));
    best = ranked([...best, ...widened], ({ broken }) => -broken).slice(0, VARIANTS);
  }
  return best.map((each) => each.moves);
}
