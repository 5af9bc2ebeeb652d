import { maxBy, range } from "../../core/collections.js";
import { allSchemes, type Cube, centreIndex, faceOf, type Scheme, solvedCube } from "../model/cube.js";
import type { Fault } from "../model/diagnosis.js";
import { innerOrbitsOf, skeletonFacelets, skeletonOf, slotsByPiece } from "../model/orbits.js";
import {
  CORNER_COUNT,
  invariantsOf,
  NO_PIECE,
  type Pieces,
  pieceOf,
  piecesOf,
  schemeOf,
  slotsOf,
  twistOf,
} from "../model/pieces.js";
import { COLOURS, type Colour, FACES } from "../model/terms.js";

/** A fault, and the stickers that show it, where they can be told from the rest. */
export interface Finding {
  readonly fault: Fault;
  readonly suspects: readonly number[];
}

/** What is wrong with a cube. Twists, flips and swaps only mean something once all the pieces are real. */
export function findFaults(cube: Cube): Finding[] {
  const skeleton = skeletonOf(cube);
  const onCube = ({ fault, suspects }: Finding): Finding => ({
    fault,
    suspects: suspects.map((facelet) => skeletonFacelets(cube.size)[facelet]),
  });
  const counts = countFindings(cube);
  const scheme = skeleton.size === 2 ? likeliestScheme(skeleton) : schemeOf(skeleton);
  if (!scheme) return [...counts, ...centreFindings(skeleton).map(onCube)];
  const pieces = piecesOf(skeleton, scheme);
  const findings = [...counts, ...pieceFindings(skeleton, scheme, pieces).map(onCube), ...innerFindings(cube, scheme)];
  return findings.length > 0 ? findings : assemblyFindings(skeleton.size, pieces).map(onCube);
}

function countFindings({ size, stickers }: Cube): Finding[] {
  const expected = size * size;
  const counts = COLOURS.map((colour, index) => ({ colour, count: stickers.filter((other) => other === index).length }))
    .filter(({ count }) => count !== expected)
    .sort((a, b) => b.count - a.count);
  return counts.length > 0 ? [{ fault: { kind: "counts", expected, counts }, suspects: [] }] : [];
}

function centreFindings({ stickers }: Cube): Finding[] {
  return COLOURS.flatMap((colour, index): Finding[] => {
    const suspects = FACES.map((face) => centreIndex(3, face)).filter((centre) => stickers[centre] === index);
    return suspects.length > 1 ? [{ fault: { kind: "centres", colour }, suspects }] : [];
  });
}

function pieceFindings(cube: Cube, scheme: Scheme, pieces: Pieces): Finding[] {
  const slots = slotsOf(cube.size);
  const coloursAt = (slot: number): Colour[] => slots[slot].facelets.map((facelet) => COLOURS[cube.stickers[facelet]]);
  const coloursOf = slots.map((_, slot) => coloursAt(slot).sort().join());
  return pieces.flatMap((entry, slot): Finding[] => {
    const { faces, facelets } = slots[slot];
    const colours = coloursAt(slot);
    // Three colours from three axes do make a corner, if perhaps not in this order.
    const axes = new Set(facelets.map((facelet) => scheme.indexOf(cube.stickers[facelet]) % 3));
    const copies = range(slots.length).filter((other) => coloursOf[other] === coloursOf[slot]);
    if (copies.length > 1 && axes.size === facelets.length) {
      const suspects = copies.flatMap((copy) => slots[copy].facelets);
      return copies[0] === slot ? [{ fault: { kind: "duplicate-piece", colours }, suspects }] : [];
    }
    const fault = { kind: "impossible-piece", colours, at: faces, mirrored: axes.size === 3 } as const;
    return entry === NO_PIECE ? [{ fault, suspects: facelets }] : [];
  });
}

/** The wings and centres of a big cube. A wing that is flipped where it lies looks like its twin. */
function innerFindings(cube: Cube, scheme: Scheme): Finding[] {
  const coloursAt = (slot: readonly number[]): Colour[] => slot.map((facelet) => COLOURS[cube.stickers[facelet]]);
  return innerOrbitsOf(cube.size).flatMap((orbit) => {
    const { shown, unreal } = slotsByPiece(cube, orbit, scheme);
    const impossible = unreal.map((slot): Finding => {
      const at = slot.map((facelet) => FACES[faceOf(facelet, cube.size)]);
      return { fault: { kind: "impossible-piece", colours: coloursAt(slot), at, mirrored: false }, suspects: slot };
    });
    const surplus = shown
      .filter((slots) => slots.length > orbit.copies)
      .map((slots): Finding => {
        const colours = coloursAt(slots[0]);
        return { fault: { kind: "surplus-piece", colours }, suspects: slots.flat() };
      });
    return [...impossible, ...surplus];
  });
}

/** On a scrambled cube any piece could be the twisted one, so suspects are named only on a nearly solved one. */
function assemblyFindings(size: number, pieces: Pieces): Finding[] {
  const { twist, flip, parity } = invariantsOf(pieces);
  const slots = range(pieces.length);
  const displaced = slots.filter((slot) => pieceOf(pieces[slot]) !== slot);
  const twisted = slots.filter((slot) => pieceOf(pieces[slot]) === slot && twistOf(pieces[slot]) !== 0);
  const finding = (fault: Fault, located: number[]): Finding => ({
    fault,
    suspects: displaced.length <= 2 ? located.flatMap((slot) => slotsOf(size)[slot].facelets) : [],
  });
  const corners = twisted.filter((slot) => slot < CORNER_COUNT);
  const edges = twisted.filter((slot) => slot >= CORNER_COUNT);
  return [
    ...(twist ? [finding({ kind: "twisted-corner", clockwise: twist === 1 }, corners)] : []),
    ...(flip ? [finding({ kind: "flipped-edge" }, edges)] : []),
    ...(parity ? [finding({ kind: "swapped-pieces" }, displaced)] : []),
  ];
}

/** The scheme that explains the most corners of a faulty 2x2x2, held so that the most stickers are home. */
function likeliestScheme(cube: Cube): Scheme {
  return maxBy(allSchemes(), (scheme) => {
    const real = piecesOf(cube, scheme).filter((entry) => entry !== NO_PIECE);
    const home = solvedCube(2, scheme).stickers.filter((colour, index) => colour === cube.stickers[index]);
    // One more corner outweighs any number of stickers.
    return new Set(real.map(pieceOf)).size * (cube.stickers.length + 1) + home.length;
  });
}
