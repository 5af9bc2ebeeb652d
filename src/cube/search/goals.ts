import { memoise } from "../../core/collections.js";
import { buildSpace, type TablePlan } from "../../twisty/search.js";
import type { Pieces } from "../model/pieces.js";
import { cubeRules, edgeFlips, places, placesOfAny } from "./coordinates.js";

/** A first step, described as it is built at the bottom of the cube. */
export interface GoalDefinition {
  readonly size: 2 | 3;
  /** The pieces that it is made of. */
  readonly pieces: readonly string[];
  /** The goal is reached when all these coordinates are as on a solved cube. */
  readonly tables: TablePlan<Pieces>;
  /** Pieces that only have to be oriented, wherever they are. */
  readonly oriented?: readonly string[];
}

const BOTTOM_CORNERS = ["DFR", "DFL", "DBR", "DBL"];
const CROSS = ["DF", "DR", "DB", "DL"];

const DEFINITIONS = {
  face: { size: 2, pieces: [], oriented: BOTTOM_CORNERS, tables: [[placesOfAny(...BOTTOM_CORNERS), places("DBL")]] },
  layer: { size: 2, pieces: BOTTOM_CORNERS, tables: [[places("DFR", "DFL"), places("DBR", "DBL")]] },
  cross: { size: 3, pieces: CROSS, tables: [[places("DF", "DR"), places("DB", "DL")]] },
  xcross: {
    size: 3,
    pieces: [...CROSS, "DFR", "FR"],
    tables: [
      [places("DF", "DR"), places("DFR", "FR")],
      [places("DB", "DL"), places("DFR", "FR")],
      [places("DF", "DR"), places("DB", "DL")],
    ],
  },
  eoline: {
    size: 3,
    pieces: ["DF", "DB"],
    oriented: ["UF", "UR", "UB", "UL", "DR", "DL", "FR", "FL", "BR", "BL"],
    tables: [[edgeFlips, places("DF", "DB")]],
  },
  block: {
    size: 3,
    pieces: ["DL", "FL", "BL", "DFL", "DBL"],
    tables: [
      [places("DFL", "DBL"), places("FL", "BL")],
      [places("DFL", "FL"), places("DL", "BL")],
      [places("DBL", "BL"), places("DL", "FL")],
    ],
  },
} satisfies Record<string, GoalDefinition>;

export type FirstStep = keyof typeof DEFINITIONS;
/** A first step, or the next pair, whose pieces depend on what is solved. */
export type StepGoal = FirstStep | "pair";
export type Goal = "solved" | StepGoal;

export const FIRST_STEPS: Readonly<Record<FirstStep, GoalDefinition>> = DEFINITIONS;
export const FIRST_STEP_GOALS = Object.keys(DEFINITIONS) as FirstStep[];

export const spaceFor = memoise((goal: FirstStep) => {
  const { size, tables } = FIRST_STEPS[goal];
  return buildSpace(cubeRules(size), tables);
});
