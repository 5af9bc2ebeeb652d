import type { Progress } from "../core/job.js";
import type { Language } from "../core/language.js";
import { cliText } from "../locales/index.js";

const WIDTH = 20;
const WIPE_LINE = "\r\u001b[K";

/** Draws a long job's progress on one line of a terminal, and wipes that line when the job ends. */
export function progressBar(terminal: NodeJS.WritableStream, language: Language): (progress?: Progress) => void {
  let isShown = false;
  return (progress) => {
    if (progress) {
      const { done, of } = progress;
      const bar = "#".repeat(Math.round((WIDTH * done) / of)).padEnd(WIDTH, "-");
      terminal.write(`${WIPE_LINE}${cliText(language).working} [${bar}] ${done}/${of}`);
    } else if (isShown) terminal.write(WIPE_LINE);
    isShown = progress !== undefined;
  };
}
