import { range } from "../../core/collections.js";
import { applyMoves, type Cube, permutationsFor, solvedCube } from "./cube.js";
import { FACE_TURNS, inverseOf, invert, type Move, moveOf, turnsOf } from "./move.js";
import { FACES } from "./terms.js";

/** One mistake in writing a solution down. `position` counts moves from 1; a missing move goes before it. */
export interface Slip {
  readonly kind: "reversed" | "extra" | "missing" | "replaced";
  readonly position: number;
  readonly move: Move;
  /** What a replaced move should have been. */
  readonly replacement?: Move;
}

/** Longer than any solve that a person wrote down, and short enough to search at once. */
export const LONGEST_SEARCHED = 2000;

/** The likeliest single change that makes a failed solution work. */
export function findSlip(scrambled: Cube, solution: readonly Move[]): Slip | undefined {
  const { size } = scrambled;
  // At each point of the solution: the cube, and the face that the rest of the solution takes each sticker to.
  const cubes = statesAlong(scrambled, solution);
  const destinations = statesAlong(applyMoves(solvedCube(size), invert(solution)), solution);
  const sourcesOf = permutationsFor(size);
  const bridges = (from: number, sources: Uint16Array, to: number): boolean =>
    endsSolved(cubes[from].stickers, sources, destinations[to].stickers);

  const changed = (kind: "reversed" | "extra", change: (move: Move) => Move): Slip | undefined => {
    const at = solution.findIndex((move, index) => bridges(index, sourcesOf(change(move)), index + 1));
    return at < 0 ? undefined : { kind, position: at + 1, move: solution[at] };
  };
  const missing = (candidates: readonly Move[]): Slip | undefined =>
    firstOf(candidates, (move) => {
      const sources = sourcesOf(move);
      const at = cubes.findIndex((_, index) => bridges(index, sources, index));
      return at < 0 ? undefined : { kind: "missing", position: at + 1, move };
    });
  const replaced = (candidates: readonly Move[], keepsLetter: boolean): Slip | undefined =>
    firstOf(candidates, (replacement) => {
      const sources = sourcesOf(replacement);
      const at = solution.findIndex(
        ({ letter }, index) => (letter === replacement.letter) === keepsLetter && bridges(index, sources, index + 1),
      );
      return at < 0 ? undefined : { kind: "replaced", position: at + 1, move: solution[at], replacement };
    });

  // A wrong amount or width could also be mended by adding a move, and so could a wrong face by adding a slice.
  const others = otherMoves(size);
  return (
    changed("reversed", inverseOf) ??
    changed("extra", () => moveOf("U", 0)) ??
    replaced(FACE_TURNS, true) ??
    replaced(FACE_TURNS, false) ??
    missing(FACE_TURNS) ??
    replaced(others, true) ??
    missing(others) ??
    replaced(others, false)
  );
}

function firstOf(candidates: readonly Move[], slipWith: (move: Move) => Slip | undefined): Slip | undefined {
  for (const move of candidates) {
    const slip = slipWith(move);
    if (slip) return slip;
  }
  return undefined;
}

function statesAlong(start: Cube, moves: readonly Move[]): Cube[] {
  const states = [start];
  for (const move of moves) states.push(applyMoves(states[states.length - 1], [move]));
  return states;
}

/** Divides no cube's number of stickers, so stepping by it visits them all, and soon finds one that is out of place. */
const STRIDE = 23;

function endsSolved(stickers: Uint8Array, sources: Uint16Array, destinations: Uint8Array): boolean {
  // Three bits for each face: the colour that it has shown, plus one.
  let colours = 0;
  for (let left = sources.length, at = 0; left > 0; left--, at = (at + STRIDE) % sources.length) {
    const shift = 3 * destinations[at];
    const colour = stickers[sources[at]] + 1;
    if (((colours >> shift) & 7 || colour) !== colour) return false;
    colours |= colour << shift;
  }
  return true;
}

/** Rotations, slices and wide turns. */
function otherMoves(size: number): Move[] {
  const depths = range(size - 2).map((index) => index + 2);
  return [
    ...(["x", "y", "z"] as const).map((axis) => moveOf(axis)),
    ...(size > 2 ? (["M", "E", "S"] as const).map((slice) => moveOf(slice)) : []),
    ...depths.flatMap((depth) => FACES.map((face) => moveOf(face, 1, 1, depth))),
    ...(size > 3 ? depths : []).flatMap((depth) => FACES.map((face) => moveOf(face, 1, depth))),
  ].flatMap(turnsOf);
}
