import { AttachmentFlags } from "discord-api-types/v10";
import { TurnwiseError } from "../../src/core/problem.js";
import { literalName } from "../../src/core/sentences.js";
import { type File, type Message, slowReply } from "../../src/discord/answer.js";
import type { Context, ControlUse } from "../../src/discord/interaction.js";
import type { Upload } from "../../src/discord/posted-message.js";
import { chatText } from "../../src/locales/index.js";
import { record, unknownControl } from "./controls/codec.js";
import { type Button, button } from "./controls/components.js";
import { Control } from "./controls/custom-id.js";
import { onControl } from "./define.js";
import type { Display } from "./display.js";
import { codeIn } from "./message.js";
import { without } from "./unattached.js";

export const share = new Control("share", "sh", record({}));

export function shareButton({ isPrivate, language }: Pick<Display, "isPrivate" | "language">): Button {
  return isPrivate ? button(chatText(language).buttons.share, share.idFor({})) : undefined;
}

/** What follows from a private message with no Share, such as what a challenge gives away, gets none either. */
export function keepingPrivate(display: Display, { message }: ControlUse): Display {
  const isKeptPrivate = message?.isPrivate && share.statesOn(message).length === 0;
  return isKeptPrivate ? { ...display, isPrivate: false } : display;
}

export function underNameOf({ user, language }: Context, message: Message): Message {
  const { sharedBy, keptPrivate } = chatText(language);
  return {
    ...message,
    content: `-# ${sharedBy(literalName(user.name))}\n${message.content}`,
    privateContent: `${keptPrivate}\n${message.content}`,
  };
}

/** A shared copy is known by the small print at its start. Only its sharer can revise it, so the revision names them. */
export function keepingByline(revised: Message, use: ControlUse, { placement }: Display): Message {
  const isShared = placement === "update" && use.message?.content.startsWith("-# ");
  return isShared ? { ...revised, content: underNameOf(use, revised).content } : revised;
}

/** Posts a copy of the private message itself, so that any result can be shared, whatever its size. */
export const shareHandler = onControl(share, (_, use) => {
  const { message, language } = use;
  if (!message) return unknownControl();
  const copies = message.attachments.map((upload) => describe(upload, message.content));
  const rows = message.rows
    .map((row) => ({
      ...row,
      components: row.components.filter((each) => !("custom_id" in each && each.custom_id === use.customId)),
    }))
    .filter(({ components }) => components.length > 0);
  return slowReply("public", async (services) => {
    const files = await Promise.all(
      copies.map(async (copy, index) => ({ ...copy, data: await services.download(message.attachments[index]) })),
    ).catch((error) => {
      if (!(error instanceof TurnwiseError && error.code === "download-failed")) throw error;
    });
    const copy = { content: message.content, rows, files: files ?? [] };
    const { notSent, fileTroubles } = chatText(language);
    return underNameOf(use, files ? uncropped(copy) : without(copy, copies, notSent("files", fileTroubles.unfetched)));
  });
});

function describe({ filename: name, description, flags = 0 }: Upload, content: string): Omit<File, "data"> {
  const file = { name, description, spoiler: Boolean(flags & AttachmentFlags.IsSpoiler) };
  // Discord may have taken the spoiler's prefix off the name that the text gives.
  const line = content.split("\n").find((each) => codeIn(each).some((code) => code.endsWith(name)));
  return line ? { ...file, mention: [`\n${line}`, ""], label: name.replace(/^SPOILER_|\.txt$/g, "") } : file;
}

/** Discord crops pictures that share a message, as those of some messages that are already posted do. */
function uncropped(message: Message): Message {
  const others = message.files.filter(({ name }) => /\.(png|gif)$/.test(name)).slice(1);
  return {
    ...message,
    files: message.files.filter((file) => !others.includes(file)),
    sequels: others.map((file) => ({ content: "", files: [file], rows: [] })),
  };
}
