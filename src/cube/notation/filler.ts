import type { Cursor } from "./cursor.js";
import type { Way } from "./forks.js";
import { movesInWord } from "./words.js";

/** Spaces, pause dots, and the milliseconds that a smart cube puts after each move. */
const FILLER = /(?:[ \n.·]+|(?<=[\w'] ?)@\d+(?![\d-]))/y;
const LINE_COMMENT = /\/\/(.*)/y;
/** The slashes of an address start no comment. */
const NEXT_COMMENT = /(?<!:)\/\//;
/** After these, a letter at a comment's end is no move: "cross on D". */
const BEFORE_A_FACE = /^(?:on|in|at|to|from)$/i;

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
  const { at } = cursor;
  const comment = cursor.take(LINE_COMMENT)?.[1];
  if (comment !== undefined) {
    const ways = !cursor.next && !cursor.text.includes("\n") ? waysToUnflatten(comment, at) : [];
    if (ways.length > 1) cursor.forks.push({ doubt: { kind: "comment" }, at, ways });
    return true;
  }
  if (!cursor.text.startsWith("/*", at)) return false;
  const end = cursor.text.indexOf("*/", at + 2);
  if (end < 0) cursor.refuse({ reason: "unclosed", at, found: "/*", fixes: ["*/"] });
  cursor.at = end + 2;
  return true;
}

/** A slash command's option loses its line breaks, and the first comment then seems to hold all that follows. */
function waysToUnflatten(comment: string, at: number): Way[] {
  const end = at + "//".length + comment.length;
  const lines = comment.split(NEXT_COMMENT).map((part, index, all) => splitComment(part, index === all.length - 1));
  const wayOf = (some: readonly Commented[]): Way[] => {
    const moves = some.flatMap((line) => line.moves || []).join(" ");
    const text = some.map((line) => `// ${line.words}\n${line.moves} `).join("");
    return moves ? [{ choice: { kind: "after-comment", moves }, edits: [{ at, end, text }] }] : [];
  };
  // The last comment may end in a letter of its own, such as the U of "pair U".
  const last = lines[lines.length - 1];
  const withoutLast = last.moves ? wayOf(lines.with(-1, { words: `${last.words} ${last.moves}`, moves: "" })) : [];
  const whole: Way = { choice: { kind: "comment" }, edits: [{ at, end, text: "" }], isLiteral: true };
  return [...wayOf(lines), ...withoutLast, whole];
}

interface Commented {
  readonly words: string;
  readonly moves: string;
}

/** The moves at a comment's end. The last comment may also have several in its middle. */
function splitComment(comment: string, isLast: boolean): Commented {
  const words = comment.trim().split(/ +/);
  const counts = words.map(movesInWord);
  const isSeveral = (count: number | undefined, index: number): boolean =>
    Boolean(count && count + (counts[index - 1] ?? 0) > 1);
  const endsInMove = Boolean(counts.at(-1)) && words.length > 1 && !BEFORE_A_FACE.test(words.at(-2) as string);
  const end = endsInMove || !isLast ? words.length : counts.findLastIndex(isSeveral) + 1;
  const afterWords = counts.slice(0, end).lastIndexOf(undefined) + 1;
  // A number before the moves belongs to the words: "pair 2".
  const start = counts.findIndex((count, index) => index >= afterWords && (count || /^[([]/.test(words[index])));
  if (start < 0 || start >= end) return { words: words.join(" "), moves: "" };
  return { words: words.toSpliced(start, end - start).join(" "), moves: words.slice(start, end).join(" ") };
}
