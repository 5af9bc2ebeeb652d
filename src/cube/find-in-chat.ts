import { maxBy, range } from "../core/collections.js";
import { plainText } from "../core/typed-text.js";
import { movesInWord } from "./notation/words.js";
import { LABEL } from "./stickers/labels.js";
import { FEWEST_STICKERS, withColourLetters } from "./stickers/letters.js";

/** The part of an ordinary chat message that describes a cube. */
export interface CubeInChat {
  readonly state?: string;
  readonly moves?: string;
  /** The one size that the message names. */
  readonly size?: number;
  /** There are other moves in the message too. */
  readonly hasMore?: true;
}

const LINK = /https?:\/\/(?:(?:[a-z]+\.)*twizzle\.net|alg\.cubing\.net)\/[^\s<>|`]+/i;
const MARKDOWN_LINK = new RegExp(`\\[[^\\]]*\\]\\(<?${LINK.source}>?\\)`, "i");
const NOT_CUBE = /<[@#:a][^>]*>|https?:\/\/\S+|\/\/.*|\/\*[\s\S]*?\*\//g;
const NAMED_SIZE = /(?<![\dx×])([2-7])(?:[x×]\1){1,2}(?![\dx×])|([二三四五六七])[阶階]/g;

export function findInChat(content: string): CubeInChat | undefined {
  const plain = plainText(content);
  const text = plain.replace(NOT_CUBE, " ");
  const withStickers = findStickers(withColourLetters(text));
  if (withStickers) return withStickers;
  const link = MARKDOWN_LINK.exec(plain)?.[0] ?? LINK.exec(plain)?.[0].replace(/[.,!?]+$/, "");
  if (link) return { moves: link };

  const runs = runsOfMoves(text.replace(NAMED_SIZE, " | "));
  if (runs.length === 0) return undefined;
  const { moves } = runs.find(({ count }) => count >= SCRAMBLE_LENGTH) ?? maxBy(runs, ({ count }) => count);
  const sizes = new Set([...text.matchAll(NAMED_SIZE)].map(([, digit, numeral]) => sizeNamed(digit ?? numeral)));
  return { moves, size: sizes.size === 1 ? [...sizes][0] : undefined, hasMore: runs.length > 1 || undefined };
}

/** A run this long is taken for the scramble, although its solution may follow at greater length. */
const SCRAMBLE_LENGTH = 5;

function sizeNamed(numeral: string): number {
  return Number(numeral) || "二三四五六七".indexOf(numeral) + 2;
}

const GAP = /[\s,;/|⬛-]*/.source;
/** Words of sticker letters, with any face labels, and not inside a longer word. */
const COLOUR_RUN = new RegExp(`(?<![a-z'])(?:(?:${LABEL.source}[ *"]*)?[WYROGB]+(?![a-z\\d'])${GAP})+`, "gi");
const FACE_RUN = new RegExp(`(?<![A-Za-z'])(?:[URFDLB]{4,}(?![A-Za-z\\d'])${GAP})+`, "g");

const countColours = (run: string): number => run.replace(LABEL, "").replace(/[^WYROGB]/gi, "").length;

/** Stickers, and any moves directly after them. Miscounted colours are returned too, so that their error can say so. */
function findStickers(text: string): CubeInChat | undefined {
  const isWholeCube = (run: string): boolean =>
    new Set([..."URFDLB"].map((face) => run.split(face).length)).size === 1 && run.length > FEWEST_STICKERS;
  const match =
    [...text.matchAll(COLOUR_RUN)].find(([run]) => /[WYOG]/i.test(run) && countColours(run) >= FEWEST_STICKERS) ??
    [...text.matchAll(FACE_RUN)].find(([run]) => isWholeCube(run));
  if (!match) return undefined;
  const state = withoutLeadingMoves(match[0]);
  const after = text.slice(match.index + state.length);
  const later = runsOfMoves(after);
  const followsDirectly = later.length > 0 && after.replace(/^[\s,;`|]+/, "").startsWith(later[0].moves.split(" ")[0]);
  const moves = followsDirectly ? later.shift()?.moves : undefined;
  const hasMore = later.length > 0 || runsOfMoves(text.slice(0, match.index)).length > 0;
  return { state, moves, hasMore: hasMore || undefined };
}

/** The moves R and B look like red and blue, so a run of stickers may have swallowed the first few. */
function withoutLeadingMoves(run: string): string {
  const words = run.trim().split(/(?<=\s)(?=\S)/);
  const candidates = range(Math.min(words.length, 4)).map((dropped) => words.slice(0, words.length - dropped).join(""));
  const isCube = (text: string): boolean => Number.isInteger(Math.sqrt(countColours(text) / 6));
  return (candidates.find((text) => isCube(text) && /^[RB\s]*$/.test(run.slice(text.length))) ?? run).trim();
}

interface Run {
  readonly moves: string;
  readonly count: number;
}

/** Each stretch of moves. A stray amount stays in its stretch, to be refused there instead of ending it unnoticed. */
function runsOfMoves(text: string): Run[] {
  const words = text
    .replace(/(?<![\w'])`+([^`]+)`+/g, " | $1 | ")
    .replace(/\|\||\*\*|~~|^>+ |"/gm, " ")
    .replace(/[^\p{ASCII}×]+|[!?;]|(?<=\S)\.(?=\s+\d+[.)]\s|\s*$)|(?<!\S)\d+[.)](?=\s)|\d+\.\d+/gu, " | ")
    .replace(/([a-z]{3,}):/gi, "$1 ")
    .split(/\s+/);
  const stretches: string[][] = [[]];
  for (const word of words.filter(Boolean)) {
    if (movesInWord(word) === undefined) stretches.push([]);
    else stretches[stretches.length - 1].push(word);
  }
  return stretches
    .map((stretch) => ({
      moves: trimmed(stretch.join(" ")),
      count: stretch.reduce((sum, word) => sum + (movesInWord(word) ?? 0), 0),
    }))
    .filter(({ moves, count }) => /[URFDLB]|[a-zMES]['2]/.test(moves) && (count > 1 || moves === text.trim()));
}

/** Without the sentence's own punctuation, numbers and brackets at either end. */
function trimmed(stretch: string): string {
  const moves = stretch.replace(/^(?:[\d.,:*]+(?: |$))+/, "").replace(/(?<!\)) \d+$|[ .,:]+$/, "");
  const surplus = moves.split("(").length - moves.split(")").length;
  if (surplus === 0) return moves;
  return (
    surplus > 0
      ? moves.replace(/\([^()]*$/, (tail) => (tail === moves ? tail.slice(1) : ""))
      : moves.replace(/ ?:?\)$/, "")
  ).trim();
}
