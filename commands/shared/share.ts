import { AttachmentFlags } from "discord-api-types/v10";
import { TurnwiseError } from "../../src/core/problem.js";
import type { Services } from "../../src/core/services.js";
import { type File, type Message, slowReply } from "../../src/discord/answer.js";
import type { Context, ControlUse } from "../../src/discord/interaction.js";
import type { Upload } from "../../src/discord/posted-message.js";
import { chatText } from "../../src/locales/index.js";
import { record, unknownControl } from "./controls/codec.js";
import { type Button, button } from "./controls/components.js";
import { Control } from "./controls/custom-id.js";
import { onControl } from "./define.js";
import type { Display } from "./display.js";
import { codeIn, literalName } from "./message.js";
import { lacking } from "./unattached.js";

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

/** Only its sharer can revise a shared message, and only that kind starts in small print. The revision names them again. */
export function keepingByline(revised: Message, use: ControlUse, { placement }: Display): Message {
  const isShared = placement === "update" && use.message?.content.startsWith("-# ");
  return isShared ? { ...revised, content: underNameOf(use, revised).content } : revised;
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
    if (files) return underNameOf(use, uncropped({ content: message.content, rows, files }));
    const { notSent, fileTroubles } = chatText(language);
    const names = message.attachments.map(({ filename }) => filename);
    // Discord may have taken the spoiler's prefix off a name that the text gives.
    const namesFile = (line: string): boolean => codeIn(line).some((code) => names.some((name) => code.endsWith(name)));
    const content = message.content
      .split("\n")
      .filter((line) => !namesFile(line))
      .join("\n");
    return underNameOf(use, lacking({ content, rows, files: [] }, names, notSent("files", fileTroubles.unfetched)));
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
