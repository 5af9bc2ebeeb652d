/** Animations in a chat: in place of the picture of a reply whose command asked for one, and on their own after Play. */

import type { Animation } from "../../src/core/operation.js";
import { PASSING_TROUBLES, TurnwiseError } from "../../src/core/problem.js";
import type { Services } from "../../src/core/services.js";
import type { File, Message } from "../../src/discord/answer.js";
import type { ControlUse } from "../../src/discord/interaction.js";
import { animationText, chatText } from "../../src/locales/index.js";
import { type Button, button } from "./controls/components.js";
import { covered, spoilerName } from "./cover.js";
import { type Display, displayFor, displayOfRevision } from "./display.js";
import { keepingPrivate } from "./share.js";

export function playButton(id: string | undefined, { language }: Pick<Display, "language">): Button {
  return button(chatText(language).buttons.play, id);
}

/** Play opens a private message. The buttons on that revise it. */
export function displayOfPlayer(use: ControlUse, spoiler: boolean, opens: boolean): Display {
  return keepingPrivate(opens ? displayFor({ private: true, spoiler }, use) : displayOfRevision(use, spoiler), use);
}

/** Discord crops the pictures of a message that has several, so the GIF replaces any still, and opens on it. */
export async function withGif(
  message: Message,
  animation: Animation,
  display: Display,
  services: Services,
): Promise<Message> {
  const { language, spoiler } = display;
  const still = message.files.find(({ name }) => name.endsWith(".png"));
  const alt = still?.description ? animationText(language).openingOn(animation.alt, still.description) : animation.alt;
  const gif: File = {
    name: spoilerName(`${animation.name}.gif`, spoiler),
    description: spoiler ? chatText(language).coveredAlt.animation : alt,
    data: await animation.draw(services, still?.data),
    still,
  };
  return { ...message, files: [gif, ...message.files.filter((file) => file !== still)] };
}

/** Gives a reply what `animate` asks for. The reply is complete without it, so it goes out even if that can't be had. */
export async function animated(
  message: Message,
  animationOf: () => Animation | undefined,
  display: Display,
  services: Services,
): Promise<Message> {
  if (!display.animate) return message;
  const noting = (note: string | undefined): Message =>
    note ? { ...message, content: `${message.content}\n-# ${note}` } : message;
  const animation = animationOf();
  if (!animation) return noting(animationText(display.language).nothingMoves);
  // Where an animation stops shows where a stage ends.
  const note = display.spoiler && animation.note ? covered(animation.note) : animation.note;
  try {
    return await withGif(noting(note), animation, display, services);
  } catch (error) {
    if (!(error instanceof TurnwiseError && PASSING_TROUBLES.includes(error.code))) throw error;
    return noting(chatText(display.language).notAnimated);
  }
}
