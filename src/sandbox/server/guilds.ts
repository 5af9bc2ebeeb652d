import { type Application, idOf } from "./application.js";
import { Channel } from "./channel.js";

/** The channel that every guild has. */
export const GENERAL = "general";

/** The guilds that the bot is in, and the channels of any guild. */
export class Guilds {
  /** False for a guild that has removed the bot. */
  private readonly membership = new Map<string, boolean>();
  /** By id. Deleted ones stay, so that no id is used twice. */
  private readonly channels = new Map<string, Channel>();

  constructor(private readonly application: Application) {
    for (const guildId of application.guildIds) {
      this.assumeBotIn(guildId);
      this.channelNamed(guildId, GENERAL);
    }
  }

  /** An app that only users can install is in no guild, although they use it there. */
  hasBot(guildId: string): boolean {
    return this.application.installs !== "user" && this.membership.get(guildId) === true;
  }

  withBot(): string[] {
    return [...this.membership.keys()].filter((guildId) => this.hasBot(guildId));
  }

  setBotIn(guildId: string, isMember: boolean): void {
    this.membership.set(guildId, isMember);
  }

  /** A guild that has removed the bot stays without it. */
  assumeBotIn(guildId: string): void {
    if (!this.membership.has(guildId)) this.setBotIn(guildId, true);
  }

  channelWith(id: string): Channel | undefined {
    const channel = this.channels.get(id);
    return channel?.isDeleted ? undefined : channel;
  }

  channelsOf(guildId: string): Channel[] {
    return [...this.channels.values()].filter((channel) => channel.guildId === guildId && !channel.isDeleted);
  }

  /** Makes the channel if there is none. One that takes a deleted one's name gets another id. */
  channelNamed(guildId: string, name: string): Channel {
    const generalId = idOf(`channel ${guildId}`);
    let id = name === GENERAL ? generalId : idOf(`channel ${guildId} ${name}`);
    while (this.channels.get(id)?.isDeleted) id = idOf(`channel after ${id}`);
    const channel = this.channels.get(id) ?? new Channel(id, guildId, name, generalId);
    this.channels.set(id, channel);
    return channel;
  }
}
