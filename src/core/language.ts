export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Something that is put differently in each language. */
export type Worded<Words = string> = (language: Language) => Words;

/** A name and a description, as Discord shows them in its command picker. */
export type Label = readonly [name: string, description: string];

/** A part's sentences. Every language must have every one of them. */
export function translated<Words>(words: Readonly<Record<Language, Words>>): Worded<Words> {
  return (language) => words[language];
}

/** The language of a locale such as `zh-TW` or `zh_CN.UTF-8`; English where there is none. */
export function languageOf(locale: unknown): Language {
  if (typeof locale !== "string") return "en";
  const [name] = locale.toLowerCase().split(/[-_.]/);
  return LANGUAGES.find((language) => language === name) ?? "en";
}
