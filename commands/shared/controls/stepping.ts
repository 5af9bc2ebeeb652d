import type { Language } from "../../../src/core/language.js";
import { type Message, type Reply, reply } from "../../../src/discord/answer.js";
import { chatText } from "../../../src/locales/index.js";
import { below, oneOf, record, type ValueOf } from "./codec.js";
import { type Button, button, buttonRows, type Part } from "./components.js";

/** A step below 151, and its button: two buttons of one message may lead to the same step, yet their ids must differ. */
export const place = record({ step: below(151), button: oneOf(["stepThrough", "first", "back", "next", "last"], 6) });
export type Place = ValueOf<typeof place>;

export type IdFor<Name = Place["button"]> = (place: { step: number; button: Name }) => string | undefined;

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

/** Step through opens a private stepper, so that nobody takes over someone else's message. */
export function stepReply({ button }: Place, message: Message): Reply {
  return reply(button === "stepThrough" ? "private" : "update", message);
}
