import type { Colour, Face, OtherPuzzle } from "../../../cube/model/terms.js";
import type { Goal } from "../../../cube/search/goals.js";

export { cubeName } from "../../../cube/model/terms.js";

export const faces: Record<Face, string> = { U: "top", R: "right", F: "front", D: "bottom", L: "left", B: "back" };
export const colours: Record<Colour, string> = {
  white: "white",
  red: "red",
  green: "green",
  yellow: "yellow",
  orange: "orange",
  blue: "blue",
};
export const goals: Record<Goal, string> = {
  solved: "whole cube",
  face: "face",
  layer: "layer",
  cross: "cross",
  xcross: "extended cross",
  eoline: "EOLine",
  block: "first block",
  pair: "next pair",
};
export const otherPuzzles: Record<OtherPuzzle, string> = {
  pyraminx: "Pyraminx",
  skewb: "Skewb",
  megaminx: "Megaminx",
  "square-1": "Square-1",
  clock: "Clock",
  fto: "Face-Turning Octahedron",
};
