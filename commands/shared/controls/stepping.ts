/** The buttons that open a stepper and move through it. */

import type { Language } from "../../../src/core/language.js";
import { chatText } from "../../../src/locales/index.js";
import { type Button, button, buttonRows, type Part } from "./components.js";

export type IdFor<Name = Stepping | "stepThrough"> = (place: { step: number; button: Name }) => string | undefined;

const STEPPING = ["first", "back", "next", "last"] as const;
export type Stepping = (typeof STEPPING)[number];

/** Step 0 says how to begin, step n shows what comes before the nth move, and the last shows the result. */
export function stepThroughButton(moveCount: number, idFor: IdFor, language: Language): Button {
  if (moveCount === 0) return undefined;
  return button(chatText(language).buttons.stepThrough, idFor({ step: 0, button: "stepThrough" }), { primary: true });
}

export function steppingRows(
  step: number,
  moveCount: number,
  idFor: IdFor<Stepping>,
  language: Language,
  labels: Partial<Record<Stepping, string>> = {},
): Part[] {
  const last = moveCount + 1;
  const targets = { first: 0, back: Math.max(step - 1, 0), next: Math.min(step + 1, last), last };
  return buttonRows(
    ...STEPPING.map((name) =>
      button(labels[name] ?? chatText(language).buttons[name], idFor({ step: targets[name], button: name }), {
        primary: name === "next",
        disabled: targets[name] === step,
      }),
    ),
  );
}

/** For pages, counted from 0. A single page needs none. */
export function pagingRows(page: number, pages: number, idFor: IdFor<Stepping>, language: Language): Part[] {
  return pages > 1 ? steppingRows(page, pages - 2, idFor, language, chatText(language).pages) : [];
}
