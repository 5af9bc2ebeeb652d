import type { Puzzle } from "../core/puzzle.js";
import { SCAN_POOL } from "../imaging/source.js";
import { scan } from "./operations/scan.js";
import { solve } from "./operations/solve.js";
import { compassPicture } from "./pictures/pictures.js";
import { compassText } from "./text/index.js";

export const compass: Puzzle = {
  name: "compass",
  label: (language) => compassText(language).label,
  operations: [solve, scan],
  pools: [SCAN_POOL],
  preparePictures: () => void compassPicture({ rings: [], groups: [] }),
};
