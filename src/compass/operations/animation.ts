import type { Language } from "../../core/language.js";
import type { Animation } from "../../core/operation.js";
import { FILM_POOL } from "../../imaging/film/film.js";
import { compassText } from "../../locales/index.js";
import { totalOf } from "../model/solve.js";
import { compassFilmJob } from "../pictures/film.js";
import type { CompassAnswer } from "./answer.js";

/** Undefined where there is no answer, or it has no press. */
export function animationOf(answer: CompassAnswer | undefined, language: Language): Animation | undefined {
  if (!answer?.presses || totalOf(answer.presses) === 0) return undefined;
  const solution = { ...answer.compass, presses: answer.presses };
  return {
    name: "compass",
    alt: compassText(language).report.animationAlt,
    draw: (services, still) =>
      services.pool(FILM_POOL).run(compassFilmJob, { ...solution, replacesStill: Boolean(still) }),
  };
}
