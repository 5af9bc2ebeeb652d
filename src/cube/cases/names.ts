/** The names that people give the cases, however they spell them. */

import { distinctBy, lazy } from "../../core/collections.js";
import { plainText } from "../../core/typed-text.js";
import { shapeOf } from "../algorithms/sheets.js";
import { allCases, type Case } from "./case.js";

/** Nicknames, in every language. One that several cases have is ambiguous. */
const NICKNAMES: Partial<Record<string, string>> = {
  "OLL 21": "OLL H, double sune, 双小鱼",
  "OLL 22": "Pi, OLL Pi, bruno",
  "OLL 23": "headlights, OLL U, superman, 车灯",
  "OLL 24": "chameleon, OLL T, hammerhead",
  "OLL 25": "bowtie, OLL L",
  // Tutorials disagree about which is the first.
  "OLL 26": "antisune, AS, OLL antisune, 反小鱼, 小鱼1, 小鱼2, 小鱼一, 小鱼二",
  "OLL 27": "sune, OLL sune, 小鱼, 正小鱼, 小鱼1, 小鱼2, 小鱼一, 小鱼二",
  "Aa perm": "三角换",
  "Ab perm": "三角换",
  "E perm": "四角换",
  "H perm": "对棱换",
  "Ja perm": "L perm",
  "Ua perm": "三棱换",
  "Ub perm": "三棱换",
  "Z perm": "邻棱换",
  Dot: "点",
  "L shape": "angle, 拐角, 小拐弯",
  Line: "bar, 一字",
  "Adjacent corner swap": "adjacent, adjacent swap, 邻角换",
  "Diagonal corner swap": "diagonal, diagonal swap, 对角换",
  "OLL parity": "parity, flipped edge, edge flip, OLL 特殊情况, O特, 单棱翻, 翻棱, 特殊情况",
  "PLL parity": "parity, PLL 特殊情况, P特, 特殊情况",
};

/** Names that mean these only where the size rules out their usual case. */
const SECOND_NAMES: Partial<Record<string, string>> = {
  "CLL adjacent swap": "adjacent, adjacent swap, adjacent corner swap, T perm, J perm, A perm, 邻角换",
  "CLL diagonal swap": "diagonal, diagonal swap, diagonal corner swap, Y perm, 对角换",
  "PLL parity": "对棱换",
};

/** Every character of the names and sizes that has a traditional form. */
const SIMPLIFIED: Record<string, string> = {
  魚: "鱼",
  換: "换",
  對: "对",
  鄰: "邻",
  點: "点",
  稜: "棱",
  單: "单",
  階: "阶",
  雙: "双",
  車: "车",
  燈: "灯",
  彎: "弯",
  況: "况",
};
const SIZE = /([2-7])[x×]\1(?:[x×]\1)?|([二三四五六七])阶(?:魔方)?/;
const FILLER = /\b(?:the|case|alg|algorithm|no|number)\b|公式|魔方/g;
/** Suggested before anything is typed. */
const FAVOURITES = /perm|parity|OLL 2[67]/;
/** No name is nearly as long. */
const LONGEST_NAME = 100;

/** Without case, spaces, marks and words that add nothing, and with any size apart. */
function spellingOf(typed: string): { key: string; size: number | undefined } {
  const text = plainText(typed.slice(0, LONGEST_NAME))
    .toLowerCase()
    .replace(/\p{Script=Han}/gu, (character) => SIMPLIFIED[character] ?? character);
  const [, digit, numeral] = SIZE.exec(text) ?? [];
  const key = text
    .replace(SIZE, " ")
    .replace(FILLER, " ")
    .replace(/permutation/, "perm")
    .replace(/(?<!\d)0+(?=\d)|[^\p{L}\p{N}']/gu, "");
  return { key, size: digit ? Number(digit) : numeral ? "二三四五六七".indexOf(numeral) + 2 : undefined };
}

/** A case's names, from its own to those that it shares with many. */
function namesOf({ name, set }: Case): string[][] {
  const [nicknames, second] = [NICKNAMES, SECOND_NAMES].map((table) => table[name]?.split(", ") ?? []);
  const [word, family, number] = name.split(" ");
  if (set === "oll") {
    const shape = shapeOf(name);
    return [[name, family, `${family} OLL`, ...nicknames], ["OLL", `${shape} shape`, `OLL ${shape}`], [`${shape}`]];
  }
  if (set === "pll") {
    const forms = (letters: string): string[] =>
      ["#", "# perm", "PLL #", "# PLL", "PLL # perm"].map((form) => form.replace("#", letters));
    return [[...forms(word), ...forms(word[0]), ...nicknames], ["PLL"]];
  }
  if (set === "cll" && /\d/.test(number)) {
    const families = [family, ...({ AS: ["antisune", "反小鱼"], Sune: ["S", "小鱼"] }[family] ?? [])];
    const numbered = families.map((each) => `${each} ${number}`);
    return [[...numbered, ...families].map((each) => `CLL ${each}`), [...numbered, ...families, "CLL"]];
  }
  return [[name, ...nicknames], second];
}

interface Entry {
  readonly key: string;
  /** Lower for a name that is more its case's own. */
  readonly rank: number;
  readonly case: Case;
}

const entries = lazy((): Entry[] =>
  allCases()
    .flatMap((known) =>
      namesOf(known).flatMap((names, rank) => names.map((name) => ({ key: spellingOf(name).key, rank, case: known }))),
    )
    .sort((a, b) => a.rank - b.rank),
);

const casesOf = (found: readonly Entry[]): Case[] =>
  distinctBy(
    found.map((entry) => entry.case),
    ({ name }) => name,
  );

/** Whether a cube of some size can show a case. */
export function suits({ size: own }: Case, size: number): boolean {
  return own === 3 ? size >= 3 : own === 4 ? size === 4 || size === 6 : size === own;
}

/** The cases that a name may mean, and any size that it gives. Only those that suit the size, where any does. */
export function casesCalled(typed: string, givenSize?: number): { cases: Case[]; size: number | undefined } {
  const { key, size = givenSize } = spellingOf(typed);
  // A suggestion's label has a remark in brackets, and may be sent in place of its value.
  const keys = [key, spellingOf(typed.slice(0, LONGEST_NAME).replace(/[(（].*/s, "")).key];
  const named =
    keys.map((each) => entries().filter((entry) => entry.key === each)).find(({ length }) => length > 0) ?? [];
  const suiting = named.filter((entry) => size === undefined || suits(entry.case, size));
  const found = suiting.length > 0 ? suiting : named;
  return { cases: casesOf(found.filter(({ rank }) => rank === found[0].rank)), size };
}

/** The cases whose names are, begin with, or hold what has been typed so far, in that order. */
export function casesLike(typed: string): Case[] {
  const { key, size } = spellingOf(typed);
  const suiting = entries().filter((entry) => size === undefined || suits(entry.case, size));
  if (!key) return casesOf([...suiting.filter((entry) => FAVOURITES.test(entry.case.name)), ...suiting]);
  return casesOf([
    ...suiting.filter((entry) => entry.key === key),
    ...suiting.filter((entry) => entry.key.startsWith(key)),
    ...suiting.filter((entry) => entry.key.includes(key)),
  ]);
}

/** For a name that is unknown: the cases that its longest known beginning leads to. A wrong number leads nowhere. */
export function casesNear(typed: string): Case[] {
  const { key } = spellingOf(typed);
  for (let length = key.length; length > 1 && length >= key.length - 3; length--) {
    const found = casesOf(entries().filter((entry) => entry.key.startsWith(key.slice(0, length))));
    if (found.length > 0) return /^(?:oll)?\d+$/.test(key) ? [] : found;
  }
  return [];
}
