/** A message that may hold a solve, line by line. */

import { ifReadable } from "../../core/problem.js";
import { parseAlgorithm } from "../notation/parse.js";
import { readTime } from "../notation/time.js";
import { lengthOf } from "../notation/tree.js";
import { movesInWord } from "../notation/words.js";
import { unwrap } from "../notation/wrapping.js";
import { findMoves } from "./find-moves.js";
import { unmasked, withoutAsides, withoutMarkup } from "./mask.js";

export interface SolveLine {
  /** A line that is `mixed` has words or a typo among its moves. */
  readonly kind: "scramble" | "solution" | "time" | "moves" | "mixed" | "comment" | "words";
  /** As it was typed, less its markup. The first two kinds are labels, and have none. */
  readonly text: string;
  /** For a mixed line: its moves, with its words as a comment. */
  readonly mended?: string;
}

const NAMES = {
  scramble: /scramble|setup|打[乱亂](?:公式)?/.source,
  solution: /solution|solve|recon(?:struction)?|解法|[还還复復]原|[复復][盘盤]/.source,
  time: /time|result|用[时時]|[时時][间間]|成[绩績]/.source,
};
const NAME = `(?:${Object.values(NAMES).join("|")})`;
/** With a colon anywhere, and without one where it starts a line that has no other words. */
const LABEL = new RegExp(
  `(?<![a-z])(${NAME})(?: ?#?\\d{1,3})?(?: \\([^()]{1,20}\\))? *(?:[:=]|- )|^(${NAME})(?= *$| +\\(?[URFDLBxyz]w?['2]? )`,
  "i",
);
/** The slashes of an address are none. */
const COMMENT = /(?<!https?:)\/\/.*/;
/** `Cross: D R' F` */
const STAGE_LABEL = /^([^:[\]]{1,30}):(.+)$/;

/** A line is slow to tell from words, and no solve has more of them. The rest is kept as it was typed. */
const MOST_LINES = 200;

export function solveLinesOf(text: string): SolveLine[] {
  const lines = text
    .replace(/```(?:[a-z]{2,8}\n)?/g, "\n")
    .replace(/(?<![\w'`])`([^`]+)`/g, " $1 ")
    .replaceAll("||", " ")
    .split("\n")
    .filter((line) => line.trim());
  const read = lines.slice(0, MOST_LINES).flatMap(partsOf);
  return lines.length > MOST_LINES ? [...read, { kind: "mixed", text: lines.slice(MOST_LINES).join("\n") }] : read;
}

/** Labels split a line, and its comment stays with the last part. */
function partsOf(line: string): SolveLine[] {
  const [comment = ""] = COMMENT.exec(line) ?? [];
  const head = line.slice(0, line.length - comment.length);
  const [first, ...labelled] = (head.includes("/*") ? head : unmasked(withoutMarkup(head))).trim().split(LABEL);
  const lines = lineOf(first, labelled.length > 0 ? "" : comment);
  // Splitting gives each label's two groups, and then what follows it.
  for (let at = 0; at < labelled.length; at += 3) {
    const name = labelled[at] ?? labelled[at + 1];
    const rest = labelled[at + 2].replace(/[,;|] *$/, "").trim();
    const isNamed = (kind: keyof typeof NAMES): boolean => new RegExp(NAMES[kind], "i").test(name);
    if (isNamed("time") || readTime(rest)) lines.push({ kind: "time", text: rest });
    else {
      lines.push({ kind: isNamed("scramble") ? "scramble" : "solution", text: "" });
      lines.push(...lineOf(rest, at + 3 < labelled.length ? "" : comment));
    }
  }
  return lines;
}

function lineOf(part: string, comment: string): SolveLine[] {
  const head = part.trim();
  const text = `${head} ${comment}`.trim();
  if (!head) return comment ? [{ kind: "comment", text }] : [];
  if (/\d\.\d/.test(head) && readTime(head)) return [{ kind: "time", text: head }];
  if (areMoves(head, Boolean(comment))) return [{ kind: "moves", text }];
  const [, stage, moves = ""] = STAGE_LABEL.exec(head) ?? [];
  if (areMoves(moves.trim(), false)) return [{ kind: "moves", text: `${moves.trim()} // ${stage} ${comment}`.trim() }];
  const found = findMoves(withoutAsides(head))?.moves;
  if (!found) return [{ kind: comment ? "mixed" : "words", text }];
  return [{ kind: "mixed", text, mended: `${found} // ${head.replace(found, "").trim()} ${comment}`.trim() }];
}

/** Words such as "by" are made of move letters too. */
function areMoves(text: string, isCommented: boolean): boolean {
  const { moves } = unwrap(text);
  const isPlain =
    isCommented || /[A-Z]['2 ]/.test(moves) || moves.split(" ").every((word) => movesInWord(word) !== undefined);
  return isPlain && Boolean(ifReadable(() => lengthOf(parseAlgorithm(moves.replaceAll("`", "'")).root)));
}
