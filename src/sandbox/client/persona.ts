import {
  type APIApplicationCommand,
  type APIUser,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits as Permission,
} from "discord-api-types/v10";
import { type Application, idOf } from "../server/application.js";

const IN_ANY_DM = Permission.AttachFiles | Permission.EmbedLinks | Permission.MentionEveryone;
const IN_A_GUILD =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.EmbedLinks |
  Permission.AttachFiles |
  Permission.UseExternalApps;

/** Each with the app's usual permissions there. */
const CONTEXTS = {
  guild: [InteractionContextType.Guild, ChannelType.GuildText, IN_A_GUILD],
  dm: [InteractionContextType.BotDM, ChannelType.DM, IN_ANY_DM | Permission.UseExternalEmojis],
  "group-dm": [InteractionContextType.PrivateChannel, ChannelType.GroupDM, IN_ANY_DM],
} as const;

export interface UserOptions {
  /** The display name. Two users with the same name are the same person. */
  name: string;
  /** Another bot, whose messages are marked as a bot's. */
  bot?: boolean;
  locale?: string;
  context?: keyof typeof CONTEXTS;
  guildId?: string;
  /** The app is installed for this user alone, and not in the guild. Always so in a group DM. */
  userInstalled?: boolean;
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
  readonly channelId: string;
  readonly fileSizeLimit: number;
  readonly forcesEphemeral: boolean;
  /** Who installed the app, by integration type. */
  readonly owners: Record<string, string>;
  private readonly context: InteractionContextType;
  private readonly permissions: bigint;
  private readonly overrides: string[];
  /** The fields that every interaction from this persona carries. */
  readonly fields: object;

  constructor(application: Application, options: UserOptions) {
    const { name, locale = "en-US", context = "guild", permissions = 0n, overrides = [] } = options;
    const [contextType, channelType, usualPermissions] = CONTEXTS[context];
    const { userInstalled = context === "group-dm", appPermissions = usualPermissions } = options;
    const id = idOf(`user ${name}`);
    const username = name.toLowerCase().replace(/[^a-z0-9_.]/g, "") || `user${id.slice(-6)}`;
    this.id = id;
    this.user = { id, username, global_name: name, discriminator: "0", avatar: null };
    if (options.bot) this.user.bot = true;
    this.locale = locale;
    this.context = contextType;
    this.permissions = IN_A_GUILD | Permission.UseApplicationCommands | permissions;
    this.overrides = overrides;
    this.guildId = context === "guild" ? (options.guildId ?? application.guildIds[0]) : undefined;
    this.channelId = idOf(`channel ${this.guildId ?? (context === "dm" ? id : context)}`);
    this.fileSizeLimit = options.attachmentSizeLimit ?? 10 * 2 ** 20;
    const mayPost =
      appPermissions & Permission.SendMessages && (!userInstalled || appPermissions & Permission.UseExternalApps);
    this.forcesEphemeral = context === "guild" && !mayPost;
    this.owners = userInstalled ? { 1: id } : { 0: this.guildId ?? "0" };
    const details = this.guildId ? { name: "general", guild_id: this.guildId } : { recipients: [this.user] };
    this.fields = {
      locale,
      context: contextType,
      channel_id: this.channelId,
      channel: { id: this.channelId, type: channelType, ...details },
      app_permissions: String(appPermissions),
      attachment_size_limit: this.fileSizeLimit,
      authorizing_integration_owners: this.owners,
      entitlements: [],
      ...(this.guildId ? memberFields(this.user, this.guildId, this.permissions) : { user: this.user }),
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
}

function memberFields(user: APIUser, guildId: string, permissions: bigint): object {
  return {
    guild_id: guildId,
    guild_locale: "en-US",
    guild: { id: guildId, locale: "en-US", features: [] },
    member: {
      user,
      nick: null,
      roles: [],
      joined_at: "2024-01-01T00:00:00.000000+00:00",
      permissions: String(permissions),
      deaf: false,
      mute: false,
      flags: 0,
    },
  };
}
