import type { APIUser } from "discord-api-types/v10";
import type { AttachmentView, BotState, ChannelView, MessageView } from "../page/protocol.js";
import { BOT_USER, timeOf } from "../server/application.js";
import type { Attachment } from "../server/cdn.js";
import type { Message } from "../server/message.js";
import type { Visitor } from "./visitor.js";

const PREVIEW_BYTES = 2000;

export function channelView(user: Visitor, bot: BotState | undefined): ChannelView {
  const messages = user.messages();
  const people = user.people().map((person) => person.user);
  const known = [BOT_USER, ...people, ...messages.map((message) => message.origin?.user ?? message.author)];
  return {
    revision: performance.timeOrigin + performance.now(),
    messages: messages.map(messageView),
    commands: user.commands(),
    id: user.channelId,
    people: people.map((person) => ({ id: person.id, name: nameOf(person) })),
    names: Object.fromEntries(known.map((person) => [person.id, nameOf(person)])),
    channelNames: Object.fromEntries(user.channels().map(({ id, name }) => [id, name])),
    bot,
  };
}

function messageView({ id, author, content, ephemeral, loading, origin, ...message }: Message): MessageView {
  return {
    id,
    author: nameOf(author),
    isBot: author.bot ?? false,
    time: timeOf(id),
    content,
    attachments: message.attachments.map(attachmentView),
    rows: message.components.map((row) => row.components),
    ephemeral,
    loading,
    edited: message.editedAt !== undefined,
    usage: origin?.command && { user: nameOf(origin.user), ...origin.command },
  };
}

function attachmentView(file: Attachment): AttachmentView {
  const { name, url, bytes, description, spoiler, contentType, width, height } = file;
  const { pathname, search } = new URL(url);
  return {
    name,
    url: pathname + search,
    size: bytes.length,
    description,
    spoiler,
    picture: width && height ? { width, height } : undefined,
    preview: contentType.startsWith("text/") ? bytes.toString("utf8", 0, PREVIEW_BYTES) : undefined,
  };
}

function nameOf(user: APIUser): string {
  return user.global_name ?? user.username;
}
