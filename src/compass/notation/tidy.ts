import { plainText, withoutMarkdown } from "../../core/typed-text.js";

/** Several times the wordiest compass. No pattern sees more, so a text of any length costs one pass over it. */
const LONGEST_TEXT = 1000;

/** What was typed, in plain lower case with single spaces. Empty, which no reader takes, when it is far too long. */
export function tidy(typed: string): string {
  const text = typed.replace(/\s{2,}/g, (gap) => (/[\n\r]/.test(gap) ? "\n" : " "));
  return text.length > LONGEST_TEXT ? "" : withoutMarkdown(plainText(text)).toLowerCase().trim();
}
