/** Legal notation whose writer may have meant something other than what `expand` makes of it. */

import { formatMoves, isFace, moveOf } from "../model/move.js";
import type { Choice } from "../model/questions.js";
import { type Fork, isVouchedFor, misplacedSpace, respelling, type Way } from "./forks.js";
import type { Algorithm } from "./parse.js";
import type { WrittenMove } from "./tokens.js";

/** A solution may show what its solver's fingers did, such as `U3`. In any other text that is likelier a typo. */
export function doubtsAbout(algorithm: Algorithm, size: number | undefined, isSolution: boolean): Fork[] {
  const { text, written, distinct, located, forks } = algorithm;
  // On a big cube `expand` refuses such a digit and suggests where the space goes, so there is nothing to ask.
  if (algorithm.ambiguity && (size ?? 3) > 3) return [];
  if (forks.length > 0) return [...forks];
  if (size !== 2 && distinct.some(({ bareLowerCase }) => bareLowerCase) && isAllLowerCase(written)) {
    const ways = [lowerCaseAs("faces", algorithm), { ...lowerCaseAs("wide", algorithm), isLiteral: true }];
    return [{ doubt: { kind: "lower-case" }, at: written[0].at, ways }];
  }
  // An amount of 3 is normal in a solution, which lines or `2'` also give away, and from programs that write no primes.
  const largestAmount = isSolution || !text.includes("'") || /\n|[23]'/.test(text) ? 3 : 2;
  const isOdd = ({ turns }: WrittenMove): boolean => Math.abs(turns) > largestAmount;
  const isNumbered = ({ at, end }: WrittenMove): boolean => /^[23][URFDLB]$/.test(text.slice(at, end));
  // `2R` is also a beginner's `R2`, but not beside moves that only a big cube has.
  const mayBeAmount = (size ?? 3) <= 3 && distinct.every((move) => isNumbered(move) || move.to === 1);
  const isDoubtful = (move: WrittenMove): boolean => isOdd(move) || (mayBeAmount && isNumbered(move));
  if (!distinct.some(isDoubtful)) return [];
  return located()
    .filter((move) => isDoubtful(move) && !isVouchedFor(text, move.at, move.end))
    .map((move) => (isOdd(move) ? oddAmount(text, move) : numberedLayer(text, move)));
}

function isAllLowerCase(moves: readonly WrittenMove[]): boolean {
  const lower = moves.filter(({ bareLowerCase }) => bareLowerCase);
  // A phone capitalises the first letter by itself.
  const isCapital = ({ bareLowerCase, letter }: WrittenMove, index: number): boolean =>
    !bareLowerCase && (index > 0 || moves[0].to > 1) && (isFace(letter) || "MES".includes(letter));
  return lower.length > 1 && !moves.some(isCapital);
}

/** The way in which every lone lower-case letter turns a face, two layers, or the inner one of those. */
export function lowerCaseAs(as: Extract<Choice, { kind: "lower-case" }>["as"], { text, located }: Algorithm): Way {
  const edits = located()
    .filter(({ bareLowerCase }) => bareLowerCase)
    .map(({ at, letter }) => {
      const inner = `${/[\w']/.test(text.charAt(at - 1)) ? " " : ""}2${letter}`;
      return { at, end: at + 1, text: { faces: letter, wide: `${letter}w`, inner }[as] };
    });
  return { choice: { kind: "lower-case", as }, edits };
}

function oddAmount(text: string, { letter, from, to, turns, at, end }: WrittenMove): Fork {
  const found = text.slice(at, end);
  const literal = moveOf(letter, turns, from, to);
  const others = [2, 3, 1].filter((amount) => amount !== literal.turns).slice(0, 2);
  const [likeliest, next] = others.map((amount) => respelling(found, at, moveOf(letter, amount, from, to).name));
  const asTyped = { ...respelling(found, at, formatMoves(literal.turns ? [literal] : [])), isLiteral: true };
  // Two digits are likelier to be two keys struck at once than a real amount.
  const ways = Math.abs(turns) > 9 && literal.turns !== 2 ? [likeliest, asTyped, next] : [asTyped, likeliest, next];
  return { doubt: { kind: "typo", found }, at, ways };
}

function numberedLayer(text: string, { letter, from, at, end }: WrittenMove): Fork {
  const found = text.slice(at, end);
  const previous = /(?<![\w'])[URFDLB](?= $)/.exec(text.slice(Math.max(at - 3, 0), at))?.[0];
  const moved = previous ? misplacedSpace(previous, found, at) : [];
  const asTyped: Way = {
    choice: { kind: "as-typed", found, turns: "slice" },
    edits: [{ at, end, text: `(${found})` }],
    isLiteral: true,
  };
  return {
    doubt: { kind: "typo", found },
    at,
    ways: [respelling(found, at, moveOf(letter, from).name), ...moved, asTyped],
  };
}
