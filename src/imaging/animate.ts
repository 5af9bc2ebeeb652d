import type { Language } from "../core/language.js";
import type { Animation } from "../core/operation.js";
import { switchOption } from "../core/option-kinds.js";
import type { Drawing, Noted } from "../core/report.js";
import type { Services } from "../core/services.js";
import { animationText } from "../locales/index.js";

/** The option of every operation that has an `animation`. */
export const ANIMATE = switchOption((language) => animationText(language).option);

/** What an animation adds to a result, or else the note that there is none. */
export async function animationFields(
  animation: Animation | undefined,
  language: Language,
  services: Services,
): Promise<Partial<Drawing> & Noted> {
  if (!animation) return { notes: [animationText(language).nothingMoves] };
  const { alt, note } = animation;
  return { image: await animation.draw(services), type: "image/gif", alt, notes: note ? [note] : [] };
}
