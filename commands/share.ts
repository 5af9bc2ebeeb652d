import { TurnwiseError } from "../src/common/problems.js";
import { type File, type Message, slowReply, withoutFiles } from "../src/discord/answer.js";
import type { Context, Upload } from "../src/discord/interaction.js";
import { download } from "../src/tasks/download.js";
import { record } from "./controls/codec.js";
import { type Button, button } from "./controls/components.js";
import { Control } from "./controls/custom-id.js";
import { type Display, onControl } from "./define.js";
import { literalName } from "./message.js";

export const share = new Control("share", "sh", record({}));

export function shareButton({ isPrivate, text }: Pick<Display, "isPrivate" | "text">): Button {
  return isPrivate ? button(text.buttons.share, share.idFor({})) : undefined;
}

export function underNameOf({ user, text }: Context, message: Message): Message {
  return { ...message, content: `-# ${text.reply.sharedBy(literalName(user.name))}\n${message.content}` };
}

/** Posts a copy of the private message itself, so that any result can be shared, whatever its size. */
export const shareHandler = onControl(share, (_, use) => {
  const { message, apiUrl, text } = use;
  if (!message) throw new TurnwiseError({ code: "unknown-control" });
  const copyOf = async (upload: Upload): Promise<File> => ({
    name: upload.filename,
    description: upload.description,
    data: await download(upload, apiUrl),
  });
  const rows = message.rows
    .map((row) => ({
      ...row,
      components: row.components.filter((each) => !("custom_id" in each && each.custom_id === use.customId)),
    }))
    .filter(({ components }) => components.length > 0);
  return slowReply("public", async () => {
    const files = await Promise.all(message.attachments.map(copyOf)).catch(() => undefined);
    const copy = { content: message.content, rows };
    return underNameOf(use, files ? { ...copy, files } : withoutFiles(copy, text));
  });
});
