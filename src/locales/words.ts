/** The words that readers know: those of all languages together, since people mix them whatever their locale. */

import { words as en } from "./en/words.js";
import type { Differences } from "./fallback.js";
import { words as zh } from "./zh/words.js";

/** This list is apart from that of the sentences, which import the readers. A language with no words is not in it. */
export const WORD_LISTS: readonly Differences<typeof en>[] = [en, zh];

/** Each pattern has become the source of one group, to be put into a reader's own pattern. */
type Merged<Words> = Words extends RegExp ? string : { readonly [Key in keyof Words]: Merged<Words[Key]> };

/** Patterns become alternatives, lists are joined, and tables are merged entry by entry. */
function merged(entries: readonly unknown[]): unknown {
  const [first] = entries;
  if (first instanceof RegExp) return `(?:${(entries as RegExp[]).map(({ source }) => source).join("|")})`;
  if (Array.isArray(first)) return entries.flat();
  if (typeof first !== "object") return first;
  const tables = entries as Record<string, unknown>[];
  const keys = new Set(tables.flatMap(Object.keys));
  return Object.fromEntries(
    [...keys].map((key) => [key, merged(tables.flatMap((table) => (key in table ? [table[key]] : [])))]),
  );
}

export const WORDS = merged(WORD_LISTS) as Merged<typeof en>;

/** A pattern for any of some plain words. The longest come first, so that none is cut short. */
export function anyWord(words: readonly string[]): string {
  return `(?:${words.toSorted((a, b) => b.length - a.length).join("|")})`;
}
