import { EventEmitter } from "node:events";
import {
  type APIAllowedMentions,
  type APIEmbed,
  type APIMessageTopLevelComponent,
  type APIUser,
  type InteractionType,
  MessageFlags,
  MessageType,
} from "discord-api-types/v10";
import { Recent } from "../../core/collections.js";
import { type MessageBody, type Row, readMessageBody } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";
import { APPLICATION_ID, timeOf } from "./application.js";
import { type Attachment, attachmentPayload, type Cdn } from "./cdn.js";
import type { Submission } from "./request.js";

/** The interaction that a message answers. */
export interface Origin {
  id: string;
  type: InteractionType;
  user: APIUser;
  owners: Record<string, string>;
  command?: { name: string; isSlash: boolean };
}

/** A message at one moment. An edit makes a new value with the same id. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly author: APIUser;
  readonly content: string;
  readonly components: Row[];
  /** Components V2, sent in place of `components`. Like embeds, only other people's messages can have them. */
  readonly layout?: APIMessageTopLevelComponent[];
  readonly embeds: APIEmbed[];
  readonly attachments: Attachment[];
  /** As sent with the latest version. Without it, Discord pings the users whom the content mentions. */
  readonly allowedMentions?: APIAllowedMentions;
  readonly ephemeral: boolean;
  /** The "thinking…" placeholder of a deferred reply. */
  readonly loading: boolean;
  readonly editedAt?: string;
  readonly origin?: Origin;
}

export function blankMessage(id: string, channelId: string, author: APIUser): Message {
  const contents = { content: "", components: [], embeds: [], attachments: [] };
  return { id, channelId, author, ...contents, ephemeral: false, loading: false };
}

export function isVisibleTo(message: Message, channelId: string, userId: string): boolean {
  return message.channelId === channelId && (!message.ephemeral || message.origin?.user.id === userId);
}

export function messagePayload(message: Message): object {
  return {
    id: message.id,
    type: MessageType.Default,
    channel_id: message.channelId,
    author: message.author,
    content: message.content,
    components: message.layout ?? message.components,
    embeds: message.embeds,
    attachments: message.attachments.map(attachmentPayload),
    flags:
      (message.ephemeral ? MessageFlags.Ephemeral : 0) |
      (message.loading ? MessageFlags.Loading : 0) |
      (message.layout ? MessageFlags.IsComponentsV2 : 0),
    timestamp: timeOf(message.id),
    edited_timestamp: message.editedAt ?? null,
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
    ...(message.origin && originPayload(message.origin)),
  };
}

function originPayload({ id, type, user, owners, command }: Origin): object {
  const commandType = command?.isSlash ? MessageType.ChatInputCommand : MessageType.ContextMenuCommand;
  return {
    type: command ? commandType : MessageType.Reply,
    application_id: APPLICATION_ID,
    webhook_id: APPLICATION_ID,
    interaction_metadata: { id, type, user, authorizing_integration_owners: owners, name: command?.name },
  };
}

interface EditRules {
  cdn: Cdn;
  fileSizeLimit: number;
  /** A new message takes every uploaded file; an edit that lists attachments takes only those. */
  isNew: boolean;
}

/** The message as a request leaves it. Whether it is ephemeral never changes. */
export function applyEdit(message: Message, submission: Submission, rules: EditRules): Message {
  const body = readMessageBody(submission.body);
  const edited: Message = {
    ...message,
    content: body.content === undefined ? message.content : (body.content ?? "").trim(),
    components: body.components === undefined ? message.components : numbered(body.components ?? []),
    attachments: editAttachments(message, body, submission, rules),
    allowedMentions: body.allowed_mentions ?? undefined,
    loading: false,
    editedAt: rules.isNew || message.loading ? undefined : new Date().toISOString(),
  };
  const parts = [edited.content, edited.components, edited.attachments];
  if (parts.every((part) => part.length === 0)) throw Refusal.of(50006);
  if (edited.attachments.length > 10) throw Refusal.of(30015);
  return edited;
}

function editAttachments(message: Message, body: MessageBody, submission: Submission, rules: EditRules): Attachment[] {
  const { files } = submission;
  if ([...files.values()].some((file) => file.bytes.length > rules.fileSizeLimit)) throw Refusal.of(40005);

  const listed = body.attachments === undefined ? message.attachments : (body.attachments ?? []);
  const takesAllFiles = rules.isNew || body.attachments === undefined;
  const unlisted = [...files.keys()].filter((key) => takesAllFiles && !listed.some(({ id }) => String(id) === key));
  const entries: NonNullable<MessageBody["attachments"]> = [...listed, ...unlisted.map((id) => ({ id }))];

  return entries.map(({ id, filename, description, is_spoiler: spoiler }, index) => {
    const file = files.get(String(id));
    if (file)
      return rules.cdn.host("bot", message.channelId, { ...file, name: filename ?? file.name, spoiler }, description);
    const kept = message.attachments.find((attachment) => attachment.id === id);
    if (kept) return { ...kept, description: description ?? kept.description, spoiler: spoiler ?? kept.spoiler };
    return submission.body.get("attachments").list()[index].refuse("ATTACHMENT_NOT_FOUND", "Attachment data not found");
  });
}

/** Discord numbers the components that come without an id. */
function numbered(rows: Row[]): Row[] {
  let next = 1;
  return rows.map((row) => ({
    id: next++,
    ...row,
    components: row.components.map((control) => ({ id: next++, ...control })),
  }));
}

/** A message's place in its channel, through edits. Empty once the message is deleted. */
export interface Post {
  message: Message | undefined;
}

/** Lists the latest messages. An older one still works for whoever holds it: an open interaction, or a test. */
export class MessageStore extends EventEmitter<{ change: [] }> {
  readonly latest: Recent<string, Post>;
  private readonly posts = new WeakMap<Message, Post>();

  constructor(history: number) {
    super();
    this.setMaxListeners(0);
    this.latest = new Recent(history);
  }

  add(message: Message): Post {
    const post = { message };
    this.latest.set(message.id, post);
    this.replace(post, message);
    return post;
  }

  replace(post: Post, message: Message | undefined): void {
    post.message = message;
    if (message) this.posts.set(message, post);
    this.emit("change");
  }

  postOf(message: Message): Post | undefined {
    return this.posts.get(message) ?? this.latest.get(message.id);
  }

  /** Deletes the messages of one channel, or of all. */
  clear(channelId?: string): void {
    for (const post of this.latest.values()) {
      if (channelId === undefined || post.message?.channelId === channelId) this.replace(post, undefined);
    }
  }

  list(): Message[] {
    return [...this.latest.values()].flatMap((post) => post.message ?? []);
  }
}
