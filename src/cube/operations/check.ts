import { type Noted, operation } from "../../core/operation.js";
import { ifReadable, TurnwiseError } from "../../core/problem.js";
import { type Line, noteLines, type Report } from "../../core/report.js";
import { printable } from "../../core/sentences.js";
import { applyMoves, type Cube, isSolved, schemeFor, solvedCube } from "../model/cube.js";
import { countMoves, type MoveCounts } from "../model/metrics.js";
import type { Move } from "../model/move.js";
import type { Note } from "../model/notes.js";
import { findSlip, LONGEST_SEARCHED, type Slip } from "../model/slips.js";
import type { Palette } from "../model/terms.js";
import { markSlip } from "../notation/mark.js";
import { isReconstructionLink, readAsNiss, readMoves } from "../notation/read.js";
import { formatState } from "../stickers/state.js";
import { explainNotes } from "../text/explain.js";
import { type CubeText, cubeText } from "../text/index.js";
import { OPTIONS } from "./options.js";
import { movesLine, pictureOfNet } from "./report-parts.js";

/** A scramble and its solution, as they were read. */
export interface Attempt {
  readonly size: number;
  readonly scramble: readonly Move[];
  readonly solution: readonly Move[];
  /** The solution as its user wrote it. */
  readonly typed: string;
  readonly scrambled: Cube;
  readonly end: Cube;
  readonly sizeAssumed: boolean;
  readonly palette: Palette;
  readonly notes: readonly Note[];
}

export interface Checked extends Attempt {
  readonly solved: boolean;
  readonly counts: MoveCounts;
  /** For a failed solution, where one explains it; and the user's line with the slip marked. */
  readonly slip?: Slip;
  readonly slipLine?: string;
}

export interface CheckResult extends Noted, MoveCounts {
  size: number;
  solved: boolean;
  /** The stickers at the end. */
  state: string;
  /** The single change that would make a failed solution work, if there is one. `position` counts from 1. */
  slip?: { kind: Slip["kind"]; position: number; move: string; replacement?: string };
  /** The line of the solution that holds the slip, with the slip between » and «. */
  slipLine?: string;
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
    const { size, sizeAssumed, sequences, effects, bareTexts, notes } = readMoves(
      [
        [texts[0], "scramble"],
        [texts[1], "solution"],
      ],
      values.size,
    );
    const [scramble, solution] = sequences;
    const { palette } = values;
    const scrambled = effects[0](solvedCube(size, schemeFor(palette)));
    const end = effects[1](scrambled);
    return { size, scramble, solution, typed: bareTexts[1], scrambled, end, sizeAssumed, palette, notes };
  },

  run(attempt): Checked {
    const solved = isSolved(attempt.end);
    const counts = countMoves(attempt.solution, attempt.size);
    return { ...attempt, solved, counts, ...(!solved && explainFailure(attempt)) };
  },

  result: ({ end, solved, counts, slip, slipLine, notes }, language): CheckResult => ({
    size: end.size,
    solved,
    ...counts,
    state: formatState(end),
    ...(slip && { slip: inWords(slip), slipLine }),
    notes: explainNotes(notes, cubeText(language)),
  }),

  report(checked, language): Report {
    const text = cubeText(language);
    const { end, solved } = checked;
    return {
      lines: [
        { text: text.report.checked(end.size, solved), style: "heading" },
        ...noteLines(explainNotes(checked.notes, text)),
        { text: text.report.counts(checked.counts) },
        ...slipLines(checked, text),
        ...movesLine("scramble", checked.scramble, text),
        ...movesLine("solution", checked.solution, text),
      ],
      picture: pictureOfNet({ cube: end }, checked.palette, text),
    };
  },
});

function explainFailure({
  size,
  solution,
  typed,
  scrambled,
  notes,
}: Attempt): Partial<Pick<Checked, "notes" | "slip" | "slipLine">> {
  if (solution.length > LONGEST_SEARCHED)
    return { notes: [...notes, { code: "not-searched", limit: LONGEST_SEARCHED }] };
  const asNiss = typed.includes("(") && ifReadable(() => readAsNiss(typed, size));
  if (asNiss && isSolved(applyMoves(scrambled, asNiss))) return { notes: [...notes, { code: "works-as-niss" }] };
  const slip = findSlip(scrambled, solution);
  return slip ? { slip, slipLine: markSlip(slip, typed, solution) } : {};
}

function inWords({ kind, position, move, replacement }: Slip): CheckResult["slip"] {
  return { kind, position, move: move.name, ...(replacement && { replacement: replacement.name }) };
}

function slipLines({ solved, slip, slipLine = "", notes }: Checked, { report: words }: CubeText): Line[] {
  if (solved || notes.some(({ code }) => code === "not-searched" || code === "works-as-niss")) return [];
  if (!slip) return [{ text: words.noSlip }];
  return [
    { text: words.slip(slip), secret: true },
    { text: "", code: printable(slipLine), secret: true },
  ];
}

/** The scramble and the solution, either of which a link may supply; undefined when one is missing. */
export function textsToCheck(scramble: string | undefined, solution: string | undefined): [string, string] | undefined {
  if (scramble !== undefined && solution !== undefined) return [scramble, solution];
  const only = scramble ?? solution;
  return only !== undefined && isReconstructionLink(only) ? [only, only] : undefined;
}
