/** For someone who has lost their place in a lesson. */

import type { Milestone } from "../../../cube/cases/progress.js";
import type { Colour } from "../../../cube/model/terms.js";

const finished: Record<Milestone, (bottom: Colour) => string> = {
  nothing: () => "Nothing is finished yet.",
  cross: (bottom) => `The ${bottom} cross at the bottom is finished.`,
  layer: (bottom) => `The ${bottom} layer at the bottom is finished.`,
  f2l: (bottom) => `The first two layers are finished, with ${bottom} at the bottom.`,
  oll: (bottom) => `All but the top layer is finished, with ${bottom} at the bottom, and the top face is one colour.`,
  pll: () => "Only a turn of the top layer is left.",
  solved: () => "The cube is solved.",
};

export const lost = {
  button: "I'm lost",
  heading: "Your last checkpoint: the start of this stage",
  finished,
  pairs: (pairs: number) =>
    `Of the middle layer's four edges, ${pairs} ${pairs === 1 ? "is" : "are"} in place, with the corner below.`,
  compare: "Compare all six faces with the picture, the unfinished parts too.",
  same: "**All the same?** In the steps above, pick this stage under **Jump to…**, and do it again.",
  different: "**Anything different?** Show me your cube as it is now, and I'll teach you from there.",
  legend: "The picture is the cube unfolded: F faces you, U is the top, D the bottom, L left, R right and B the back.",
  wholeCube: "Tap the colours",
  lastLayer: (size: number) => `My first ${size === 2 ? "layer is" : "two layers are"} still done`,
};
