/** What an algorithm does, where it solves none of the cases that have names here. */

import { maxBy } from "../../core/collections.js";
import {
  applyMoves,
  type Cube,
  centreIndex,
  faceletIndex,
  faceOf,
  type Scheme,
  STANDARD_SCHEME,
  solvedCube,
} from "../model/cube.js";
import { amountsOf, invert, type Move, moveOf } from "../model/move.js";
import { type Orbit, partOf, slotsByKind } from "../model/orbits.js";
import { cubeOf, type Pieces, piecesOf, schemeOf, slotNamed } from "../model/pieces.js";
import { FACES } from "../model/terms.js";
import { PAIR_SLOTS, type PairSlot } from "../search/pairs.js";
import { countAtHome, gripsOf } from "./homes.js";
import { areHome, BOTTOM_CORNERS, CROSS_EDGES, faceUp, heldPieces, PAIRS, TOP_EDGES } from "./layers.js";
import { isPlainFace, progressAsHeld, reducedOf } from "./progress.js";
import { recognise } from "./recognise.js";

type Swap = "adjacent" | "diagonal";

/** Places are those of the grip that the moves start in. */
export type Effect =
  | { readonly kind: "f2l"; readonly slots: readonly PairSlot[] }
  | { readonly kind: "winter-variation" }
  /** `corners` names the 2x2x2's case that has the same ones. */
  | { readonly kind: "cmll"; readonly corners: string }
  | { readonly kind: "lse" }
  | { readonly kind: "block-pair"; readonly slot: PairSlot }
  /** `shape` is how the top corners face, as in CLL's names. */
  | { readonly kind: "eg"; readonly bottom: Swap; readonly shape: string }
  | { readonly kind: "pbl"; readonly bottom: Swap; readonly top: Swap | undefined }
  | { readonly kind: "last-corner" }
  | { readonly kind: "few-pieces"; readonly corners: number; readonly edges: number; readonly centres: number }
  | { readonly kind: "edge-pairing" }
  | { readonly kind: "two-centres" };

export type Purpose = Effect & { readonly size: number };

/** What the moves do on a cube of this size and, where that was only assumed, as a 2x2x2's algorithm. */
export function purposesOf(moves: readonly Move[], size: number, sizeAssumed: boolean): Purpose[] {
  const caseOn = (side: number): Cube => applyMoves(solvedCube(side), invert(moves));
  const fitsPocket = sizeAssumed && size > 2 && moves.every(({ to, letter }) => to === 1 && !/[MES]/i.test(letter));
  const own = effectOn(caseOn(size));
  const onPocket = fitsPocket ? asFaceFirst(caseOn(2)) : undefined;
  return [...(own ? [{ ...own, size }] : []), ...(onPocket ? [{ ...onPocket, size: 2 }] : [])];
}

/** Takes the cube that the moves solve. */
function effectOn(cube: Cube): Effect | undefined {
  if (cube.size === 2) return asFaceFirst(cube) ?? asLastCorner(cube);
  const reduced = reducedOf(cube);
  if (!reduced) return asFewPieces(cube) ?? asReduction(cube);
  return asPairs(reduced, 1) ?? asRoux(reduced) ?? asFewPieces(cube) ?? asPairs(reduced, 2);
}

function asPairs(cube: Cube, count: number): Effect | undefined {
  const pieces = heldPieces(cube);
  const slots = openSlots(pieces);
  if (!areHome(pieces, CROSS_EDGES) || slots.length !== count) return undefined;
  return isWinterVariation(cube) ? { kind: "winter-variation" } : { kind: "f2l", slots };
}

function openSlots(pieces: Pieces): PairSlot[] {
  return PAIR_SLOTS.filter((_, pair) => !areHome(pieces, PAIRS[pair]));
}

const INSERTION = [moveOf("R"), moveOf("U", -1), moveOf("R", -1)];

/** The usual insertion would finish the first two layers with a cross on top, but leave corners to turn. */
function isWinterVariation(cube: Cube): boolean {
  return amountsOf("U")
    .map((turn) => applyMoves(cube, [...turn, ...INSERTION]))
    .some((inserted) => progressAsHeld(inserted).reached === "f2l" && faceUp(heldPieces(inserted), TOP_EDGES));
}

const UNDER_BLOCKS = ["DL", "DR"].map(slotNamed);

/** Roux leaves the middle slice free, so the corners tell where the colours belong. */
function asRoux(cube: Cube): Effect | undefined {
  const corners = partOf(cube, [0, 2]);
  const scheme = schemeOf(corners) as Scheme;
  const pieces = piecesOf(cube, scheme);
  const [slot, another] = openSlots(pieces);
  const hasCentres = countAtHome(cube, scheme, [centreIndex(3, "L")]) > 0;
  if (another || !hasCentres || !areHome(pieces, UNDER_BLOCKS)) return undefined;
  if (slot) return { kind: "block-pair", slot };
  const found = recognise(corners, "cll");
  return found ? { kind: "cmll", corners: found.case.name } : { kind: "lse" };
}

/** The 2x2x2's methods that start with a face, whose sides need not match. */
function asFaceFirst(cube: Cube): Effect | undefined {
  const bottom = swapIn(cube, "D");
  if (!isPlainFace(cube, "D") || !bottom) return undefined;
  if (isPlainFace(cube, "U")) return { kind: "pbl", bottom, top: swapIn(cube, "U") };
  const withLayer = heldPieces(cube).map((entry, slot) => (BOTTOM_CORNERS.includes(slot) ? slot * 3 : entry));
  const found = recognise(cubeOf(withLayer, 2), "cll");
  return found && { kind: "eg", bottom, shape: found.case.name.split(" ")[1] };
}

/** By how many sides of a 2x2x2's layer are one colour: all, one or none. */
function swapIn({ stickers }: Cube, layer: "U" | "D"): Swap | undefined {
  const bars = (["F", "R", "B", "L"] as const)
    .map((side) => faceletIndex(2, side, layer === "U" ? 0 : 1, 0))
    .filter((left) => stickers[left] === stickers[left + 1]);
  return (["diagonal", "adjacent"] as const).at(bars.length);
}

function asLastCorner(cube: Cube): Effect | undefined {
  const hasThree = amountsOf("y")
    .map((rotation) => heldPieces(applyMoves(cube, rotation)))
    .some((pieces) => areHome(pieces, BOTTOM_CORNERS.slice(1)) && !areHome(pieces, BOTTOM_CORNERS));
  return hasThree ? { kind: "last-corner" } : undefined;
}

/** As many as two commutators move. */
const FEW_PIECES = 6;

/** In the grip in which the cube is nearest to solved. */
function asFewPieces(cube: Cube): Effect | undefined {
  const all = [...cube.stickers.keys()];
  const scheme = maxBy(gripsOf(STANDARD_SCHEME), (grip) => countAtHome(cube, grip, all));
  const outOf = (...kinds: Orbit["kind"][]): number =>
    kinds.flatMap(slotsByKind(cube.size)).filter((slot) => countAtHome(cube, scheme, slot) < slot.length).length;
  const [corners, edges, centres] = [outOf("corners"), outOf("edges", "wings"), outOf("centres", "fixed")];
  const total = corners + edges + centres;
  return total > 0 && total <= FEW_PIECES ? { kind: "few-pieces", corners, edges, centres } : undefined;
}

function asReduction(cube: Cube): Effect | undefined {
  const { size, stickers } = cube;
  const centres = slotsByKind(size)("centres").flat();
  const coloursOn = (face: number): number[] =>
    centres.filter((facelet) => faceOf(facelet, size) === face).map((facelet) => stickers[facelet]);
  const mixed = FACES.filter((_, face) => new Set(coloursOn(face)).size > 1).length;
  return mixed === 0 ? { kind: "edge-pairing" } : mixed === 2 ? { kind: "two-centres" } : undefined;
}
