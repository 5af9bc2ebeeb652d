import { createHash, randomBytes } from "node:crypto";
import type { APIUser } from "discord-api-types/v10";
import { range } from "../../core/collections.js";

const DISCORD_EPOCH = 1_420_070_400_000;
const TIME_SHIFT = 22n;
let sequence = 0;

/** A new id. Like Discord's it holds its time of creation, which a bot may use to judge an interaction's age. */
export function snowflake({ skewMs }: Pick<Application, "skewMs">): string {
  sequence = (sequence + 1) % 2 ** 22;
  return String((BigInt(Date.now() + skewMs - DISCORD_EPOCH) << TIME_SHIFT) | BigInt(sequence));
}

export function timeOf(id: string): string {
  return new Date(Number(BigInt(id) >> TIME_SHIFT) + DISCORD_EPOCH).toISOString();
}

/** The same id for the same name, so that users and channels need not be stored. */
export function idOf(name: string): string {
  return String(10n ** 18n + BigInt(createHash("sha256").update(name).digest().readUIntBE(0, 6)));
}

/** Direct messages, which have no guild, go to shard 0. */
export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId ? Number((BigInt(guildId) >> TIME_SHIFT) % BigInt(shardCount)) : 0;
}

/** A guild that lands on the given shard whatever the count, up to 16: the base is a multiple of them all. */
function guildOnShard(shard: number): string {
  return String(BigInt(720_720 * 400_000 + shard) << TIME_SHIFT);
}

export const USUAL_FILE_SIZE_LIMIT = 10 * 2 ** 20;

export const APPLICATION_ID = idOf("application");

export const BOT_USER: APIUser = {
  id: APPLICATION_ID,
  username: "Turnwise",
  global_name: null,
  discriminator: "0001",
  avatar: null,
  bot: true,
};

/** 0 is guild install, and 1 user install. An app that states none is installed to guilds. */
const INTEGRATION_TYPES = { guild: [0], user: [1], both: [0, 1], unstated: [0] };

export const DEFAULT_SETTINGS = {
  /** The recommended number of shards. The bot is in one guild on each. */
  shards: 1,
  /** A login with fewer shards is closed with 4011. */
  leastShards: 1,
  /** Who may install the app. With `unstated`, it has no `integration_types_config`. */
  installs: "both" as keyof typeof INTEGRATION_TYPES,
  /** Whether Activities are enabled, which gives the app an Entry Point command. */
  entryPoint: false,
  /** What remains of the day's 1,000 logins. */
  loginsLeft: 1000,
  /** If false, a file sent as `SPOILER_a.png` comes back as `a.png`, and only its flag marks it. */
  keepsSpoilerPrefix: true,
  heartbeatMs: 41_250,
  /** How many of the latest messages, files, interactions and requests are kept. */
  history: 500,
  /** Time allowed for the acknowledgement. */
  deadlineMs: 3000,
  /** How long a token allows edits and follow-ups. */
  tokenLifetimeMs: 15 * 60_000,
  /** How long a user waits for a deferred answer, or for news of it. */
  patienceMs: 60_000,
};

export type Settings = typeof DEFAULT_SETTINGS;

/** What the developer portal would hold, and the limits that Discord sets for the app. */
export interface Application extends Settings {
  token: string;
  integrationTypes: number[];
  /** The guilds that the bot is in at first: one on each recommended shard. */
  guildIds: string[];
  /** How far the time in new ids is ahead of the real time. */
  skewMs: number;
}

export function createApplication(settings: Settings): Application {
  const secrets = [4, 27].map((size) => randomBytes(size).toString("base64url"));
  return {
    ...settings,
    token: [Buffer.from(APPLICATION_ID).toString("base64url"), ...secrets].join("."),
    integrationTypes: INTEGRATION_TYPES[settings.installs],
    guildIds: range(settings.shards).map(guildOnShard),
    skewMs: 0,
  };
}

export function applicationPayload(application: Application, publicKey: string, endpoint: string | undefined): object {
  const config = Object.fromEntries(application.integrationTypes.map((type) => [type, {}]));
  return {
    id: APPLICATION_ID,
    name: BOT_USER.username,
    icon: null,
    description: "",
    bot: BOT_USER,
    bot_public: true,
    bot_require_code_grant: false,
    verify_key: publicKey,
    flags: 0,
    team: null,
    approximate_guild_count: application.guildIds.length,
    interactions_endpoint_url: endpoint ?? null,
    integration_types_config: application.installs === "unstated" ? undefined : config,
  };
}
