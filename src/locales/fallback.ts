/** Choosing a language by its full tag, and filling in what a regional one leaves out. */

import type { Language } from "../core/language.js";

export const DEFAULT_LANGUAGE = "en";

/** Any of a language's sentences. A function or a list, such as a name with its description, is given whole. */
export type Differences<Text> = Text extends string | readonly unknown[] | ((...facts: never) => unknown)
  ? Text
  : { readonly [Key in keyof Text]?: Differences<Text[Key]> };

/** A tag with a hyphen may leave sentences to its parent. Any other must have them all. */
type Folders<Text, Tag extends string> = { readonly [DEFAULT_LANGUAGE]: Text } & {
  readonly [Each in Tag]: NoInfer<Each extends `${string}-${string}` ? Differences<Text> : Text>;
};

/** The languages that suit a locale, best first: for `zh-Hant-TW`, those of `zh-Hant-TW`, `zh-TW`, `zh-Hant`, `zh`, `en`. */
function fallbacks(languages: readonly Language[], locale: string): Language[] {
  const [, language, script = "", region = ""] =
    /^([a-z]+)(-[a-z]{4}\b)?(-(?:[a-z]{2}|\d{3})\b)?/.exec(locale.toLowerCase().replaceAll("_", "-")) ?? [];
  const tags = new Set([language + script + region, language + region, language + script, language, DEFAULT_LANGUAGE]);
  return [...tags].flatMap((tag) => languages.filter((each) => each.toLowerCase() === tag));
}

export function choose(languages: readonly Language[], locale: unknown): Language {
  return typeof locale === "string" ? fallbacks(languages, locale)[0] : DEFAULT_LANGUAGE;
}

/** Each language's whole text. A regional one takes each sentence that it lacks from the next language that suits it. */
export function withFallbacks<Text, Tag extends string>(folders: Folders<Text, Tag>): Record<Language, Text> {
  const languages = Object.keys(folders);
  const textOf = (language: Language): unknown =>
    fallbacks(languages, language)
      .map((each): unknown => folders[each as Tag])
      .reduceRight(overlay);
  return Object.fromEntries(languages.map((language) => [language, textOf(language) as Text]));
}

function overlay(parent: unknown, own: unknown): unknown {
  if (!isTable(parent) || !isTable(own)) return own ?? parent;
  return Object.fromEntries(Object.keys({ ...parent, ...own }).map((key) => [key, overlay(parent[key], own[key])]));
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
