/** The words for a ring, in English and both ways of writing Chinese, and what a text says with them. */

import type { Direction, RingName } from "../model/compass.js";
import { tidy } from "./tidy.js";

const anyOf = (...patterns: RegExp[]): string => `(?:${patterns.map(({ source }) => source).join("|")})`;

/** Left is anticlockwise only at the top of a ring, and an arrow may just stand between two numbers. */
const LEFT = /[←⬅◀↩左]|<-|\bleft\b/u;
const RIGHT = /[→➡▶↪右]|->|\bright\b/u;
const ANTICLOCKWISE = anyOf(
  /(?:counter|anti)[- ]?(?:clock[- ]?wise|cw)|\b(?:counter|anti)\b|ccw|acw/,
  /[逆反](?:[时時][针針钟鐘]?|[钟鐘])?|[↺⟲↶⤺⤻🔄]/u,
  LEFT,
);
const CLOCKWISE = anyOf(/clock[- ]?wise|cw|[顺順](?:[时時][针針钟鐘]?|[钟鐘])?|正(?=[转轉向])|[↻⟳↷🔃🔁]/u, RIGHT);
const SIDEWAYS = new RegExp(anyOf(LEFT, RIGHT), "u");

/** Any word or arrow for a direction; the first capture is set for anticlockwise. */
export const DIRECTION = new RegExp(`(?:(${ANTICLOCKWISE})|${CLOCKWISE})(?:的?方?向| direction)?`, "gu");

const NAMES: Record<RingName, RegExp> = {
  inner: /(?:inner(?:most)?|inside)(?: ring)?|最?[内內里裡裏][圈环環层層]?/,
  middle: /(?:middle|\bmid\b)(?: ring)?|中[间間]?[圈环環层層]?/,
  outer: /(?:outer(?:most)?|outside)(?: ring)?|最?外[圈环環层層]?/,
};

const DOTS_NOUN = anyOf(
  /(?:lit |bright |yellow )?(?:dot|step|pip|light|tick|click)s?|notch(?:es)?|lit\b/,
  /[亮圆圓光黄黃][点點球][数數]?|[点點格步][数數]/,
);
const HOUR_UNIT = anyOf(/o ?'? ?clock(?: position)?|:00|h\b/, /[点點](?:[钟鐘整]|的?(?:方向|位置)| 位置 )+|[时時]/);
const DOTS_UNIT = `[个個颗顆盏盞]?(?:${DOTS_NOUN}(?! ?[:=])|[格步灯燈球])|[个個颗顆盏盞][点點]?|[点點]亮(?![点點]| ?\\d)`;
const DEGREES = anyOf(/°|deg(?:rees?)?|度/);
/** By itself this means both "o'clock" and "dot". */
const EITHER_UNIT = "[点點](?![数數])";

const HOUR_LABEL = anyOf(/\b(?:hour|pointer|position|pos)\b|指[针針]|天[轴軸]|[钟鐘][点點]|位置/);
const AFTER_LABEL = "(?:[ :=为為是在有]|指向|\\b(?:is|at)\\b)*";
const NUMBER = "(?<sign>[+-]?) ?(?<digits>\\d+) ?";

/** A number with a label before it or a unit after it. In "hour 9 dots 3" there are not nine dots. */
const QUANTITY = new RegExp(
  `(?:(?<hourLabel>${HOUR_LABEL})${AFTER_LABEL}|(?<dotsLabel>${DOTS_NOUN})${AFTER_LABEL})?${NUMBER}` +
    `(?:(?<hour>${HOUR_UNIT})|(?<!${HOUR_LABEL}${AFTER_LABEL} ?\\d+ ?)(?<dots>${DOTS_UNIT})|` +
    `(?<degrees>${DEGREES})|${EITHER_UNIT})?`,
  "g",
);

/** Before a direction, it could mean "not". */
const EXCLAMATION = /(?<!!)!+$/;
/** The noun may be the first number's unit or the second one's label. */
const NOUN_BETWEEN = new RegExp(`\\d ?${DOTS_NOUN} ?\\d`);

const EACH_PRESS = /\b(?:one|each|every|per|a) (?:press|time|turn)\b|每?[按转轉]?一[次下]|每[按转轉]?[次下]/g;
const FILLER = new RegExp(
  anyOf(
    /[\s,;/:=|()[\]_-]|\.(?!\d)/,
    /\b(?:the|its?|is|are|has|at|to|by|in|and|with|ring|lit|pointer|position|direction|dir|rotation)\b/,
    /\b(?:(?:point|turn|spin|rotate|move)s?|goes|(?:point|turn|spinn|rotat|mov|go)ing)\b/,
    /[旋转轉移][转轉动動]?|方向|指[针針向]?|天[轴軸]|位[置于於]|[点點]?亮[着著了起]?|[的在为為是有向往朝沿走处處]/,
  ),
  "g",
);

const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven".split(" ");
const CHINESE_NUMBERS = ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一"];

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
  /** Its words don't settle which number is which, and could reverse them: `1 3点`, `moves 3 at 1`, `3 dots 1`. */
  readonly maySwap: boolean;
  /** What is left when all that is understood has been taken out. */
  readonly unread: string;
}

export function ringWordsIn(typed: string, ring: RingName): RingWords {
  const text = withDigits(tidy(typed).replace(EXCLAMATION, "").replace(NAMES[ring], " ").replace(EACH_PRESS, " "));
  const named = [...text.matchAll(DIRECTION)];
  // Beside a named direction, a hyphen that touches both numbers only separates them: 5-2-cw.
  const rest = named.length > 0 ? text.replace(DIRECTION, " ").replace(/(?<=[^\s/,;:(])-| - /g, " ") : text;
  const quantities = [...rest.matchAll(QUANTITY)].map(toQuantity);
  const hasRole = (role: Quantity["role"]): boolean => quantities.some((quantity) => quantity.role === role);
  const hintsAtOrder = /\d ?[点點]\D*$/.test(rest) || /\p{L}.*\d/u.test(rest.replace(/[点點]/g, ""));
  return {
    quantities,
    directions: named.map((match) => (match[1] ? "ccw" : "cw")),
    isSideways: named.length > 0 && named.every(([word]) => SIDEWAYS.test(word)),
    hasLooseSign: named.length === 0 && /[^\s/,;:(][+-]|[+-] /.test(text),
    maySwap: !hasRole("hour") && (hasRole("dots") ? NOUN_BETWEEN.test(rest) : hintsAtOrder),
    unread: rest.replace(QUANTITY, " ").replace(FILLER, ""),
  };
}

function withDigits(text: string): string {
  return text
    .replace(/[a-z]+/g, (word) => String(NUMBER_WORDS.indexOf(word) + 1 || word))
    .replace(/[两兩]/g, "二")
    .replace(/十一|[一二三四五六七八九十]/g, (numeral) => ` ${CHINESE_NUMBERS.indexOf(numeral) + 1}`);
}

function toQuantity({ groups = {} }: RegExpMatchArray): Quantity {
  const { hourLabel, dotsLabel, sign, digits, hour, dots, degrees } = groups;
  const role = hour ? "hour" : dots ? "dots" : hourLabel ? "hour" : dotsLabel ? "dots" : undefined;
  return { sign, value: Number(digits), role, inDegrees: Boolean(degrees) };
}
