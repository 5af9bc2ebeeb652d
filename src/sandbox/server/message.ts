import {
  type APIAllowedMentions,
  type APIEmbed,
  type APIMessageTopLevelComponent,
  type APIUser,
  type InteractionType,
  MessageFlags,
  MessageType,
} from "discord-api-types/v10";
import type { Row } from "../rules/message.js";
import { APPLICATION_ID } from "./application.js";
import { type Attachment, attachmentPayload } from "./cdn.js";
import { snowflake, timeOf } from "./ids.js";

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
  /** Components V2, which only a draft can have. They are sent in place of `components`. */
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

export function blankMessage(channelId: string, author: APIUser): Message {
  const contents = { content: "", components: [], embeds: [], attachments: [] };
  return { id: snowflake(), channelId, author, ...contents, ephemeral: false, loading: false };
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
