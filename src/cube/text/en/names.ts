import type { Colour, Face } from "../../model/terms.js";
import type { Goal } from "../../solvers/goals.js";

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
};
