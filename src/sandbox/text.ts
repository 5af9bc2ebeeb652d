import { DEFAULT_LANGUAGE } from "../locales/fallback.js";
import { LANGUAGES, languageOf, pageText, sandboxText } from "../locales/index.js";

/** The locale is for the names that the bot registered in several languages. */
export type Sentence = (words: ReturnType<typeof sandboxText>, locale: string) => string;

/** Why a user's action came to nothing. `message` is in English, and the page asks for its user's language. */
export class Failure extends Error {
  readonly sentence: Sentence;

  /** A plain string is for a mistake that only a test can make. */
  constructor(reason: Sentence | string) {
    const sentence = typeof reason === "string" ? () => reason : reason;
    super(sentence(sandboxText(DEFAULT_LANGUAGE), "en-US"));
    this.sentence = sentence;
  }

  messageIn(locale: string): string {
    return this.sentence(sandboxText(languageOf(locale)), locale);
  }
}

/** Something that Discord's own client would not let a user do. The bot never hears of it. */
export class NotPossible extends Failure {}

/** The script that gives the chat page its languages. French has no translation, so it shows the fallback. */
export function languagesScript(): string {
  const names = Object.assign({}, ...LANGUAGES.map((language) => sandboxText(language).locales));
  const locales = Object.entries({ ...names, fr: "Français" }).map(([locale, name]) => [
    locale,
    { name, labels: pageText(languageOf(locale)) },
  ]);
  return `globalThis.LOCALES = ${sourceOf(Object.fromEntries(locales))};\n`;
}

/** Like JSON, but it keeps the sentences that are functions. */
function sourceOf(value: string | object): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return String(value);
  return `{${Object.entries(value).map(([key, each]) => `${JSON.stringify(key)}: ${sourceOf(each)}`)}}`;
}
