import { type Language, translated } from "./language.js";
import { switchOption } from "./option-kinds.js";
import type { Drawing, Noted } from "./report.js";
import { label } from "./sentences.js";
import type { Services } from "./services.js";

/** A result in motion, as a GIF that a worker draws. */
export interface Animation {
  readonly name: string;
  readonly alt: string;
  /** Where it shows only some of the result: which. */
  readonly note?: string;
  /** Given a PNG whose place it takes, it opens on that picture for long enough to read it. */
  draw(services: Services, still?: Uint8Array): Promise<Uint8Array>;
}

/** A chat has buttons for the later parts of a long animation, and a file has to hold them all. */
export type Extent = "opening" | "whole";

const en = {
  option: label("animate", "Show it moving, as a GIF"),
  nothingMoves: "There is nothing to animate here.",
  openingOn: (alt: string, stillAlt: string) => `${alt}. Its first frame: ${stillAlt}`,
};

export const animationText = translated<typeof en>({
  en,
  zh: {
    option: ["动画", "附上 GIF 动画"],
    nothingMoves: "这里没有可以演示的动作。",
    openingOn: (alt, stillAlt) => `${alt}。第一帧：${stillAlt}`,
  },
});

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
