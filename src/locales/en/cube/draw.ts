/** A picture alone. */
import { count, label } from "../../../core/sentences.js";
import type { Mask } from "../../../cube/cases/masks.js";
import { type Colour, cubeName } from "../../../cube/model/terms.js";

const masks: Record<Mask, string> = {
  cross: "cross",
  f2l: "F2L",
  oll: "OLL",
  pll: "PLL",
  ll: "last layer",
  face: "first face",
  layer: "first layer",
  oell: "OLL edges",
  ocll: "OLL corners",
  cll: "CLL",
  coll: "COLL",
  ell: "ELL",
  eo: "edge orientation",
  eoline: "EOLine",
  eocross: "EOCross",
  block: "Roux first block",
  blocks: "both Roux blocks",
  cmll: "CMLL",
  "2x2x2": "2x2x2 block",
  "2x2x3": "2x2x3 block",
  centres: "centres",
  edges: "edges and centres",
  corners: "corners and centres",
};

export const draw = {
  command: label("draw", "Draw a cube or an algorithm's case: as a net, in 3D or from above"),
  options: {
    algorithm: label("algorithm", "Draw the case that this algorithm solves, instead of moves or a state"),
    state: label("state", "Colours W Y R O G B, or ? for grey, face by face: front, right, back, left, top, bottom"),
    view: label("view", "How to show it; as a net if left out"),
    mask: label("mask", "Grey out what doesn't matter to a stage"),
    colour: label("colour", "The colour that the mask's stage or the algorithm's case is built on"),
  },
  views: { net: "net", "3d": "3D", top: "top layer" },
  masks,
  /** The colour is left out where a mask treats all alike. */
  stage: (mask: Mask, colour: Colour | undefined) => `${masks[mask]}${colour ? ` (${colour} base)` : ""}`,
  caseOf: (size: number, moves: number, name: string | undefined) =>
    name ? `${name} · ${cubeName(size)}` : `${cubeName(size)} case, solved in ${count(moves, "move")}`,
  greyTop: "None of this stage's pieces is in the top layer. Try another `view` or `colour`.",
  unused: {
    view: "The moves are always animated in 3D, whatever the `view`.",
    order: "`order` says how to read `state`, and there is none, so it changes nothing.",
    colour: "`colour` applies to an `algorithm`, or to a `mask` that is built on one side, so it changes nothing here.",
  },
  alt: {
    view: {
      net: (size: number) => `The net of a ${cubeName(size)} cube: top; left, front, right, back; bottom.`,
      "3d": (size: number) => `A ${cubeName(size)} cube in 3D: its top, front and right.`,
      top: (size: number) => `A ${cubeName(size)} cube from above, with the side stickers of the top layer round it.`,
    },
    after: (moves: string) => `It is shown after ${moves}.`,
    solvedBy: (moves: string, name: string | undefined) =>
      `It shows ${name ? `${name}, ` : ""}the case that is solved by ${moves || "no moves"}.`,
    masked: (stage: string) => `Stickers are grey unless they matter to this stage: ${stage}.`,
    unknown: (stickers: number) => `Grey stands for ${count(stickers, "unknown sticker")}.`,
    arrows: (pieces: number) => `Arrows show where ${pieces} pieces have to go.`,
  },
};
