import { DEFAULT_LANGUAGE } from "../locales/fallback.js";
import { languageOf, sandboxText } from "../locales/index.js";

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
