/** The id of the form that takes photos, and what a message's button for it carries. */

import { ifReadable } from "../../../src/core/problem.js";
import type { View } from "../../../src/cube/photo/view.js";
import type { PostedMessage } from "../../../src/discord/posted-message.js";
import { gatherFrom } from "../../shared/controls/payload.js";
import { views } from "../ids/codecs.js";
import { cameraForm, photoForm } from "../ids/editor.js";

export type PhotoForm = ReturnType<typeof photoForm.stateOf> & { readonly mirrored?: boolean };

export function photoFormId({ mirrored, ...state }: PhotoForm): string {
  return (mirrored === undefined ? photoForm.idFor(state) : cameraForm.idFor({ ...state, mirrored })) as string;
}

export function photoFormOn(message: PostedMessage | undefined): PhotoForm | undefined {
  return message && [...cameraForm.statesOn(message), ...photoForm.statesOn(message)].at(0);
}

/** What earlier photos showed, if the message carries that. A refusal that offers the form again doesn't. */
export function viewsOn(message: PostedMessage | undefined): readonly View[] {
  const checksum = photoFormOn(message)?.earlier;
  return checksum === undefined ? [] : (ifReadable(() => gatherFrom(views, checksum, message)) ?? []);
}
