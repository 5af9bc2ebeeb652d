import { isDeepStrictEqual } from "node:util";
import {
  type APIApplication,
  ApplicationIntegrationType,
  type RESTPostAPIApplicationCommandsJSONBody as Definition,
  InteractionContextType,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
} from "discord-api-types/v10";
import { discordJs } from "./discord-js.js";
import { Fatal, unreachable } from "./fatal.js";
import type { Settings } from "./settings.js";

export interface Registration {
  readonly name: string;
  readonly inviteLink: string;
  /** Global commands that users cannot install for themselves, because the application does not allow it. */
  readonly lacksUserInstall: boolean;
}

/** Uploads the commands if Discord's differ, or whether or not with `force`. */
export async function register(definitions: Definition[], settings: Settings, force = false): Promise<Registration> {
  const { token, apiUrl, guildId } = settings;
  if (!token) throw new Fatal((admin) => admin.noToken);
  const rest = new discordJs.REST(apiUrl ? { api: apiUrl } : {}).setToken(token);
  const application = (await rest.get(Routes.currentApplication()).catch(failed)) as APIApplication;
  const inviteLink = inviteLinkOf(application.id);
  const { UserInstall } = ApplicationIntegrationType;
  const userInstall = application.integration_types_config?.[UserInstall] !== undefined;

  const route = guildId
    ? Routes.applicationGuildCommands(application.id, guildId)
    : Routes.applicationCommands(application.id);
  const body = guildId ? definitions : definitions.map((definition) => ({ ...definition, ...reachOf(userInstall) }));
  try {
    const current = await rest.get(route, { query: new URLSearchParams({ with_localizations: "true" }) });
    if (force || !areSame(current as Definition[], body, !guildId)) await rest.put(route, { body });
  } catch (error) {
    const { MissingAccess, UnknownGuild } = RESTJSONErrorCodes;
    const noGuild =
      error instanceof discordJs.DiscordAPIError && (error.code === MissingAccess || error.code === UnknownGuild);
    if (guildId && noGuild) throw new Fatal((admin) => admin.refusedGuild(inviteLink));
    failed(error);
  }
  return {
    name: application.bot?.username ?? application.name,
    inviteLink,
    lacksUserInstall: !guildId && !userInstall,
  };
}

function failed(error: unknown): never {
  if (error instanceof discordJs.DiscordAPIError && error.status === 401)
    throw new Fatal((admin) => admin.refusedToken);
  throw unreachable(error);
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

const COMPARED = ["type", "name", "description", "value", "required", "autocomplete", "min_value", "max_value"];
const LOCALISED = ["name_localizations", "description_localizations"];
const NESTED = ["options", "choices"];

function areSame(current: readonly Definition[], wanted: readonly Definition[], isGlobal: boolean): boolean {
  const keys = [...COMPARED, ...LOCALISED, ...(isGlobal ? ["contexts", "integration_types"] : [])];
  // Discord adds ids and defaults, and leaves out what is false or empty.
  const essence = (part: object): unknown[] => {
    const fields = part as Record<string, unknown>;
    return [
      ...keys.map((key) => fields[key] || undefined),
      ...NESTED.map((key) => ((fields[key] ?? []) as object[]).map(essence)),
    ];
  };
  const sorted = (commands: readonly Definition[]): unknown[] =>
    commands.toSorted((a, b) => a.name.localeCompare(b.name)).map(essence);
  return isDeepStrictEqual(sorted(current), sorted(wanted));
}
