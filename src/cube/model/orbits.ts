import { memoise, range } from "../../core/collections.js";
import { type Cube, centreIndex, faceletIndex, faceOf, type Scheme } from "./cube.js";
import { faceletsOf } from "./geometry.js";
import { CORNER_COUNT, schemeOf, slotsOf, solvablePieces } from "./pieces.js";
import { regripsOf } from "./regrips.js";
import { FACES } from "./terms.js";

/** One way for a piece to sit in a slot: the faces that the slot's stickers then belong to. */
export interface Pose {
  readonly piece: number;
  readonly twist: number;
  readonly faces: readonly number[];
}

/** Slots that trade pieces only among themselves. Edges are the middle ones; wings lie beside them, and can't flip. */
export interface Orbit {
  readonly kind: "fixed" | "corners" | "edges" | "wings" | "centres";
  /** The facelets of each slot. */
  readonly slots: readonly (readonly number[])[];
  readonly poses: readonly Pose[];
  /** How many pieces look alike. */
  readonly copies: number;
}

function faceletsOfPart(size: number, lines: readonly number[]): number[] {
  return faceletsOf(lines.length).map(({ face, row, column }) => faceletIndex(size, face, lines[row], lines[column]));
}

/** The smaller cube that is left when only these rows and columns of each face are kept. */
export function partOf({ size, stickers }: Cube, lines: readonly number[]): Cube {
  return { size: lines.length, stickers: Uint8Array.from(faceletsOfPart(size, lines), (facelet) => stickers[facelet]) };
}

/** A cube's skeleton is its corners and, if it is odd, its middle edges and centres: a 2x2x2 or a 3x3x3. */
export const skeletonFacelets = memoise((size: number): readonly number[] =>
  faceletsOfPart(size, size % 2 === 1 ? [0, size >> 1, size - 1] : [0, size - 1]),
);

export function skeletonOf({ size, stickers }: Cube): Cube {
  return { size: 2 + (size % 2), stickers: Uint8Array.from(skeletonFacelets(size), (facelet) => stickers[facelet]) };
}

/** Every orbit of a cube, in the order of the kinds. */
export const orbitsOf = memoise((size: number): readonly Orbit[] => {
  const facesOf = (slot: readonly number[]): number[] => slot.map((facelet) => faceOf(facelet, size));
  const distinct = (kind: Orbit["kind"], slots: number[][], twists: number): Orbit => {
    const poses = slots
      .map(facesOf)
      .flatMap((home, piece) =>
        range(twists).map((twist) => ({ piece, twist, faces: home.map((_, at) => home.at(at - twist) as number) })),
      );
    return { kind, slots, poses, copies: 1 };
  };
  // A piece can go wherever turning the whole cube would take it, and nowhere else.
  const slotsLike = (...slot: number[]): number[][] =>
    regripsOf(size).map((regrip) => slot.map((facelet) => regrip[facelet]));
  const wingsAt = (column: number): Orbit =>
    distinct("wings", slotsLike(faceletIndex(size, "U", size - 1, column), faceletIndex(size, "F", 0, column)), 1);
  const centresAt = (row: number, column: number): Orbit => ({
    kind: "centres",
    slots: slotsLike(faceletIndex(size, "U", row, column)),
    poses: FACES.map((_, face) => ({ piece: face, twist: 0, faces: [face] })),
    copies: 4,
  });

  const isOdd = size % 2 === 1;
  const outer = slotsOf(isOdd ? 3 : 2).map(({ facelets }) => facelets.map((at) => skeletonFacelets(size)[at]));
  const [rows, columns] = [size >> 1, (size + 1) >> 1].map((half) => range(half).slice(1));
  return [
    ...(isOdd ? FACES.map((face) => distinct("fixed", [[centreIndex(size, face)]], 1)) : []),
    distinct("corners", outer.slice(0, CORNER_COUNT), 3),
    ...(isOdd ? [distinct("edges", outer.slice(CORNER_COUNT), 2)] : []),
    ...rows.map(wingsAt),
    ...rows.flatMap((row) => columns.map((column) => centresAt(row, column))),
  ];
});

export const slotsByKind = memoise((size: number) =>
  memoise((kind: Orbit["kind"]) => orbitsOf(size).flatMap((orbit) => (orbit.kind === kind ? orbit.slots : []))),
);

/** The orbits that a skeleton leaves out. Their pieces can lie in any order. */
export function innerOrbitsOf(size: number): Orbit[] {
  return orbitsOf(size).filter(({ kind }) => kind === "wings" || kind === "centres");
}

type Slots = (readonly number[])[];

/** For each piece of a wing or centre orbit, the slots that show it; and the slots that show no piece. */
export function slotsByPiece(
  { stickers }: Cube,
  { slots, poses }: Orbit,
  scheme: Scheme,
): { shown: Slots[]; unreal: Slots } {
  const shown = poses.map((): Slots => []);
  const unreal: Slots = [];
  for (const slot of slots) {
    const piece = poses.findIndex(({ faces }) => faces.every((face, at) => scheme[face] === stickers[slot[at]]));
    (shown[piece] ?? unreal).push(slot);
  }
  return { shown, unreal };
}

/** Whether turning can solve a cube of any size, in any grip and scheme. */
export function isReal(cube: Cube): boolean {
  const skeleton = skeletonOf(cube);
  if (!solvablePieces(skeleton)) return false;
  const scheme = schemeOf(skeleton) as Scheme;
  return innerOrbitsOf(cube.size).every((orbit) =>
    slotsByPiece(cube, orbit, scheme).shown.every((slots) => slots.length === orbit.copies),
  );
}
