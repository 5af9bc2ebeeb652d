import {
  type APIApplicationCommand,
  type APIUser,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits as Permission,
} from "discord-api-types/v10";
import { type Application, idOf, USUAL_FILE_SIZE_LIMIT } from "../server/application.js";
import { type Channel, USUAL_PERMISSIONS } from "../server/channel.js";
import { GENERAL, type Guilds } from "../server/guilds.js";

const IN_ANY_DM = Permission.AttachFiles | Permission.EmbedLinks | Permission.MentionEveryone;

const CONTEXTS = {
  guild: InteractionContextType.Guild,
  dm: InteractionContextType.BotDM,
  "group-dm": InteractionContextType.PrivateChannel,
};

export interface UserOptions {
  /** The display name. Two users with the same name are the same person. */
  name: string;
  /** Another bot, whose messages are marked as a bot's. */
  bot?: boolean;
  locale?: string;
  context?: keyof typeof CONTEXTS;
  /** The guild counts as having the bot, unless that was removed or `userInstalled` is set. */
  guildId?: string;
  guildLocale?: string;
  /** The name of a channel of the guild, which is made if need be. */
  channel?: string;
  /** The app is installed for this user alone, and not in the guild. Always so in a group DM. */
  userInstalled?: boolean;
  /** What this user's interactions report in place of the channel's. It has no effect on the bot's own posts. */
  appPermissions?: bigint;
  /** What this member may do in the guild, beyond what everyone may. */
  permissions?: bigint;
  /** The commands that the guild's admins have offered to this member, whatever permissions those ask for. */
  overrides?: string[];
  attachmentSizeLimit?: number;
}

/** Who a user is and where they are, as interactions report it. */
export class Persona {
  readonly id: string;
  readonly user: APIUser;
  readonly locale: string;
  readonly guildId?: string;
  /** Absent outside a guild. */
  readonly channel?: Channel;
  readonly channelId: string;
  readonly fileSizeLimit: number;
  /** Who installed the app, by integration type. */
  readonly owners: Record<string, string>;
  private readonly context: InteractionContextType;
  private readonly permissions: bigint;
  private readonly overrides: string[];

  constructor(
    { application, guilds }: { application: Application; guilds: Guilds },
    private readonly options: UserOptions,
  ) {
    const { name, locale = "en-US", context = "guild", permissions = 0n, overrides = [] } = options;
    const { userInstalled = context === "group-dm" } = options;
    const id = idOf(`user ${name}`);
    const username = name.toLowerCase().replace(/[^a-z0-9_.]/g, "") || `user${id.slice(-6)}`;
    this.id = id;
    this.user = { id, username, global_name: name, discriminator: "0", avatar: null };
    if (options.bot) this.user.bot = true;
    this.locale = locale;
    this.context = CONTEXTS[context];
    this.permissions = USUAL_PERMISSIONS | Permission.UseApplicationCommands | permissions;
    this.overrides = overrides;
    this.guildId = context === "guild" ? (options.guildId ?? application.guildIds[0]) : undefined;
    if (this.guildId && !userInstalled) guilds.assumeBotIn(this.guildId);
    this.channel = this.guildId ? guilds.channelNamed(this.guildId, options.channel ?? GENERAL) : undefined;
    this.channelId = this.channel?.id ?? idOf(`channel ${context === "dm" ? id : context}`);
    this.fileSizeLimit = options.attachmentSizeLimit ?? USUAL_FILE_SIZE_LIMIT;
    this.owners = userInstalled ? { 1: id } : { 0: this.guildId ?? "0" };
  }

  get appPermissions(): bigint {
    const inDm = this.context === InteractionContextType.BotDM ? IN_ANY_DM | Permission.UseExternalEmojis : IN_ANY_DM;
    return this.options.appPermissions ?? this.channel?.appPermissions ?? inDm;
  }

  get forcesEphemeral(): boolean {
    if (!this.channel) return false;
    const needed = this.channel.sendPermission | (this.options.userInstalled ? Permission.UseExternalApps : 0n);
    return (this.appPermissions & needed) !== needed;
  }

  /** The part of a guild member that an option's resolved data has. */
  get member(): { permissions: string; [field: string]: unknown } {
    const joined_at = "2024-01-01T00:00:00.000000+00:00";
    return { nick: null, roles: [], joined_at, permissions: String(this.permissions), flags: 0 };
  }

  /** The fields that every interaction from this persona carries. */
  get fields(): object {
    return {
      locale: this.locale,
      context: this.context,
      channel_id: this.channelId,
      app_permissions: String(this.appPermissions),
      attachment_size_limit: this.fileSizeLimit,
      authorizing_integration_owners: this.owners,
      entitlements: [],
      ...(this.channel ? this.guildFields(this.channel) : this.dmFields()),
    };
  }

  /** Whether a global command shows here. One that names no contexts stays out of group DMs. */
  isOffered({ contexts, integration_types }: APIApplicationCommand): boolean {
    const isHere = contexts?.includes(this.context) ?? this.context !== InteractionContextType.PrivateChannel;
    return isHere && (integration_types ?? []).some((type) => type in this.owners);
  }

  /** Whether a command's default permissions let this user see it. They mean nothing outside a guild. */
  isPermitted({ name, default_member_permissions: asked }: APIApplicationCommand): boolean {
    if (!this.guildId || !asked || this.overrides.includes(name)) return true;
    const hasAll = asked !== "0" && (this.permissions & BigInt(asked)) === BigInt(asked);
    return hasAll || Boolean(this.permissions & Permission.Administrator);
  }

  private guildFields(channel: Channel): object {
    const { guildLocale = "en-US" } = this.options;
    return {
      channel: channel.payload(),
      guild_id: channel.guildId,
      guild_locale: guildLocale,
      guild: { id: channel.guildId, locale: guildLocale, features: [] },
      member: { ...this.member, user: this.user, deaf: false, mute: false },
    };
  }

  private dmFields(): object {
    const type = this.context === InteractionContextType.BotDM ? ChannelType.DM : ChannelType.GroupDM;
    return { channel: { id: this.channelId, type, recipients: [this.user] }, user: this.user };
  }
}
