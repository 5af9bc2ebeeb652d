/** The ends of a sequence, where a letter may be a move or a word: "u will love it", "U perm". */

import { countOf, isOuterTurn, isScramble, SCRAMBLE } from "./runs.js";
import { isAbbreviation, isMistyped, isProse, type Token } from "./tokens.js";

/** What cubers name after a letter. */
const NAMED =
  /^(?:perms?|faces?|layers?|sides?|slices?|moves?|turns?|cross|axis|cent(?:re|er)s?|case|shape|rotations?|[面层層轴軸])$/i;
/** What stands beside moves, and hardly ever beside a letter that is a word. */
const BESIDE_MOVES = /^(?:scramble|is|was|this|try|solve|on|with|got|did|do|and|then|for|please|pls|thanks)$/i;
/** "you" and "are". */
const SHORT_FOR_A_WORD = /^[ur]$/i;

export interface Trimmed {
  readonly moves: readonly Token[];
  /** What could have been moves, but was taken for the sentence's. */
  readonly leftOut: readonly string[];
  /** What could have been the sentence's, but was taken for a move; and the word that it touches. */
  readonly taken: readonly { found: string; word: string }[];
}

/** `neighbour` gives the token before (-1) or after (1) another. */
export function trimmed(run: readonly Token[], neighbour: (token: Token, side: -1 | 1) => Token | undefined): Trimmed {
  const moves = [...run];
  const leftOut: string[] = [];
  const taken: { found: string; word: string }[] = [];
  const isWhole = isScramble(run);
  const turns = countOf(run.filter((move) => isOuterTurn(move) || isMistyped(move.text)));
  const isInCapitals = run.every((move) => move.text.length === 1 || /^\d?[URFDLB]/.test(move.text));

  for (const side of [1, -1] as const) {
    const edge = (depth = 0): Token => moves[side === 1 ? moves.length - 1 - depth : depth];
    const beside = neighbour(edge(), side);
    if (beside?.kind === "lookalike") leftOut.push(beside.text);
    const [outermost, touched] = [edge(), beside && isProse(beside) ? beside.text : undefined];
    while (moves.length > 1) {
      const { text } = edge();
      const isAfter = side === 1;
      // Small letters come in rows: "r u sure".
      const word = edge() === outermost || !isOuterTurn(edge()) ? touched : undefined;
      const verdict = judge(edge(), { word, isAfter, inward: edge(1), isWhole, turns, isInCapitals });
      if (verdict === "doubtful") taken.push({ found: text, word: neighbour(edge(), side)?.text ?? "" });
      if (verdict === "move" || verdict === "doubtful") break;
      if (verdict === "left-out") leftOut.push(text);
      moves.splice(isAfter ? -1 : 0, 1);
    }
  }
  return { moves, leftOut, taken };
}

interface Setting {
  /** The word that this end of the sequence touches, and whether that comes after it. */
  readonly word: string | undefined;
  readonly isAfter: boolean;
  /** The move next to this one. */
  readonly inward: Token;
  readonly isWhole: boolean;
  /** How many outer turns the sequence has. */
  readonly turns: number;
  /** Its moves are in capitals, so that a small letter stands out. */
  readonly isInCapitals: boolean;
}

/** A move or a word for sure; or kept as `doubtful`, or `left-out`, either of which the reply mentions. */
function judge(edge: Token, setting: Setting): "move" | "word" | "doubtful" | "left-out" {
  const { word, isAfter, inward, isWhole, turns, isInCapitals } = setting;
  const { text } = edge;
  const isInSentence = word !== undefined && !BESIDE_MOVES.test(word);
  const isFull = isWhole && turns >= SCRAMBLE.usual;
  if (isMistyped(text) && !isOuterTurn(edge)) return isWhole && turns > SCRAMBLE.usual ? "left-out" : "move";
  // `R1` is a round, and `LL` the last layer.
  if (/^[A-Z]1$/.test(text)) return isWhole ? "left-out" : "move";
  if (isAbbreviation(text)) return isFull || isInSentence ? "left-out" : "move";
  const isOverlong = isWhole && word !== undefined && turns > SCRAMBLE.longest && turns < SCRAMBLE.older;
  if (text.length > 1) return isOverlong ? "doubtful" : "move";

  const isUsual = isWhole && turns === SCRAMBLE.usual && isOuterTurn(edge);
  if (isAfter && NAMED.test(word ?? "")) return isUsual ? "doubtful" : "left-out";
  if (!isOuterTurn(edge)) {
    if (isWhole) return isFull && word ? "word" : "left-out";
    if (isInCapitals && isInSentence && SHORT_FOR_A_WORD.test(text)) return "left-out";
  }
  // No scramble turns one face twice running.
  if (isWhole && word && inward.text[0] === text) return "left-out";
  return isOverlong || (isInSentence && (!isUsual || SHORT_FOR_A_WORD.test(text))) ? "doubtful" : "move";
}
