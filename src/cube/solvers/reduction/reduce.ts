/** From any real cube of size 4 to 7 to one that turns like a 3x3x3. */

import { distinctBy, range } from "../../../core/collections.js";
import { type OnProgress, unwatched } from "../../../core/job.js";
import { asOuterBlocks } from "../../model/blocks.js";
import { applyMoves, type Cube, type Scheme, solvedCube } from "../../model/cube.js";
import { type Move, moveOf, simplify } from "../../model/move.js";
import { partOf, skeletonOf } from "../../model/orbits.js";
import { schemeOf } from "../../model/pieces.js";
import { ROTATIONS } from "../../model/regrips.js";
import { movesOf, type Stage } from "../solver.js";
import { joinBars } from "./bars.js";
import { searchUntilFound } from "./beam.js";
import { FIVE } from "./five.js";
import { FOUR } from "./four.js";
import { phasesOf, type Reduction, type Route } from "./phase.js";

/** The first two phases put the centres on their axes. */
const AXIS_PHASES = 2;
/** Any of the three axes may be taken for right and left. */
const GRIPS = [[], [moveOf("y")], [moveOf("z")]];

/** A 6x6x6 or 7x7x7 has its core reduced and its bars joined first, and is then reduced as a 5x5x5. */
export function reduce(cube: Cube, onProgress: OnProgress = unwatched): Stage[] {
  const { size } = cube;
  const hasCore = size > 5;
  const searches = reductionFor(size).plans.length + (hasCore ? reductionFor(size - 2).plans.length + 1 : 0);
  let begun = 0;
  const onSearch = (): void => onProgress({ done: begun++, of: searches + 1 });
  const inner = hasCore ? innerStages(cube, onSearch) : [];
  const rest = applyMoves(cube, movesOf({ stages: inner }));
  const legs = legsFor(hasCore ? partOf(rest, [0, 1, size >> 1, size - 2, size - 1]) : rest, onSearch);
  const outer: Stage[] = [
    { name: "axes", moves: legs.slice(0, AXIS_PHASES).flat() },
    { name: "reduction", moves: legs.slice(AXIS_PHASES).flat() },
  ];
  return [...inner, ...outer].map(({ name, moves }) => ({ name, moves: simplify(moves) }));
}

function reductionFor(size: number): Reduction {
  return size === 4 ? FOUR : FIVE;
}

function innerStages(cube: Cube, onSearch: () => void): Stage[] {
  const { size } = cube;
  const lines = range(size).filter((line) => line !== 1 && line !== size - 2);
  const coreMoves = legsFor(partOf(cube, lines), onSearch)
    .flat()
    .map((move) => (move.to === 1 ? move : moveOf(move.face, move.turns, 1, 3)));
  onSearch();
  const [core, bars] = joinBars(cube, coreMoves);
  return [
    { name: "core", moves: core },
    { name: "bars", moves: bars },
  ];
}

/** The moves of each phase, for a 4x4x4 or a 5x5x5. */
function legsFor(cube: Cube, onSearch: () => void): Move[][] {
  const reduction = reductionFor(cube.size);
  let routes = startsFor(cube);
  reduction.plans.forEach(({ effort }, index) => {
    onSearch();
    routes = searchUntilFound(phasesOf(reduction)(index), effort, routes);
  });
  const [grip, ...legs] = routes[0].legs;
  return legs.map((leg) => asOuterBlocks([...grip, ...leg], cube.size));
}

/** The cube in each grip, with each colour replaced by its face. A 4x4x4's colours may go to any axes. */
function startsFor(cube: Cube): Route[] {
  const { size } = cube;
  return GRIPS.flatMap((grip) => {
    const held = applyMoves(cube, grip);
    const scheme = schemeOf(skeletonOf(held)) as Scheme;
    const schemes = (size === 4 ? ROTATIONS : [[]]).map((turn) => applyMoves(solvedCube(1, scheme), turn).stickers);
    const byAxes = distinctBy(schemes, (colours) => colours.map((colour) => scheme.indexOf(colour) % 3).join());
    const cubes = byAxes.map((colours) => ({ size, stickers: held.stickers.map((colour) => colours.indexOf(colour)) }));
    return cubes.map((each) => ({ cube: each, legs: [grip], length: 0 }));
  });
}
