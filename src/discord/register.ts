import {
  type APIApplication,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type RESTPostAPIApplicationCommandsJSONBody as Definition,
  InteractionContextType,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
} from "discord-api-types/v10";
import { Fatal } from "./fatal.js";
import { hasCode } from "./retry.js";
import { areSameCommands, withoutAssigned } from "./same-commands.js";
import type { Settings } from "./settings.js";
import { askerFor } from "./start-api.js";

export interface Registration {
  readonly name: string;
  readonly inviteLink: string;
  /** Global commands that users cannot install for themselves, because the application does not allow it. */
  readonly lacksUserInstall: boolean;
  /** The bot serves an endpoint, to which Discord has not been told to send anything. */
  readonly lacksEndpointUrl: boolean;
}

/**
 * Readies the application for a bot with these settings, and uploads the commands if Discord's differ. `force` is for
 * an upload alone: it is made whether or not, and wherever the interactions go.
 */
export async function register(definitions: Definition[], settings: Settings, force = false): Promise<Registration> {
  const { guildId, publicKey } = settings;
  const ask = askerFor(settings);
  const application = await ask<APIApplication>("application", (rest) => rest.get(Routes.currentApplication()));
  if (!force) checkDelivery(application, publicKey);
  const inviteLink = inviteLinkOf(application.id);
  const { UserInstall } = ApplicationIntegrationType;
  const userInstall = application.integration_types_config?.[UserInstall] !== undefined;

  const route = guildId
    ? Routes.applicationGuildCommands(application.id, guildId)
    : Routes.applicationCommands(application.id);
  const namingGuild = (failure: Fatal): never => {
    const noGuild =
      guildId && hasCode(failure.cause, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild);
    throw noGuild ? new Fatal((admin) => admin.refusedGuild(inviteLink)) : failure;
  };
  const query = new URLSearchParams({ with_localizations: "true" });
  const current = await ask<Definition[]>("commands", (rest) => rest.get(route, { query })).catch(namingGuild);
  const body = [
    ...(guildId ? definitions : definitions.map((definition) => ({ ...definition, ...reachOf(userInstall) }))),
    // Enabling Activities makes this command, and Discord refuses an upload that leaves it out.
    ...current.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint).map(withoutAssigned),
  ];
  if (force || !areSameCommands(current, body, !guildId)) {
    await ask("upload", (rest) => rest.put(route, { body })).catch(namingGuild);
  }
  return {
    name: application.bot?.username ?? application.name,
    inviteLink,
    lacksUserInstall: !guildId && !userInstall,
    lacksEndpointUrl: publicKey !== undefined && !application.interactions_endpoint_url,
  };
}

/** Refuses settings with which the bot would be online, and never receive or accept an interaction. */
function checkDelivery({ interactions_endpoint_url: url, verify_key }: APIApplication, publicKey?: string): void {
  if (!publicKey && url) throw new Fatal((admin) => admin.endpointUrlIsSet(url));
  if (publicKey && publicKey.toLowerCase() !== verify_key.toLowerCase()) {
    throw new Fatal((admin) => admin.wrongPublicKey);
  }
}

function inviteLinkOf(applicationId: string): string {
  const permissions = PermissionFlagsBits.AttachFiles;
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

function reachOf(userInstall: boolean): Pick<Definition, "contexts" | "integration_types"> {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  return userInstall
    ? { contexts: [Guild, BotDM, PrivateChannel], integration_types: [GuildInstall, UserInstall] }
    : { contexts: [Guild, BotDM], integration_types: [GuildInstall] };
}
