import { type Noted, operation } from "../../core/operation.js";
import { noteLines, type Report } from "../../core/report.js";
import { isSolved } from "../model/cube.js";
import { formatMoves } from "../model/move.js";
import { formatState } from "../stickers/state.js";
import { explainNotes } from "../text/explain.js";
import { cubeText } from "../text/index.js";
import { type CubeInput, readCubeInput } from "./input.js";
import { OPTIONS } from "./options.js";
import { movesLine, pictureOfChange, pictureOfNet, stateLine } from "./report-parts.js";

export interface TurnResult extends Noted {
  size: number;
  /** The moves as they were read, spaced. */
  moves: string;
  /** In the letters and face order of the given state. */
  state: string;
  solved: boolean;
}

/** Turns any stickers, real cube or not. */
export const turn = operation({
  name: "turn",
  label: (language) => cubeText(language).commands.turn,
  options: {
    moves: OPTIONS.moves,
    /** The stickers to start from; a solved cube, white top and green front, when absent. */
    state: OPTIONS.state,
    /** 2 to 7. It follows from `state`, or from the moves, or is 3. */
    size: OPTIONS.size,
    /** The order of the faces in `state`, such as `URFDLB`. */
    order: OPTIONS.order,
    /** `japanese` changes the colour scheme of a cube that is not given in colours. */
    palette: OPTIONS.palette,
  },
  example: { moves: "R U R' U'" },

  check: (values): CubeInput => readCubeInput(values, values.moves, "everything"),

  run(input): CubeInput {
    const { diagnosis, notes } = input;
    return diagnosis ? { ...input, notes: [...notes, { code: "impossible-cube", diagnosis }] } : input;
  },

  result: ({ end, moves, spelling, notes }, language): TurnResult => ({
    size: end.size,
    moves: formatMoves(moves),
    state: formatState(end, spelling),
    solved: isSolved(end),
    notes: explainNotes(notes, cubeText(language)),
  }),

  report(turned, language): Report {
    const text = cubeText(language);
    const { start, end, moves, palette } = turned;
    const before = { cube: start, suspects: turned.diagnosis?.suspects };
    return {
      lines: [
        { text: text.report.turned(end.size, moves.length, isSolved(end) && !turned.diagnosis), style: "heading" },
        ...noteLines(explainNotes(turned.notes, text)),
        ...movesLine("moves", moves, text),
        stateLine(end, turned, text),
      ],
      picture:
        turned.stateGiven && moves.length > 0
          ? pictureOfChange(before, { cube: end }, palette, text)
          : pictureOfNet({ ...before, cube: end }, palette, text),
    };
  },
});
