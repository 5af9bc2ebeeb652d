/** The names that people give the cases, however they spell them. */

import { lazy } from "../../core/collections.js";
import { plainText } from "../../core/typed-text.js";
import { anyWord, WORDS } from "../../locales/words.js";
import { shapeOf } from "../algorithms/sheets.js";
import { allCases, type Case } from "./case.js";

const { numerals, unit } = WORDS.size;
const USUAL_FORMS = new Map(WORDS.cases.variants.map(([variant, usual]) => [variant, usual]));
const SIZE = new RegExp(`([2-7])[x×]\\1(?:[x×]\\1)?|(${anyWord(Object.keys(numerals))})${unit}`);
const FILLER = new RegExp(WORDS.cases.filler, "g");
/** Suggested before anything is typed. */
const FAVOURITES = /perm|parity|OLL 2[67]/;
/** No name is nearly as long. */
const LONGEST_NAME = 100;

/** Without case, spaces, marks and words that add nothing, and with any size apart. */
function spellingOf(typed: string): { key: string; size: number | undefined } {
  const text = plainText(typed.slice(0, LONGEST_NAME))
    .toLowerCase()
    .replace(/\P{ASCII}/gu, (character) => USUAL_FORMS.get(character) ?? character);
  const [, digit, numeral] = SIZE.exec(text) ?? [];
  const key = text
    .replace(SIZE, " ")
    .replace(FILLER, " ")
    .replace(/permutation/, "perm")
    .replace(/(?<!\d)0+(?=\d)|[^\p{L}\p{N}']/gu, "");
  return { key, size: digit ? Number(digit) : numeral ? numerals[numeral] : undefined };
}

/** A case's names, from its own to those that it shares with many. */
function namesOf({ name, set }: Case): (readonly string[])[] {
  const [nicknames, second] = [WORDS.cases.nicknames, WORDS.cases.secondNames].map((table) => table[name] ?? []);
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
    const families = [family, ...(WORDS.cases.cllFamilies[family] ?? [])];
    const numbered = families.map((each) => `${each} ${number}`);
    return [[...numbered, ...families].map((each) => `CLL ${each}`), [...numbered, ...families, "CLL"]];
  }
  return [[name, ...nicknames], second];
}

interface Entry {
  readonly key: string;
  /** 0 for a case's own names, and higher for those that it shares with its family. */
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

const casesOf = (found: readonly Entry[]): Case[] => [...new Set(found.map((entry) => entry.case))];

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
