/** What a text says about one ring: its numbers, what each measures, and its direction. */

import { plainText, withoutMarkdown } from "../../core/typed-text.js";
import { anyWord, WORDS } from "../../locales/words.js";
import type { Direction, RingName } from "../model/compass.js";

const words = WORDS.compass;

/** These are unsure: left is anticlockwise only at the top of a ring, and an arrow may just stand between two numbers. */
const LEFT = `[←⬅◀↩]|<-|${words.left}`;
const RIGHT = `[→➡▶↪]|->|${words.right}`;
const SIDEWAYS = new RegExp(`${LEFT}|${RIGHT}`, "u");

/** Any word or arrow for a direction; the first capture is set for anticlockwise. */
export const DIRECTION = new RegExp(
  `(?:(${words.anticlockwise}|[↺⟲↶⤺⤻🔄]|${LEFT})|${words.clockwise}|[↻⟳↷🔃🔁]|${RIGHT})${words.directionSuffix}?`,
  "gu",
);

const AFTER_LABEL = `(?:[ :=]|${words.afterLabel})*`;
const NUMBER = "(?<sign>[+-]?) ?(?<digits>\\d+) ?";
const DOTS_UNIT = `${words.counter}?${words.dots}(?! ?[:=])|${words.dotsUnit}`;

/** A number with a label before it or a unit after it. In "hour 9 dots 3" there are not nine dots. */
const QUANTITY = new RegExp(
  `(?:(?<hourLabel>${words.hourLabel})${AFTER_LABEL}|(?<dotsLabel>${words.dots})${AFTER_LABEL})?${NUMBER}` +
    `(?:(?<hour>${words.hourUnit}|:00)|(?<!${words.hourLabel}${AFTER_LABEL} ?\\d+ ?)(?<dots>${DOTS_UNIT})|` +
    `(?<degrees>°|${words.degrees})|${words.hourOrDots})?`,
  "g",
);

/** Only one at the very end is ignored, because before a direction it could mean "not". */
const EXCLAMATION = /(?<!!)!+$/;
/** The noun may be the first number's unit or the second one's label. */
const NOUN_BETWEEN = new RegExp(`\\d ?${words.dots} ?\\d`);
const HOUR_OR_DOTS = new RegExp(words.hourOrDots, "g");
const ENDS_IN_HOUR_OR_DOTS = new RegExp(`\\d ?${words.hourOrDots}\\D*$`);
const EACH_PRESS = new RegExp(words.eachPress, "g");
const FILLER = new RegExp(`[\\s,;/:=|()[\\]_-]|\\.(?!\\d)|${words.filler}`, "g");

/** No hour on a compass is above eleven. */
const NUMBER_WORD = anyWord(Object.keys(WORDS.numbers).filter((word) => WORDS.numbers[word] <= 11));
/** One that starts with a Latin letter has to be a whole word. */
const SPELLED_NUMBER = new RegExp(`(?<![a-z])(?=[a-z])(${NUMBER_WORD})(?![a-z])|(?![a-z])${NUMBER_WORD}`, "g");
const START_OF_ELEVEN = new RegExp(`(?:1|${words.startOfEleven})$`);

export interface Quantity {
  readonly sign: string;
  readonly value: number;
  /** Which of a ring's two numbers it is, where its words say. */
  readonly role: "hour" | "dots" | undefined;
  readonly inDegrees: boolean;
}

export interface RingWords {
  readonly quantities: readonly Quantity[];
  /** Those that a word or an arrow names. */
  readonly directions: readonly Direction[];
  /** Only "left", "right" or a straight arrow names the direction. */
  readonly isSideways: boolean;
  /** A sign stands as much between two numbers as before the second: `5-2`, `5 - 2`. */
  readonly hasLooseSign: boolean;
  /** Its words don't settle which number is which, and could reverse them: `moves 3 at 1`, `3 dots 1`. */
  readonly maySwap: boolean;
  /** What is left when all that is understood has been taken out. */
  readonly unread: string;
}

export function ringWordsIn(typed: string, ring: RingName): RingWords {
  const text = withDigits(
    tidy(typed).replace(EXCLAMATION, "").replace(new RegExp(words.rings[ring]), " ").replace(EACH_PRESS, " "),
  );
  const named = [...text.matchAll(DIRECTION)];
  // Beside a named direction, a hyphen that touches both numbers only separates them: 5-2-cw.
  const rest = named.length > 0 ? text.replace(DIRECTION, " ").replace(/(?<=[^\s/,;:(])-| - /g, " ") : text;
  const quantities = [...rest.matchAll(QUANTITY)].map(toQuantity);
  const hasRole = (role: Quantity["role"]): boolean => quantities.some((quantity) => quantity.role === role);
  const hintsAtOrder = ENDS_IN_HOUR_OR_DOTS.test(rest) || /\p{L}.*\d/u.test(rest.replace(HOUR_OR_DOTS, ""));
  return {
    quantities,
    directions: named.map((match) => (match[1] ? "ccw" : "cw")),
    isSideways: named.length > 0 && named.every(([word]) => SIDEWAYS.test(word)),
    hasLooseSign: named.length === 0 && /[^\s/,;:(][+-]|[+-] /.test(text),
    maySwap: !hasRole("hour") && (hasRole("dots") ? NOUN_BETWEEN.test(rest) : hintsAtOrder),
    unread: rest.replace(QUANTITY, " ").replace(FILLER, ""),
  };
}

/** Numerals that are written without spaces get one, so that two of them stay two numbers. */
function withDigits(text: string): string {
  return text.replace(SPELLED_NUMBER, (word, isWholeWord) => `${isWholeWord ? "" : " "}${WORDS.numbers[word]}`);
}

/** Whether a half-typed ring ends in what may become an eleven. */
export function mayStartEleven(typed: string): boolean {
  return START_OF_ELEVEN.test(tidy(typed));
}

function toQuantity({ groups = {} }: RegExpMatchArray): Quantity {
  const { hourLabel, dotsLabel, sign, digits, hour, dots, degrees } = groups;
  const role = hour ? "hour" : dots ? "dots" : hourLabel ? "hour" : dotsLabel ? "dots" : undefined;
  return { sign, value: Number(digits), role, inDegrees: Boolean(degrees) };
}

/** Several times the wordiest compass. Longer text never reaches a pattern, which bounds the time that matching takes. */
const LONGEST_TEXT = 1000;

/** What was typed, in plain lower case with single spaces. Empty, which no reader takes, when it is far too long. */
export function tidy(typed: string): string {
  const text = typed.replace(/\s{2,}/g, (gap) => (/[\n\r]/.test(gap) ? "\n" : " "));
  return text.length > LONGEST_TEXT ? "" : withoutMarkdown(plainText(text)).toLowerCase().trim();
}
