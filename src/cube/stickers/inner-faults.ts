/** What is wrong with the wings and the centre pieces of a big cube. */

import { range } from "../../core/collections.js";
import { type Cube, faceletIndex, faceOf, type Scheme, withSwapped } from "../model/cube.js";
import { type Family, type Finding, spotOf } from "../model/diagnosis.js";
import { faceletsOf } from "../model/geometry.js";
import { innerOrbitsOf, type Orbit, slotsByPiece } from "../model/orbits.js";
import { COLOURS, type Colour, FACES } from "../model/terms.js";

type Slot = readonly number[];

const WINGS_OF_AN_EDGE = 2;

export function innerFindings(cube: Cube, scheme: Scheme): Finding[] {
  return innerOrbitsOf(cube.size).flatMap((orbit) =>
    orbit.kind === "wings" ? wingFindings(cube, orbit, scheme) : centreFindings(cube, orbit, scheme),
  );
}

function centreFindings(cube: Cube, orbit: Orbit, scheme: Scheme): Finding[] {
  return slotsByPiece(cube, orbit, scheme)
    .shown.filter((slots) => slots.length > orbit.copies)
    .map((slots) => surplus(cube, orbit, slots, slots.length, orbit.copies));
}

function wingFindings(cube: Cube, orbit: Orbit, scheme: Scheme): Finding[] {
  const { shown, unreal } = slotsByPiece(cube, orbit, scheme);
  const repeated = shown.flatMap((slots, piece): Finding[] => {
    if (slots.length < 2) return [];
    const [first, second] = orbit.poses[piece].faces;
    const twins = shown[orbit.poses.findIndex(({ faces }) => faces[0] === second && faces[1] === first)];
    const count = slots.length + twins.length;
    if (count === WINGS_OF_AN_EDGE) return [flippedWing(cube, slots)];
    if (twins.length < 2) return [surplus(cube, orbit, slots, count, WINGS_OF_AN_EDGE)];
    return first < second ? [surplus(cube, orbit, [...slots, ...twins], count, WINGS_OF_AN_EDGE)] : [];
  });
  return [...unreal.map((slot) => impossibleWing(cube, slot)), ...repeated];
}

function impossibleWing(cube: Cube, slot: Slot): Finding {
  const at = slot.map((facelet) => FACES[faceOf(facelet, cube.size)]);
  const spot = spotOf(slot[0], cube.size);
  return {
    fault: { kind: "impossible-piece", colours: coloursAt(cube, slot), at, mirrored: false, spot },
    suspects: slot,
  };
}

/** Turning either twin over makes a real cube, so one is singled out only where that alone completes its edge. */
function flippedWing(cube: Cube, twins: readonly Slot[]): Finding {
  const completing = (withCorners: boolean): Slot[] =>
    twins.filter(([a, b]) => isEdgeOfOnePiece(withSwapped(cube, a, b), [a, b], withCorners));
  const slots = [completing(false), completing(true)].find(({ length }) => length === 1) ?? twins;
  const spots = slots.map((slot) => spotOf(Math.min(...slot), cube.size));
  return { fault: { kind: "flipped-wing", colours: coloursAt(cube, slots[0]), spots }, suspects: slots.flat() };
}

function surplus(cube: Cube, orbit: Orbit, slots: readonly Slot[], count: number, expected: number): Finding {
  const spots = slots.map(([facelet]) => spotOf(facelet, cube.size));
  const family = familyOf(orbit, cube.size);
  return {
    fault: { kind: "surplus-piece", colours: coloursAt(cube, slots[0]), family, count, expected, spots },
    suspects: slots.flat(),
  };
}

function familyOf({ kind, slots }: Orbit, size: number): Family {
  const { row, column } = faceletsOf(size)[Math.min(...slots.flat())];
  const centreShape = row === column ? "diagonal" : 2 * column === size - 1 ? "plus" : "oblique";
  const shape = kind === "wings" ? "wing" : centreShape;
  const hasTwoRings = size >= 6 && shape !== "oblique";
  const ring = (kind === "wings" ? column : row) === 1 ? "outer" : "inner";
  return { shape, ...(hasTwoRings && { ring }), row: row + 1, column: column + 1 };
}

function coloursAt({ stickers }: Cube, slot: Slot): Colour[] {
  return slot.map((facelet) => COLOURS[stickers[facelet]]);
}

/** Whether all the pieces along an edge look like the one that has these two facelets. */
export function isEdgeOfOnePiece({ size, stickers }: Cube, piece: readonly number[], withCorners = false): boolean {
  const places = withCorners ? range(size) : range(size).slice(1, -1);
  return piece.every((facelet) => {
    const { face, row, column } = faceletsOf(size)[facelet];
    const isAlongRow = row === 0 || row === size - 1;
    return places
      .map((place) => (isAlongRow ? faceletIndex(size, face, row, place) : faceletIndex(size, face, place, column)))
      .every((other) => stickers[other] === stickers[facelet]);
  });
}
