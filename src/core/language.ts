/** The name of a folder in `src/locales`, such as `zh` or `zh-TW`. `languageOf` chooses one for any locale. */
export type Language = string;

/** Something that is put differently in each language. */
export type Worded<Words = string> = (language: Language) => Words;

/** A name and a description, as Discord shows them in its command picker. */
export type Label = readonly [name: string, description: string];
