import { PermissionFlagsBits as Permission } from "discord-api-types/v10";
import { User } from "../client/user.js";
import { ADMIN, PEOPLE } from "../page/protocol.js";
import type { Channel } from "../server/channel.js";
import type { Discord } from "../server/discord.js";

/** Someone on the chat page. The guild takes their language, so that what the bot posts by itself follows the menu. */
export class Visitor extends User {
  constructor(
    private readonly world: Discord,
    name: string,
    locale?: string,
  ) {
    super(world, { name, locale, guildLocale: locale, permissions: name === ADMIN ? Permission.ManageGuild : 0n });
  }

  /** Everyone whom the page lets one be. */
  people(): Visitor[] {
    return PEOPLE.map((name) => new Visitor(this.world, name));
  }

  channels(): Channel[] {
    return this.guildId ? this.world.guilds.channelsOf(this.guildId) : [];
  }
}
