import { MessageFlags, PermissionFlagsBits as Permission } from "discord-api-types/v10";
import { Recent } from "../../core/collections.js";
import type { Field } from "../rules/field.js";
import { checkFlags } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";
import { type Application, BOT_USER, snowflake, USUAL_FILE_SIZE_LIMIT } from "./application.js";
import type { Cdn } from "./cdn.js";
import type { Channel } from "./channel.js";
import type { Guilds } from "./guilds.js";
import { applyEdit, blankMessage, type Message, type MessageStore, messagePayload, type Post } from "./message.js";
import { pageOf } from "./paging.js";
import type { Submission } from "./request.js";

/** Discord says only "a few minutes". */
const NONCE_LIFETIME_MS = 3 * 60_000;

/** What the bot may do in a channel with its own token, and no interaction. A refused request changes nothing. */
export class ChannelMessages {
  /** As on Discord, a nonce is its author's, whatever the channel. */
  private readonly nonces: Recent<string, { post: Post; until: number }>;

  constructor(
    private readonly discord: { application: Application; guilds: Guilds; messages: MessageStore; cdn: Cdn },
  ) {
    this.nonces = new Recent(discord.application.history);
  }

  /** Only this response repeats the nonce. A message that is read later has none. */
  create(channelId: string, submission: Submission): object {
    const { body, files } = submission;
    checkMayPost(this.visibleChannel(channelId), files.size > 0);
    checkFlags(body, MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications);
    const nonce = readNonce(body);
    const earlier = body.optional("enforce_nonce")?.boolean() ? this.sentWith(nonce) : undefined;
    return { ...messagePayload(earlier ?? this.post(channelId, submission, nonce)), nonce };
  }

  /** Newest first. */
  list(channelId: string, query: URLSearchParams): object[] {
    const channel = this.visibleChannel(channelId);
    const posted = this.discord.messages.list().filter((each) => each.channelId === channelId && !each.ephemeral);
    const page = pageOf(posted, query, { usual: 50, most: 100, from: "newest" });
    if (!channel.allowsApp(Permission.ReadMessageHistory)) return [];
    return page.reverse().map((message) => messagePayload(withoutContentIntent(message)));
  }

  forgetNonces(): void {
    this.nonces.clear();
  }

  private visibleChannel(id: string): Channel {
    const { guilds } = this.discord;
    const channel = guilds.channelWith(id);
    if (!channel) throw Refusal.of(10003);
    if (!guilds.hasBot(channel.guildId) || !channel.allowsApp(Permission.ViewChannel)) throw Refusal.of(50001);
    return channel;
  }

  private sentWith(nonce: string | number | undefined): Message | undefined {
    const sent = nonce === undefined ? undefined : this.nonces.get(String(nonce));
    return sent && performance.now() < sent.until ? sent.post.message : undefined;
  }

  private post(channelId: string, submission: Submission, nonce: string | number | undefined): Message {
    const { application, cdn, messages } = this.discord;
    const blank = blankMessage(snowflake(application), channelId, BOT_USER);
    const message = applyEdit(blank, submission, { cdn, fileSizeLimit: USUAL_FILE_SIZE_LIMIT, isNew: true });
    const post = messages.add(message);
    if (nonce !== undefined) this.nonces.set(String(nonce), { post, until: performance.now() + NONCE_LIFETIME_MS });
    return message;
  }
}

function checkMayPost(channel: Channel, hasFiles: boolean): void {
  if (channel.type === "forum") throw Refusal.of(50008);
  if (!channel.allowsApp(channel.sendPermission)) throw Refusal.of(50013);
  if (hasFiles && !channel.allowsApp(Permission.AttachFiles)) throw Refusal.of(50013);
  const isLocked = channel.type === "thread" && channel.locked;
  if (isLocked && !channel.allowsApp(Permission.ManageThreads)) throw Refusal.of(160005);
}

function readNonce(body: Field): string | number | undefined {
  const nonce = body.optional("nonce");
  return typeof nonce?.value === "number" ? nonce.integer() : nonce?.text(0, 25);
}

/** Without that privileged intent, a bot can read only its own messages and those that mention it. */
function withoutContentIntent(message: Message): Message {
  if (message.author.id === BOT_USER.id || message.content.includes(`<@${BOT_USER.id}>`)) return message;
  return { ...message, ...blankMessage(message.id, message.channelId, message.author), layout: message.layout && [] };
}
