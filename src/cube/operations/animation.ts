import type { Language } from "../../core/language.js";
import type { Animation, Extent } from "../../core/operation.js";
import { FILM_POOL } from "../../imaging/film/film.js";
import { cubeText } from "../../locales/index.js";
import { cubeFilmJob } from "../pictures/film/film.js";
import { openingLength, type Span, type Walk, walkThrough } from "../solvers/walk.js";
import type { Solved } from "./solved.js";

/** More than any of the solvers' answers has. On a 7x7x7 they take 25 MB. */
const MOST_IN_A_FILE = 250;

export function animationOfSpan(walk: Walk, { from, to }: Span, language: Language): Animation {
  return {
    name: "cube",
    alt: cubeText(language).play.alt(walk.start.size, to - from),
    draw: (services, still) => services.pool(FILM_POOL).run(cubeFilmJob, { walk, from, to, still }),
  };
}

/** From the first move on; undefined where there is none. */
export function animationOf(walk: Walk, language: Language, extent: Extent): Animation | undefined {
  const { length } = walk.moves;
  if (length === 0) return undefined;
  const to = extent === "opening" ? openingLength(walk) : Math.min(length, MOST_IN_A_FILE);
  const note = to < length ? cubeText(language).play.only(to) : undefined;
  return { ...animationOfSpan(walk, { from: 0, to }, language), note };
}

export function animationOfSolved(
  solved: Solved | undefined,
  language: Language,
  extent: Extent,
): Animation | undefined {
  return (
    solved && animationOf(walkThrough(solved.input.end, solved.solutions[0], solved.input.palette), language, extent)
  );
}
