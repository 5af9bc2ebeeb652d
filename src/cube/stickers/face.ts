/** One face, typed row by row. */

import { maxBy, range } from "../../core/collections.js";
import { COLOUR_LETTERS, SEPARATORS, stickerText } from "./letters.js";

/** Why a text is not a face. Rows count from 1. */
export type FaceSlip =
  | { kind: "not-a-colour"; row: number; found: string }
  | { kind: "row-length"; row: number; count: number }
  | { kind: "row-count"; count: number }
  /** The text doesn't set its rows apart. */
  | { kind: "face-length"; count: number };

/** It comes after the six colours in `MARKS`, so that its index is BLANK. */
const BLANK_MARK = "?";
const MARKS = COLOUR_LETTERS + BLANK_MARK;

/** The face's stickers, of which a `?` is blank. Rows of the wrong length are refused even where the total is right. */
export function readFace(typed: string, size: number): number[] | FaceSlip {
  const text = stickerText(typed);
  const marks = marksIn(text);
  const rows = rowsIn(text, size);

  const inRows = rows ?? chunked(marks, size);
  for (const [index, row] of inRows.entries()) {
    const found = row.find((mark) => stickerOf(mark) < 0);
    if (found) return { kind: "not-a-colour", row: index + 1, found };
  }
  if (!rows && marks.length !== size * size) return { kind: "face-length", count: marks.length };
  const uneven = inRows.findIndex(({ length }) => length !== size);
  if (uneven >= 0) return { kind: "row-length", row: uneven + 1, count: inRows[uneven].length };
  return inRows.length === size ? marks.map(stickerOf) : { kind: "row-count", count: inRows.length };
}

/** A line for each row. `letters` are in the order of COLOURS. */
export function formatFace(stickers: readonly number[], letters: string): string {
  const marks = stickers.map((sticker) => (letters + BLANK_MARK)[sticker]);
  return chunked(marks, Math.sqrt(stickers.length))
    .map((row) => row.join(""))
    .join("\n");
}

/** The lines, clauses or words that are the rows; undefined where none of them look like rows. */
function rowsIn(text: string, size: number): string[][] | undefined {
  const splits = [/\n/, /[\n,;|/]/, /[\s,;|/]/].map((between) =>
    text
      .split(between)
      .map(marksIn)
      .filter(({ length }) => length > 0),
  );
  const countWhole = (groups: string[][]): number => groups.filter(({ length }) => length === size).length;
  const groups = maxBy(splits, countWhole);
  if (countWhole(groups) === 0) return splits.find(({ length }) => length === size);
  // A forgotten space between two rows does no harm.
  const isRunTogether = (group: string[]): boolean => groups.length < size && group.length % size === 0;
  return groups.flatMap((group) => (isRunTogether(group) ? chunked(group, size) : [group]));
}

function marksIn(text: string): string[] {
  return [...text.replace(SEPARATORS, "")];
}

function stickerOf(mark: string): number {
  return [...MARKS].indexOf(mark.toUpperCase());
}

function chunked(marks: readonly string[], size: number): string[][] {
  return range(Math.ceil(marks.length / size)).map((row) => marks.slice(row * size, (row + 1) * size));
}
