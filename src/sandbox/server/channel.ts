import { ChannelType, PermissionFlagsBits as Permission } from "discord-api-types/v10";

/** What everyone may do in a guild's channel, the app included. */
export const USUAL_PERMISSIONS =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.SendMessagesInThreads |
  Permission.ReadMessageHistory |
  Permission.EmbedLinks |
  Permission.AttachFiles |
  Permission.UseExternalApps;

export const CHANNEL_TYPES = {
  text: ChannelType.GuildText,
  thread: ChannelType.PublicThread,
  forum: ChannelType.GuildForum,
};

export interface ChannelSettings {
  type: keyof typeof CHANNEL_TYPES;
  /** Only a thread can be locked. */
  locked: boolean;
  appPermissions: bigint;
}

/** A guild's channel. Whoever holds it sees later changes. */
export class Channel implements ChannelSettings {
  type: ChannelSettings["type"] = "text";
  locked = false;
  appPermissions = USUAL_PERMISSIONS;
  isDeleted = false;

  constructor(
    readonly id: string,
    readonly guildId: string,
    readonly name: string,
    /** The channel that it hangs from, if it is a thread. */
    private readonly parentId: string,
  ) {}

  /** The permission that it takes to send a message here. */
  get sendPermission(): bigint {
    return this.type === "thread" ? Permission.SendMessagesInThreads : Permission.SendMessages;
  }

  allowsApp(permission: bigint): boolean {
    return Boolean(this.appPermissions & (permission | Permission.Administrator));
  }

  payload(): object {
    const { id, guildId, name, type, locked, parentId } = this;
    const thread_metadata = {
      archived: false,
      archive_timestamp: "2024-01-01T00:00:00.000000+00:00",
      auto_archive_duration: 1440,
      locked,
    };
    const ofThread = type === "thread" && { parent_id: parentId, thread_metadata };
    return { id, type: CHANNEL_TYPES[type], name, guild_id: guildId, ...ofThread };
  }
}
