/** The ends of a sequence, where a letter may be a move or a word: "u will love it", "U perm". */

import { countOf, isOuterTurn, isScramble, SCRAMBLE } from "./runs.js";
import { isMistyped, type Token } from "./tokens.js";

/** What cubers name after a letter. */
const NAMED =
  /^(?:perms?|faces?|layers?|sides?|slices?|moves?|turns?|cross|axis|cent(?:re|er)s?|case|shape|rotations?)$/i;
/** What stands beside moves, and hardly ever beside a letter that is a word. */
const BESIDE_MOVES = /^(?:scramble|is|was|this|try|solve|on|with|got|did|do|and|then|for|please|pls|thanks)$/i;

export interface Trimmed {
  readonly moves: readonly Token[];
  /** What could have been moves, but was taken for the sentence's. */
  readonly leftOut: readonly string[];
  /** Letters that were taken for moves although they touch a word, each with that word. */
  readonly taken: readonly string[];
}

/** `neighbour` gives the token before (-1) or after (1) another. */
export function trimmed(run: readonly Token[], neighbour: (token: Token, side: -1 | 1) => Token | undefined): Trimmed {
  const moves = [...run];
  const [leftOut, taken]: string[][] = [[], []];
  const isWhole = isScramble(run);
  // Among capitals, a letter of another kind stands out. So does anything odd after a scramble's full length.
  const inner = run.slice(run.findIndex(isOuterTurn), run.findLastIndex(isOuterTurn) + 1);
  const isInCapitals = inner.length > 0 && inner.every((move) => isOuterTurn(move) || isMistyped(move.text));

  for (const side of [1, -1] as const) {
    const edge = (depth = 0): Token => moves[side === 1 ? moves.length - 1 - depth : depth];
    const beside = (): Token | undefined => neighbour(edge(), side);
    const isProse = (): boolean => beside()?.kind === "word" && /^[a-z]/i.test(beside()?.text ?? "");
    const touchesWord = isProse();
    const drop = (): string => (side === 1 ? moves.pop() : moves.shift())?.text ?? "";
    if (beside()?.kind === "lookalike") leftOut.push(beside()?.text ?? "");

    while (moves.length > 1) {
      const { text } = edge();
      const word = beside()?.text ?? "";
      const isLetter = text.length === 1;
      if (isLetter && side === 1 && NAMED.test(word)) leftOut.push(`${drop()} ${word}`);
      else if (
        isLetter &&
        !isOuterTurn(edge()) &&
        isInCapitals &&
        (isWhole || (touchesWord && !BESIDE_MOVES.test(word)))
      ) {
        const dropped = drop();
        // No scramble has such a move, so nothing is in doubt.
        if (!(isWhole && touchesWord)) leftOut.push(dropped);
      } else if (isMistyped(text) && countOf(moves) > SCRAMBLE.usual) leftOut.push(drop());
      else if (isLetter && isWhole && touchesWord && edge(1).text[0] === text) leftOut.push(drop());
      else {
        if (isLetter && isProse() && !BESIDE_MOVES.test(word))
          taken.push(side === 1 ? `${text} ${word}` : `${word} ${text}`);
        break;
      }
    }
  }
  return { moves, leftOut, taken };
}
