import type { Language } from "../../src/core/language.js";
import { switchOption } from "../../src/core/option-kinds.js";
import type { Placement } from "../../src/discord/answer.js";
import type { Context, ControlUse } from "../../src/discord/interaction.js";
import { chatText } from "../../src/locales/index.js";

export const DISPLAY_OPTIONS = {
  private: switchOption((language) => chatText(language).options.private),
  spoiler: switchOption((language) => chatText(language).options.spoiler),
};

/** Where a result goes and how it is shown. */
export interface Display {
  readonly language: Language;
  readonly placement: Placement;
  /** Only its user sees it, so it gets a Share button. */
  readonly isPrivate: boolean;
  readonly spoiler: boolean;
  /** It comes with its animation. */
  readonly animate?: boolean;
}

export function displayFor(
  { private: isPrivate = false, spoiler = false, animate }: { private?: boolean; spoiler?: boolean; animate?: boolean },
  { language }: Pick<Context, "language">,
): Display {
  return { language, placement: isPrivate ? "private" : "public", isPrivate, spoiler, animate };
}

/** Private, and with no Share button, which would spoil a challenge for the others. */
export function unshareable({ language }: Context): Display {
  return { language, placement: "private", isPrivate: false, spoiler: false };
}

/** A control that changes a result rewrites its user's own message, and answers anyone else privately. */
export function displayOfRevision({ message, user, language }: ControlUse, spoiler: boolean): Display {
  const isOwn = message !== undefined && (message.isPrivate || message.ownerId === user.id);
  const animate = message?.attachments.some(({ filename }) => filename.endsWith(".gif"));
  return {
    language,
    placement: isOwn ? "update" : "private",
    isPrivate: !isOwn || message.isPrivate,
    spoiler,
    animate,
  };
}

/** A control rewrites a private message. A public one is everyone's, so it stays, even for the one who shared it. */
export function placementOf({ message }: ControlUse): Placement {
  return message?.isPrivate ? "update" : "private";
}
