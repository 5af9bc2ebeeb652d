import type { Place } from "./problem.js";

const APOSTROPHES = /[‘’‚‛′‵´ʹʻʼʽʾʿˈˊˋ՚׳᾽᾿ꞌ＇｀❛❜]/g;
const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
/** What is normalised: all but the characters that stand for whole words, which would make a text up to 18 times as long. */
const FOLDABLE = /[^\u3200-\u33ff\ufdf0-\ufdfc]+/g;
const DASHES = /[‐‑‒–—−]/g;
const FULL_WIDTH_PUNCTUATION: Record<string, string> = { "【": "[", "】": "]", "、": ",", "。": "." };

/** Undoes what keyboards and clipboards do to text: look-alikes, full-width forms, odd spaces and line ends. */
export function plainText(text: string): string {
  if (/^[ -~\n]*$/.test(text)) return text;
  return text
    .replace(APOSTROPHES, "'")
    .replace(/[º˚]/g, "°")
    .replace(FOLDABLE, (part) => part.normalize("NFKC"))
    .replace(INVISIBLE, "")
    .replace(DASHES, "-")
    .replace(/[【】、。]/g, (mark) => FULL_WIDTH_PUNCTUATION[mark])
    .replace(/[“”„]/g, '"')
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\S\n]|\u2800/g, " ");
}

/**
 * Removes Discord's quote, spoiler, bold and code marks, and quotes around the whole. A backtick also stands for a
 * prime, so it is a code mark only when the text starts with one.
 */
export function withoutMarkdown(text: string): string {
  const bare = (text.includes(">") ? text.replace(/^ *>+ ?/gm, "") : text)
    .replaceAll("||", " ")
    .trim()
    .replace(/^(\*{1,3}|__?|")(.+)\1$/s, "$2");
  if (!bare.startsWith("`")) return bare;
  if (bare.startsWith("```")) return bare.replace(/^```(?:(?:te?xt|plain|js|ansi|css|md|fix|ini)\n)?|```$/g, "");
  const mark = bare.startsWith("``") ? "``" : "`";
  const inside = bare.slice(mark.length, bare.endsWith(mark) ? -mark.length : undefined);
  return inside.replace(new RegExp(`${mark}(\\s+)${mark}`, "g"), "$1");
}

/** With its two ellipses, an excerpt fills the 28 columns of a small phone. */
const REACH = { before: 16, after: 10 };
const DOUBLE_WIDTH = /[\p{Script=Han}\p{Emoji_Presentation}]/gu;

/** The part of a line around an index, short enough not to wrap on a phone. */
export function placeIn(text: string, index: number): Place {
  // Twice the reach holds enough characters even where each takes two units.
  const [from, to] = [Math.max(index - 2 * REACH.before - 2, 0), index + 2 * REACH.after + 2];
  const before = [...(text.slice(from, index).split("\n").at(-1) as string)];
  const after = [...text.slice(index, to).split("\n", 1)[0]];
  const head = (before.length > REACH.before ? "…" : "") + before.slice(-REACH.before).join("");
  const tail = after.slice(0, REACH.after).join("") + (after.length > REACH.after ? "…" : "");
  return { excerpt: head + tail, column: head.replace(DOUBLE_WIDTH, "  ").length };
}

/** A text file's contents, in whichever encoding it is marked with: Windows tools may save UTF-16. */
export async function decodeTextFile(bytes: Uint8Array): Promise<string> {
  // Loaded here, so that a start with no file to read does not wait for it.
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  return legacyHookDecode(bytes);
}
