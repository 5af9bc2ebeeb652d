import { range } from "../../core/collections.js";
import { applyMoves, type Cube, permutationsFor, solvedCube } from "./cube.js";
import { inverseOf, invert, type Move, moveOf, turnsOf } from "./move.js";
import { FACES } from "./terms.js";

/** One mistake in writing a solution down. `position` counts moves from 1; a missing move goes before it. */
export interface Slip {
  readonly kind: "reversed" | "extra" | "missing";
  readonly position: number;
  readonly move: Move;
}

/** Longer than any solve that a person wrote down, and short enough to search at once. */
const LONGEST_SEARCHED = 2000;

/** The smallest single change that makes a failed solution work. */
export function findSlip(scrambled: Cube, solution: readonly Move[]): Slip | undefined {
  if (solution.length > LONGEST_SEARCHED) return undefined;
  const { size } = scrambled;
  // At each point of the solution: the cube, and the face that the rest of the solution takes each sticker to.
  const cubes = statesAlong(scrambled, solution);
  const destinations = statesAlong(applyMoves(solvedCube(size), invert(solution)), solution);
  const sourcesOf = permutationsFor(size);
  const bridges = (from: number, move: Move, to: number): boolean =>
    endsSolved(cubes[from].stickers, sourcesOf(move), destinations[to].stickers);

  const nothing = moveOf("U", 0);
  const reversed = solution.findIndex((move, index) => bridges(index, inverseOf(move), index + 1));
  if (reversed >= 0) return { kind: "reversed", position: reversed + 1, move: solution[reversed] };
  const extra = solution.findIndex((_, index) => bridges(index, nothing, index + 1));
  if (extra >= 0) return { kind: "extra", position: extra + 1, move: solution[extra] };
  for (const move of candidateMoves(size)) {
    const missing = cubes.findIndex((_, index) => bridges(index, move, index));
    if (missing >= 0) return { kind: "missing", position: missing + 1, move };
  }
  return undefined;
}

function statesAlong(start: Cube, moves: readonly Move[]): Cube[] {
  const states = [start];
  for (const move of moves) states.push(applyMoves(states[states.length - 1], [move]));
  return states;
}

function endsSolved(stickers: Uint8Array, sources: Uint16Array, destinations: Uint8Array): boolean {
  const colourOfFace: number[] = [];
  return sources.every((source, index) => {
    colourOfFace[destinations[index]] ??= stickers[source];
    return colourOfFace[destinations[index]] === stickers[source];
  });
}

/** Face turns first, as the likeliest to be left out; then rotations, slices and wide turns. */
function candidateMoves(size: number): Move[] {
  const depths = range(size - 2).map((index) => index + 2);
  return [
    ...FACES.map((face) => moveOf(face)),
    ...(["x", "y", "z"] as const).map((axis) => moveOf(axis)),
    ...(size > 2 ? (["M", "E", "S"] as const).map((slice) => moveOf(slice)) : []),
    ...depths.flatMap((depth) => FACES.flatMap((face) => [moveOf(face, 1, 1, depth), moveOf(face, 1, depth)])),
  ].flatMap(turnsOf);
}
