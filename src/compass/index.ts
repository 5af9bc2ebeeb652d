import type { Puzzle } from "../core/puzzle.js";
import { SCAN_POOL } from "../imaging/source.js";
import { GOAL_HOUR, ringsFrom, USUAL_GROUPS } from "./model/compass.js";
import { scan } from "./operations/scan.js";
import { solve } from "./operations/solve.js";
import { compassPicture } from "./pictures/pictures.js";
import { compassText } from "./text/index.js";

export const compass: Puzzle = {
  name: "compass",
  label: (language) => compassText(language).label,
  operations: [solve, scan],
  pools: [SCAN_POOL],
  preparePictures() {
    const rings = ringsFrom(() => ({ hour: GOAL_HOUR, dots: 1, direction: "cw" }));
    compassPicture({ rings, groups: USUAL_GROUPS, presses: [0, 1, 2] });
  },
};
