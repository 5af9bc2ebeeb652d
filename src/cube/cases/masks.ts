/** The stickers that matter to each stage of a solve. A stage is built at the bottom, and its last layer is on top. */

import { TurnwiseError } from "../../core/problem.js";
import { BLANK, type Cube, type Scheme } from "../model/cube.js";
import { FACES, type Face, SIZES } from "../model/terms.js";
import { homesOf } from "./homes.js";

/** What a mask can ask about a sticker, by where that belongs. */
function stickerAt(face: Face, piece: readonly Face[]) {
  const [centre, edge, corner] = [1, 2, 3].map((faces) => piece.length === faces);
  const [top, bottom, left, right] = (["U", "D", "L", "R"] as const).map((layer) => piece.includes(layer));
  const within = (faces: string): boolean => piece.every((own) => faces.includes(own));
  // An edge's flip is judged by its top or bottom sticker, or else by its front or back one.
  const showsFlip = edge && face === (["U", "D", "F", "B"] as const).find((each) => piece.includes(each));
  return { face, centre, edge, corner, top, bottom, left, right, within, showsFlip };
}

type Shows = (sticker: ReturnType<typeof stickerAt>) => boolean;

const from = (smallest: number): number[] => SIZES.filter((size) => size >= smallest);

const TABLE = {
  cross: { sizes: from(3), shows: ({ bottom, edge, centre, top }) => (bottom && edge) || (centre && !top) },
  f2l: { sizes: from(3), shows: ({ top }) => !top },
  oll: { sizes: SIZES, shows: ({ face }) => face === "U" },
  pll: { sizes: SIZES, shows: ({ top }) => top },
  ll: { sizes: SIZES, shows: ({ top }) => top },
  face: { sizes: SIZES, shows: ({ face }) => face === "D" },
  layer: { sizes: SIZES, shows: ({ bottom, centre, top }) => bottom || (centre && !top) },
  oell: { sizes: from(3), shows: ({ face, corner }) => face === "U" && !corner },
  ocll: { sizes: SIZES, shows: ({ face, edge }) => face === "U" && !edge },
  cll: { sizes: SIZES, shows: ({ top, edge }) => top && !edge },
  coll: { sizes: from(3), shows: ({ top, corner, face }) => (top && corner) || face === "U" },
  ell: { sizes: from(3), shows: ({ top, corner }) => top && !corner },
  eo: { sizes: [3], shows: ({ showsFlip, centre }) => showsFlip || centre },
  eoline: { sizes: [3], shows: ({ showsFlip, centre, within }) => showsFlip || centre || within("DFB") },
  eocross: { sizes: [3], shows: ({ showsFlip, centre, bottom, edge }) => showsFlip || centre || (bottom && edge) },
  block: { sizes: [3], shows: ({ left, top }) => left && !top },
  blocks: { sizes: [3], shows: ({ left, right, top }) => (left || right) && !top },
  cmll: { sizes: [3], shows: ({ left, right, top, corner }) => (top ? corner : left || right) },
  "2x2x2": { sizes: [3], shows: ({ within }) => within("DBL") },
  "2x2x3": { sizes: [3], shows: ({ within }) => within("DBLF") },
  centres: { sizes: from(4), shows: ({ centre }) => centre },
  edges: { sizes: from(3), shows: ({ corner }) => !corner },
  corners: { sizes: from(3), shows: ({ edge }) => !edge },
} satisfies Record<string, { sizes: readonly number[]; shows: Shows }>;

export type Mask = keyof typeof TABLE;
export const MASKS = Object.keys(TABLE) as Mask[];

/** Whether it matters which colour is at the bottom. */
export function hasBase(mask: Mask): boolean {
  return mask !== "centres" && mask !== "edges" && mask !== "corners";
}

export function assertMaskSuits(mask: Mask, size: number): void {
  const sizes: readonly number[] = TABLE[mask].sizes;
  if (!sizes.includes(size)) throw new TurnwiseError({ code: "unsupported-mask", mask, size, sizes });
}

/** Blanks the stickers that can't matter, wherever they are. `scheme` is the cube solved, in the stage's grip. */
export function masked(cube: Cube, mask: Mask, scheme: Scheme): Cube {
  const homes = homesOf(cube, scheme);
  const stickers = cube.stickers.map((colour, facelet) => {
    const face = FACES[scheme.indexOf(colour)];
    return homes[facelet].some((piece) => TABLE[mask].shows(stickerAt(face, piece))) ? colour : BLANK;
  });
  return { size: cube.size, stickers };
}
