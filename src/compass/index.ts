import type { Puzzle } from "../core/puzzle.js";
import { FILM_POOL } from "../imaging/film/film.js";
import { SCAN_POOL } from "../imaging/source.js";
import { compassText } from "../locales/index.js";
import { GOAL_HOUR, ringsFrom, USUAL_GROUPS } from "./model/compass.js";
import { draw } from "./operations/draw.js";
import { scan } from "./operations/scan.js";
import { solve } from "./operations/solve.js";
import { compassPicture } from "./pictures/pictures.js";

export const compass: Puzzle = {
  name: "compass",
  label: (language) => compassText(language).label,
  pools: [SCAN_POOL, FILM_POOL],
  operations: [solve, scan, draw],
  preparePictures() {
    const rings = ringsFrom(() => ({ hour: GOAL_HOUR, dots: 1, direction: "cw" }));
    compassPicture({ rings, groups: USUAL_GROUPS, presses: [0, 1, 2] });
  },
};
