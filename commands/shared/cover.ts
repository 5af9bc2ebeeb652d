/** Discord's spoilers. Nothing outside a cover may depend on the solution but its length. */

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
