import type { Cursor } from "./cursor.js";
import { movesInWord } from "./words.js";

/** Spaces, pause dots, and the milliseconds that a smart cube puts after each move. */
const FILLER = /(?:[ \n.·]+|(?<=[\w'] ?)@\d+(?![\d-]))/y;
const LINE_COMMENT = /\/\/(.*)/y;
const LONGEST_COMMENT_READ = 2000;

/** Skips comments, and all else that stands for no move. */
export function skipFiller(cursor: Cursor): void {
  for (;;) {
    const filler = cursor.take(FILLER)?.[0];
    if (filler?.includes("\n")) cursor.line++;
    if (!(filler || skipComment(cursor))) return;
  }
}

function skipComment(cursor: Cursor): boolean {
  if (cursor.next !== "/") return false;
  const comment = cursor.take(LINE_COMMENT)?.[1];
  if (comment !== undefined) {
    const isOneLine = !cursor.next && !cursor.text.includes("\n");
    if (isOneLine && swallowsMoves(comment.slice(0, LONGEST_COMMENT_READ))) cursor.note({ code: "flattened-comment" });
    return true;
  }
  if (!cursor.text.startsWith("/*", cursor.at)) return false;
  const end = cursor.text.indexOf("*/", cursor.at + 2);
  if (end < 0) cursor.refuse({ reason: "unclosed", at: cursor.at, found: "/*", fixes: ["*/"] });
  cursor.at = end + 2;
  return true;
}

/** Whether a comment reads like several lines run together: it holds another comment, or moves. */
function swallowsMoves(comment: string): boolean {
  const counts = comment
    .trim()
    .split(/ +/)
    .map((word) => movesInWord(word) ?? 0);
  const endsInMove = counts.length > 1 && counts[counts.length - 1] > 0;
  const hasSeveral = counts.some((count, index) => count > 0 && count + (counts[index + 1] ?? 0) > 1);
  return /(?<!:)\/\//.test(comment) || endsInMove || hasSeveral;
}
