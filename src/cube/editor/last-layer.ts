/** A cube whose user says that only its last layer is left: which stickers are asked for, and what the taps make. */

import { maxBy, memoise, range } from "../../core/collections.js";
import { fillForced } from "../assembly/typed.js";
import { colourOf } from "../cases/layers.js";
import { applyMoves, BLANK, type Cube, faceletIndex, type Scheme, withBlanks } from "../model/cube.js";
import type { Diagnosis } from "../model/diagnosis.js";
import { schemeOf } from "../model/pieces.js";
import { ROTATIONS } from "../model/regrips.js";
import type { Colour, Face } from "../model/terms.js";
import { diagnose } from "../stickers/diagnose.js";
import type { Entry } from "./draft.js";
import { atNextBlank, blankEntry, faceletsOn, inOtherColours, paint } from "./entry.js";

export interface LastLayer {
  /** The cube as it will be once it is solved. */
  readonly solved: Cube;
  /** The user has said which colour is at the bottom, and `solved` is held as their cube is. */
  readonly isHeld: boolean;
  readonly taps: readonly { readonly facelet: number; readonly colour: number }[];
  /** The sticker to ask for out of turn. */
  readonly picked: number | undefined;
}

/** An editor's controls have room for no more. */
const MOST_TAPS = 60;

/** In the order in which they come to the front as the cube is turned. */
export const SIDES: readonly Face[] = ["F", "R", "B", "L"];

/**
 * The last layer's stickers, in the order of asking. Every piece is asked for twice, so a wrong tap makes no real cube,
 * and no twist, flip or swap is ruled out by assumption. One corner is asked for in full, which a cube with mirrored
 * colours fails. The other corners' tops are `spare`: they follow, unless something is wrong.
 */
export const stickersOfLastLayer = memoise((size: number) => {
  const sides = SIDES.flatMap((face) => range(size).map((column) => faceletIndex(size, face, 0, column)));
  const top = faceletsOn(size, "U");
  const [asked, spare] = size === 2 ? [top, []] : [[1, 3, 5, 7, 8].map((at) => top[at]), [top[0], top[2], top[6]]];
  return { asked: [...sides, ...asked], spare, all: [...sides, ...asked, ...spare] };
});

/** Before the colour at the bottom has been chosen. */
export function unheld(solved: Cube): LastLayer {
  return { solved, isHeld: false, taps: [], picked: undefined };
}

export function heldAs(solved: Cube): LastLayer {
  return { ...unheld(solved), isHeld: true };
}

/** The front colour borders the bottom one in the Japanese scheme too, so changing the scheme keeps it in front. */
export function heldOn(solved: Cube, bottom: Colour): LastLayer {
  return heldAs(turnedTo(solved, bottom, ["white", "red", "orange"].includes(bottom) ? "green" : "red"));
}

function turnedTo(solved: Cube, bottom: Colour, front: Colour): Cube {
  const grips = ROTATIONS.map((rotation) => applyMoves(solved, rotation));
  return maxBy(grips, (grip) => 2 * Number(colourOf("D", grip) === bottom) + Number(colourOf("F", grip) === front));
}

/** Taps are placed relative to the front, so they are dropped if the new scheme puts another colour there. */
export function withOtherScheme(layer: LastLayer): LastLayer {
  const { size, stickers } = layer.solved;
  const [bottom, front] = [colourOf("D", layer.solved), colourOf("F", layer.solved)];
  const solved = turnedTo({ size, stickers: stickers.map(inOtherColours) }, bottom, front);
  return colourOf("F", solved) === front ? { ...layer, solved } : heldAs(solved);
}

export function withTap(layer: LastLayer, facelet: number, colour: number): LastLayer {
  return { ...layer, taps: [...layer.taps, { facelet, colour }].slice(-MOST_TAPS), picked: undefined };
}

export function withoutLatestTap(layer: LastLayer): LastLayer {
  const latest = layer.taps.at(-1);
  return latest ? { ...layer, taps: layer.taps.slice(0, -1), picked: latest.facelet } : unheld(layer.solved);
}

/** The finished layers, the taps and, once all that is asked for is in and makes real pieces, the spare stickers. */
function cubeWith({ solved, taps }: LastLayer): Cube {
  const { asked, all } = stickersOfLastLayer(solved.size);
  const cube = withBlanks(solved, all);
  for (const { facelet, colour } of taps) cube.stickers[facelet] = colour;
  return asked.some((facelet) => cube.stickers[facelet] === BLANK) ? cube : fillForced(cube, schemeOf(solved));
}

/** What the taps so far make. With no cursor and no diagnosis, the cube is complete and solvable. */
export interface LastLayerState {
  readonly cube: Cube;
  readonly cursor: number | undefined;
  readonly diagnosis: Diagnosis | undefined;
}

export function lastLayerState(layer: LastLayer): LastLayerState {
  const cube = cubeWith(layer);
  const blank = stickersOfLastLayer(cube.size).all.find((facelet) => cube.stickers[facelet] === BLANK);
  const diagnosis = blank === undefined ? diagnoseLastLayer(cube) : undefined;
  const onlySuspect = diagnosis?.suspects.length === 1 ? diagnosis.suspects[0] : undefined;
  return { cube, cursor: layer.picked ?? blank ?? onlySuspect, diagnosis };
}

/** Leaves out the repairs that turn a whole face, since this editor takes single stickers. */
export function diagnoseLastLayer(cube: Cube): Diagnosis | undefined {
  const diagnosis = diagnose({ cube });
  if (!diagnosis) return undefined;
  const { all } = stickersOfLastLayer(cube.size);
  const repairs = diagnosis.repairs.filter(({ kind }) => kind === "sticker");
  const isByFace = diagnosis.repairs.some(({ kind }) => kind === "face");
  return { ...diagnosis, repairs, suspects: isByFace ? [] : diagnosis.suspects.filter((at) => all.includes(at)) };
}

/** For the editor of whole cubes. A 2x2x2's taps are dropped, as only its finished layer showed how it was held. */
export function wholeEntryOf({ solved, taps }: LastLayer): Entry {
  const blank = blankEntry(solved.size, schemeOf(solved) as Scheme);
  const kept = solved.size === 2 ? [] : taps;
  return atNextBlank(
    kept.reduce((entry, { facelet, colour }) => paint(entry, facelet, colour), blank),
    "F",
  );
}
