/** Discord's spoilers. Nothing outside a cover may depend on the solution but its length. */

import { translated } from "../../src/core/language.js";

const en = {
  picture: "A hidden picture, which gives the solution away",
  animation: "A hidden animation of the solution",
};

/** A screen reader says a file's description before its cover is lifted. */
export const coveredAlt = translated<typeof en>({
  en,
  zh: { picture: "会透露解法的图片，已隐藏", animation: "解法的动画，已隐藏" },
});

/** Bars in the text would end the cover early, and a list's number would break out of it. */
export function covered(markdown: string): string {
  return `||${markdown.replace(/\|(?=\||$)/g, "| ").replace(/^(\d+)\. /, "$1\\. ")}||`;
}

/** A line without the cover that is round all of it. */
export function uncovered(line: string): string {
  return /^\|\|(.*)\|\|$/.exec(line)?.[1] ?? line;
}

/** Discord covers a file by its name. */
export function spoilerName(name: string, isHidden: boolean | undefined): string {
  return isHidden ? `SPOILER_${name}` : name;
}
