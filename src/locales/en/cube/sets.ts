import type { HomeSet } from "../../../cube/cases/case.js";
import { SET_CAPTIONS } from "../../../cube/cases/groups.js";

export const SET_NAMES: Record<HomeSet, string> = { ...SET_CAPTIONS, wv: "Winter Variation" };

/** What a set's algorithms do. */
export const SETS: Record<HomeSet, string> = {
  oll: "Turns the last layer's pieces face up (OLL)",
  pll: "Moves the last layer's pieces into place (PLL)",
  cll: "Solves the last layer in one algorithm (CLL)",
  "oll-edges": "Turns the last layer's edges face up (two-look OLL)",
  "pll-corners": "Moves the last layer's corners into place (two-look PLL)",
  parity: "Mends what no 3x3x3 can show",
  f2l: "Puts a pair in, and keeps the cross and the other slots (F2L)",
  coll: "Solves the top corners, and keeps the top cross (COLL)",
  cmll: "Solves the top corners, and keeps both Roux blocks (CMLL)",
  zbll: "Solves a last layer that has its cross, in one algorithm (ZBLL)",
  wv: "Puts the last pair in, and turns the top face up (Winter Variation)",
  eg1: "Solves the top, and an adjacent swap at the bottom (EG-1)",
  eg2: "Solves the top, and a diagonal swap at the bottom (EG-2)",
  pbl: "Moves the corners of both layers into place (PBL)",
};

/** What a cube must have, to show a case of a set. */
export const NEEDS: Record<HomeSet, string> = {
  f2l: "That needs a cross, and an unsolved pair whose pieces are on top or in their own slot.",
  wv: "That needs the last pair joined on top, ready for `R U' R'`, and the three other top edges facing up.",
  oll: "That needs the first two layers, and a top face that isn't done.",
  "oll-edges": "That needs the first two layers, and no cross on top yet.",
  pll: "That needs the first two layers and the top face, with pieces still to move.",
  "pll-corners": "That needs the first two layers and the top face, with corners still to move.",
  coll: "That needs the first two layers and a cross on top, with corners that don't all face up.",
  zbll: "That needs the first two layers and a cross on top, with corners that don't all face up.",
  cmll: "That needs both Roux blocks, and top corners that aren't solved.",
  cll: "That needs one layer solved, and the other not.",
  eg1: "That needs a face with two adjacent corners swapped, and an opposite face that isn't done.",
  eg2: "That needs a face with two diagonal corners swapped, and an opposite face that isn't done.",
  pbl: "That needs two opposite faces done, with corners still to move.",
  parity: "That needs the centres and edges done, and a position that no 3x3x3 has.",
};

const [FROM_CORNER, FROM_BELOW] = ["from the front right and ", "from below and "];

/** What a picture has beside the view from above. */
export const OTHER_VIEWS: Partial<Record<HomeSet, string>> = {
  f2l: FROM_CORNER,
  wv: FROM_CORNER,
  eg1: FROM_BELOW,
  eg2: FROM_BELOW,
  pbl: FROM_BELOW,
};
