/** How far a cube has got and which case it shows, for any reply that says so. */

import type { Line } from "../../core/report.js";
import type { CubeText } from "../../locales/index.js";
import { headwayOf, type Standing, standingOf } from "../cases/shown.js";
import type { Cube } from "../model/cube.js";
import type { Colour } from "../model/terms.js";

/** Such as "First two layers done, OLL 33 left." It is for a cube that is not solved. */
export function standingSentence(
  standing: Standing,
  { cases: words }: CubeText,
  form: "standing" | "standingAtEnd" = "standing",
): string {
  return words[form](headwayOf(standing), standing.shown && words.name(standing.shown.case));
}

/** That sentence, only where the cube shows a case. */
export function caseLine(cube: Cube, text: CubeText, preferred?: Colour): Line[] {
  const standing = standingOf(cube, preferred);
  return standing.shown ? [{ text: standingSentence(standing, text), secret: true }] : [];
}
