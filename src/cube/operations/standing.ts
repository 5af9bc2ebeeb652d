/** How far a cube has got and which case it shows, for any reply that says so. */

import type { Line } from "../../core/report.js";
import { hasReached } from "../cases/progress.js";
import type { Standing } from "../cases/shown.js";
import type { CubeText } from "../text/index.js";

/** Such as "First two layers done, OLL 33 left." It is for a cube that is not solved. */
export function standingSentence({ progress, shown }: Standing, { cases: words }: CubeText): string {
  if (!progress) return words.standing(words.unreduced, undefined);
  // A parity can show before there is any cross.
  const isEarlyParity = shown?.case.set === "parity" && !hasReached(progress, "f2l");
  return words.standing(isEarlyParity ? words.reduced : words.done(progress), shown && words.name(shown.case));
}

/** That sentence, only where the cube shows a case. */
export function caseLine(standing: Standing, text: CubeText, secret = false): Line[] {
  return standing.shown ? [{ text: standingSentence(standing, text), secret }] : [];
}
