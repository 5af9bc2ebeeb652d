import { type Noted, operation } from "../../core/operation.js";
import { TurnwiseError } from "../../core/problem.js";
import { noteLines, type Report, when } from "../../core/report.js";
import { applyMoves, type Cube, isSolved, schemeFor, solvedCube } from "../model/cube.js";
import { countMoves, type MoveCounts } from "../model/metrics.js";
import type { Move } from "../model/move.js";
import type { Note } from "../model/notes.js";
import { findSlip, type Slip } from "../model/slips.js";
import type { Palette } from "../model/terms.js";
import { isReconstructionLink, readMoves } from "../notation/read.js";
import { formatState } from "../stickers/state.js";
import { explainNotes } from "../text/explain.js";
import { cubeText } from "../text/index.js";
import { OPTIONS } from "./options.js";
import { movesLine, pictureOfNet } from "./report-parts.js";

/** A scramble and its solution, as they were read. */
export interface Attempt {
  readonly size: number;
  readonly scramble: readonly Move[];
  readonly solution: readonly Move[];
  readonly sizeAssumed: boolean;
  readonly palette: Palette;
  readonly notes: readonly Note[];
}

export interface Checked extends Attempt {
  readonly scrambled: Cube;
  readonly end: Cube;
  readonly solved: boolean;
  readonly counts: MoveCounts;
  readonly slip: Slip | undefined;
}

export interface CheckResult extends Noted, MoveCounts {
  size: number;
  solved: boolean;
  /** The stickers at the end. */
  state: string;
  /** The single change that would make a failed solution work, if there is one. `position` counts from 1. */
  slip?: { kind: "reversed" | "extra" | "missing"; position: number; move: string };
}

export const check = operation({
  name: "check",
  label: (language) => cubeText(language).commands.check,
  options: {
    scramble: OPTIONS.scramble,
    /** May be left out when `scramble` is a link that holds both. */
    solution: OPTIONS.solution,
    size: OPTIONS.size,
    palette: OPTIONS.palette,
  },
  example: { scramble: "R U F", solution: "F' U' R'" },
  spoils: true,

  check(values): Attempt {
    const texts = textsToCheck(values.scramble, values.solution);
    if (!texts)
      throw new TurnwiseError({ code: "missing-option", options: [values.scramble ? "solution" : "scramble"] });
    const { size, sizeAssumed, sequences, notes } = readMoves(
      [
        [texts[0], "scramble"],
        [texts[1], "solution"],
      ],
      values.size,
    );
    return { size, scramble: sequences[0], solution: sequences[1], sizeAssumed, palette: values.palette, notes };
  },

  run(attempt): Checked {
    const { size, scramble, solution, palette } = attempt;
    const scrambled = applyMoves(solvedCube(size, schemeFor(palette)), scramble);
    const end = applyMoves(scrambled, solution);
    const solved = isSolved(end);
    const slip = solved ? undefined : findSlip(scrambled, solution);
    return { ...attempt, scrambled, end, solved, counts: countMoves(solution, size), slip };
  },

  result: ({ end, solved, counts, slip, notes }, language): CheckResult => ({
    size: end.size,
    solved,
    ...counts,
    state: formatState(end),
    ...(slip && { slip: { ...slip, move: slip.move.name } }),
    notes: explainNotes(notes, cubeText(language)),
  }),

  report(checked, language): Report {
    const text = cubeText(language);
    const { end, solved, slip } = checked;
    return {
      lines: [
        { text: text.report.checked(end.size, solved), style: "heading" },
        ...noteLines(explainNotes(checked.notes, text)),
        { text: text.report.counts(checked.counts) },
        ...when(!solved, { text: slip ? text.report.slip(slip) : text.report.noSlip, secret: slip !== undefined }),
        ...movesLine("scramble", checked.scramble, text),
        ...movesLine("solution", checked.solution, text),
      ],
      picture: pictureOfNet({ cube: end }, checked.palette, text),
    };
  },
});

/** The scramble and the solution, either of which a link may supply; undefined when one is missing. */
export function textsToCheck(scramble: string | undefined, solution: string | undefined): [string, string] | undefined {
  if (scramble !== undefined && solution !== undefined) return [scramble, solution];
  const only = scramble ?? solution;
  return only !== undefined && isReconstructionLink(only) ? [only, only] : undefined;
}
