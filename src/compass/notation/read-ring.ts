import { TurnwiseError } from "../../core/problem.js";
import { plainText, withoutMarkdown } from "../../core/typed-text.js";
import { SIXTH } from "../model/compass.js";
import { type Direction, DOTS, HOURS, type Hour, type Ring, type RingName } from "../model/terms.js";

export type RingReason = "unreadable" | "hour" | "dots" | "angle" | "step" | "no-direction" | "two-directions";

const ANTICLOCKWISE = /(?:counter|anti)[- ]?clock[- ]?wise|ccw|acw|[逆反](?:[时時][针針])?|[↺⟲↶⤺←⬅◀🔄↩]|<-/u;
const CLOCKWISE = /clock[- ]?wise|cw|[顺順](?:[时時][针針])?|[↻⟳↷⤻→➡▶🔃🔁↪]|->/u;

/** Any word or arrow for a direction; the first capture is set for anticlockwise. */
export const DIRECTION = new RegExp(`(${ANTICLOCKWISE.source})|${CLOCKWISE.source}`, "gu");

const HOUR_UNIT = /o ?'? ?clock|:00|h\b|[点點](?:[钟鐘]|[钟鐘]?方向)|[时時]/;
/** By itself this means both "o'clock" and "dot", so it says nothing. */
const EITHER_UNIT = /[点點]/;
const NAMES: Record<RingName, RegExp> = {
  inner: /inner|[内內][圈环環]?/,
  middle: /middle|中[圈环環]?/,
  outer: /outer|外[圈环環]?/,
};
const DOTS_UNIT = /(?:lit )?dots?|steps?|[个個颗顆]?[亮圆圓光][点點]|[个個颗顆][点點]?|格/;
const DEGREES = /°|deg(?:rees?)?|度/;
const NUMBER = new RegExp(
  `([+-]?) ?(\\d+) ?(?:(${HOUR_UNIT.source})|(${DOTS_UNIT.source})|(${DEGREES.source})|${EITHER_UNIT.source})?`,
  "g",
);
const FILLER = /[\s,;/:|()[\]_-]|\.(?!\d)|\b(?:at|and|with|ring)\b|旋?[转轉][动動]?/g;
const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven".split(" ");
const CHINESE_NUMBERS = ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一"];

interface Quantity {
  readonly sign: string;
  readonly value: number;
  readonly unit: "hour" | "dots" | "degrees" | undefined;
}

/** Reads one ring: where its pointer is, how far a press moves it, and which way. */
export function readRing(typed: string, ring: RingName): Ring {
  const refuse = (reason: RingReason): never => {
    throw new TurnwiseError({ code: "bad-ring", ring, reason, found: typed });
  };
  const text = withDigits(withoutMarkdown(plainText(typed)).toLowerCase().replace(NAMES[ring], " "));
  const named = [...text.matchAll(DIRECTION)].map((match): Direction => (match[1] ? "ccw" : "cw"));
  // Beside a named direction, a hyphen that touches both numbers only separates them: 5-2-cw.
  const rest = named.length > 0 ? text.replace(DIRECTION, " ").replace(/(?<=[^\s/,;:(])-| - /g, " ") : text;
  const quantities = [...rest.matchAll(NUMBER)].map(toQuantity);
  if (quantities.length !== 2 || rest.replace(NUMBER, "").replace(FILLER, "") !== "") refuse("unreadable");

  const [first, second] = quantities;
  const [place, step] = first.unit === "dots" || second.unit === "hour" ? [second, first] : [first, second];
  if (place.unit === "dots" || step.unit === "hour") refuse("unreadable");
  const stepInDegrees = step.unit === "degrees" || step.value >= SIXTH;
  const placeInDegrees = place.unit === "degrees" || place.value >= SIXTH || (place.value === 0 && stepInDegrees);

  const position = place.sign === "-" ? -place.value : place.value;
  const hour = placeInDegrees
    ? (hourAtAngle(position) ?? refuse("angle"))
    : (HOURS.find((other) => other === position) ?? refuse("hour"));
  const dots =
    DOTS.find((count) => count * (stepInDegrees ? SIXTH : 1) === step.value) ?? refuse(stepInDegrees ? "step" : "dots");
  const directions = new Set<Direction>(step.sign ? [...named, step.sign === "+" ? "cw" : "ccw"] : named);
  if (directions.size !== 1) refuse(directions.size === 0 ? "no-direction" : "two-directions");
  return { hour, dots, direction: [...directions][0] };
}

/** CompassCal's angles start at 3 o'clock and grow anticlockwise. */
export function hourAtAngle(degrees: number): Hour | undefined {
  return Math.abs(degrees) <= 360 ? HOURS.find((hour) => (hour * 30 + degrees - 90) % 360 === 0) : undefined;
}

function withDigits(text: string): string {
  return text
    .replace(/[a-z]+/g, (word) => String(NUMBER_WORDS.indexOf(word) + 1 || word))
    .replace(/[两兩]/g, "二")
    .replace(/十一|[一二三四五六七八九十]/g, (numeral) => ` ${CHINESE_NUMBERS.indexOf(numeral) + 1}`);
}

function toQuantity([, sign, digits, hour, dots, degrees]: RegExpMatchArray): Quantity {
  return { sign, value: Number(digits), unit: hour ? "hour" : dots ? "dots" : degrees ? "degrees" : undefined };
}
