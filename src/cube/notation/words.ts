/** Tells moves from the words of a sentence, many of which are made of move letters too: "red", "RULED". */

const MOVE = /^(?:(?:\d-)?\d?(?:[URFDLB][wW]?|[urfdlb]w?)|[xyzXYZMES]|[mes](?=['\d]))(?:\d?['`]?|'\d|i)$/;
/** Four capitals or more; or with an amount, and a capital or another amount. */
const UNSPACED =
  /^(?=[URFDLB]{4,}$|[^'\d]*['\d](?:.*['\d]|(?<=[A-Z].*)|.*[A-Z]))(?:[URFDLBMESurfdlb]w?\d?'?|[xyz]\d?'?(?=[A-Z])){2,}$/;
/** Cubers' names for steps, such as the first two layers. */
export const STEP_NAME = /^(?:F2[LB]|L\dE|LSE|ELL|LSLL|ZBL[LS]|M?BLD)$/;
const AMOUNT = /^(?:[x×]?\d{1,3})?'?$/;
const PUNCTUATION = /[()[\]{},:^*×.]+/;

/** How many moves a word holds, counting unspaced ones as two: 0 for brackets and amounts, undefined for other text. */
export function movesInWord(word: string): number | undefined {
  let count = 0;
  for (const part of word.split(PUNCTUATION)) {
    if (STEP_NAME.test(part)) return undefined;
    if (MOVE.test(part)) count += 1;
    else if (UNSPACED.test(part)) count += 2;
    else if (!AMOUNT.test(part)) return undefined;
  }
  return count;
}
