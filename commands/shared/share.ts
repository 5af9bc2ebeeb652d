import { AttachmentFlags } from "discord-api-types/v10";
import { TurnwiseError } from "../../src/core/problem.js";
import type { Services } from "../../src/core/services.js";
import { type File, type Message, slowReply } from "../../src/discord/answer.js";
import type { Context, ControlUse } from "../../src/discord/interaction.js";
import type { Upload } from "../../src/discord/posted-message.js";
import { chatText } from "../../src/locales/index.js";
import { record } from "./controls/codec.js";
import { type Button, button } from "./controls/components.js";
import { Control } from "./controls/custom-id.js";
import { unknownControl } from "./controls/packing.js";
import { onControl } from "./define.js";
import type { Display } from "./display.js";
import { literalName } from "./message.js";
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

/** A revision that takes a shared message's place keeps the line that says who shared it. */
export function keepingByline(revised: Message, { message }: ControlUse, { placement }: Display): Message {
  const [byline = ""] = (placement === "update" && /^-# .*\n/.exec(message?.content ?? "")) || [];
  return { ...revised, content: byline + revised.content };
}

/** Posts a copy of the private message itself, so that any result can be shared, whatever its size. */
export const shareHandler = onControl(share, (_, use) => {
  const { message, language } = use;
  if (!message) return unknownControl();
  const copyOf = async (upload: Upload, services: Services): Promise<File> => ({
    name: upload.filename,
    description: upload.description,
    spoiler: Boolean((upload.flags ?? 0) & AttachmentFlags.IsSpoiler),
    data: await services.download(upload),
  });
  const rows = message.rows
    .map((row) => ({
      ...row,
      components: row.components.filter((each) => !("custom_id" in each && each.custom_id === use.customId)),
    }))
    .filter(({ components }) => components.length > 0);
  return slowReply("public", async (services) => {
    const files = await Promise.all(message.attachments.map((upload) => copyOf(upload, services))).catch((error) => {
      if (!(error instanceof TurnwiseError && error.code === "download-failed")) throw error;
    });
    const copy = { content: message.content, rows, files: files ?? [] };
    if (files) return underNameOf(use, uncropped(copy));
    const { notSent, fileTroubles } = chatText(language);
    const names = message.attachments.map(({ filename }) => filename);
    return underNameOf(use, without(copy, names, notSent("files", fileTroubles.unfetched), language));
  });
});

/** Discord crops pictures that share a message, as those of some messages that are already posted do. */
function uncropped(message: Message): Message {
  const others = message.files.filter(({ name }) => /\.(png|gif)$/.test(name)).slice(1);
  return {
    ...message,
    files: message.files.filter((file) => !others.includes(file)),
    sequels: others.map((file) => ({ content: "", files: [file], rows: [] })),
  };
}
