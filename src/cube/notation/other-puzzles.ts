/** Scrambles for other puzzles, which share some of a cube's letters. */

import type { Note } from "../model/notes.js";
import type { OtherPuzzle } from "../model/terms.js";
import { refusal } from "./cursor.js";

/** Marks that no cube's notation has. */
const MARKS: readonly (readonly [OtherPuzzle, RegExp])[] = [
  ["megaminx", /\b[RD](?:\+\+|--)/],
  ["clock", /\b(?:[UD][RL]|ALL)\d[+-](?!\w)/],
  ["square-1", /\( ?-?\d ?, ?-?\d ?\) ?\/|(?<=\/ ?)\( ?-?\d ?, ?-?\d ?\)|(?<![\w/])-?\d, ?-?\d ?\/(?! ?\/)/],
];

export function refuseOtherPuzzle(text: string): void {
  for (const [reason, mark] of MARKS) {
    const match = mark.exec(text);
    if (match) throw refusal(text, { reason, at: match.index, found: match[0] });
  }
}

const NAMES: readonly (readonly [OtherPuzzle, RegExp])[] = [
  ["pyraminx", /\bpyra(?:minx)?\b|金字塔/i],
  ["skewb", /\bskewb\b|斜[转轉]/i],
];

/** Refuses moves whose label names such a puzzle. Where it is only mentioned, moves that suit it are doubted. */
export function doubtNamedPuzzle(text: string, lead: string, moves: string): Note[] {
  const [puzzle, name] = NAMES.find(([, each]) => each.test(text)) ?? [];
  if (!puzzle || !name || !/^[ULRBF'\s]+$/i.test(moves)) return [];
  const isLabel = new RegExp(`(?:${name.source})\\W*(?:scramble|打[乱亂])?\\W*$`, "i").test(lead.slice(-40));
  if (isLabel) throw refusal(moves, { reason: puzzle, at: 0, found: moves[0] });
  return new Set(moves.match(/[ULRBF]/g)).size > 2 ? [{ code: "other-puzzle", puzzles: [puzzle] }] : [];
}

/** Four corners, no half turns, no corner twice running, and then each tip once at most. */
const CORNER_TURNING = /^((?:([ULRB])'?(?!'?\s+\2)(?:\s+|$)){4,30})((?:([ulrb])'?(?!.*\4)(?:\s+|$)){0,4})$/;
const OCTAHEDRAL = /^(?=.*\b(BR))(?=.*\bBL)(?:(?:B[RL]|[URFDLB])'?(?:\s+|$)){10,60}$/;
/** An official Pyraminx or Skewb scramble has 11 turns, and an older one has 8 or more. */
const SHORTEST_SCRAMBLE = 8;

/** Moves that are legal on a cube, but shaped like another puzzle's scramble. A stated size settles it for the cube. */
export function doubtPuzzle(text: string, isSizeStated: boolean): Note[] {
  const doubt = (reason: OtherPuzzle, found: string): Note[] => {
    if (!isSizeStated) throw refusal(text, { reason, at: text.lastIndexOf(found), found });
    return [{ code: "other-puzzle", puzzles: [reason] }];
  };
  const telling = OCTAHEDRAL.exec(text)?.[1];
  if (telling) return doubt("fto", telling);

  const [, turns = "", , tips] = CORNER_TURNING.exec(text) ?? [];
  const corners = turns.match(/[ULRB]/g) ?? [];
  const isLong = corners.length >= SHORTEST_SCRAMBLE;
  // Many short algorithms for a cube keep to U, L and R.
  const hasBack = /b/i.test(text);
  if (new Set(corners).size < 3) return [];
  if (tips) return hasBack || isLong ? doubt("pyraminx", tips.trim()) : [];
  return hasBack && isLong ? [{ code: "other-puzzle", puzzles: ["pyraminx", "skewb"] }] : [];
}
