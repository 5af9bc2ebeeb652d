import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import * as v from "valibot";
import { range } from "../core/collections.js";
import { decodeTextFile, plainText } from "../core/typed-text.js";
import type { AdminText } from "../locales/index.js";
import { DEFAULT_DATABASE_URL, type Location, locationOf } from "../store/location.js";
import { Fatal } from "./fatal.js";

export interface Settings {
  readonly token?: string;
  readonly guildId?: string;
  readonly apiUrl?: string;
  /** With it, interactions arrive over HTTP instead of the gateway. */
  readonly publicKey?: string;
  /** Where to serve the endpoint, health and metrics; nothing is served without it. */
  readonly port?: number;
  readonly host: string;
  /** Absent for automatic sharding. */
  readonly shards?: { readonly ids: readonly number[]; readonly count: number };
  /** The host's privacy policy, which help links to. */
  readonly privacyUrl?: string;
  /** Absent where several processes would each have a file of their own. */
  readonly database?: Location;
  readonly logLevel: string;
}

export type Environment = Readonly<Record<string, string | undefined>>;
type Name = keyof AdminText["badSetting"];

const ENDPOINT_PORT = 8080;
/** The longest address that a link button takes. */
const LONGEST_LINK = 512;

/** The process's variables, over those of `.env` in the working directory. */
export async function loadEnvironment(): Promise<Environment> {
  const set = Object.entries(process.env).filter(([, value]) => value);
  return { ...parse(keepingFragment(await readEnvFile())), ...Object.fromEntries(set) };
}

async function readEnvFile(): Promise<string> {
  try {
    return plainText(await decodeTextFile(readFileSync(".env")));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return "";
    throw new Fatal((admin) => admin.unreadableEnv);
  }
}

/** dotenv would take the `#` in an address for a comment. systemd and Docker Compose, which read the same line, do not. */
function keepingFragment(file: string): string {
  return file.replace(/^( *(?:export +)?(?:PRIVACY|DATABASE)_URL *[=:] *)([^\s"'`#]+#\S+)/gm, '$1"$2"');
}

const unquoted = (value: string): string => plainText(value).replace(/^[\s"'`]+|[\s"'`]+$/g, "");

/** A variable that is blank, or holds only quotes, is not set. */
function setting<Value>(
  schema: v.GenericSchema<string, Value>,
  tidy = unquoted,
): v.GenericSchema<string | undefined, Value | undefined> {
  return v.pipe(
    v.optional(v.string()),
    v.transform((value = "") => tidy(value) || undefined),
    v.optional(schema),
  );
}

const matching = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern));

/**
 * Tidies an address that was pasted in angle brackets, with no scheme or with a full stop. A file's name gets no
 * scheme.
 */
function withScheme(value: string): string {
  const address = unquoted(value)
    .replace(/[.,;]$/, "")
    .replace(/^<(.*)>$/, "$1");
  const isLeftAlone = /^(https?:|$)|^\/?[^/]*\.(html?|md|txt|pdf)$/i.test(address);
  return isLeftAlone ? address : `https://${address}`;
}

/** Discord refuses a whole message for one malformed link, and everyone can read what a link holds. */
const PUBLIC_LINK = v.pipe(
  matching(/^https?:\S+$/i),
  v.url(),
  v.transform((address) => new URL(address)),
  v.check(({ hostname, username, password }) => /^[\w-]+(\.[\w-]+)+$/.test(hostname) && !username && !password),
  v.transform(({ href }) => href),
  v.maxLength(LONGEST_LINK),
);

const VARIABLES = v.partial(
  v.object({
    DISCORD_TOKEN: setting(matching(/^[\w.=+/-]+$/), (value) => unquoted(unquoted(value).replace(/^Bot\s+/i, ""))),
    DISCORD_GUILD_ID: setting(matching(/^\d{1,20}$/)),
    DISCORD_API_URL: setting(v.pipe(matching(/^https?:\/\/.+\/api(\/v10)?\/?$/), v.url())),
    DISCORD_PUBLIC_KEY: setting(matching(/^[\da-f]{64}$/i)),
    DISCORD_SHARD_COUNT: setting(v.pipe(matching(/^[1-9]\d{0,4}$/), v.transform(Number))),
    DISCORD_SHARD_IDS: setting(matching(/^\d+([ ,]+\d+)*$/)),
    PRIVACY_URL: setting(PUBLIC_LINK, withScheme),
    DATABASE_URL: setting(
      v.pipe(
        v.string(),
        v.check((url) => locationOf(url) !== undefined),
      ),
    ),
    PORT: setting(v.pipe(matching(/^\d+$/), v.transform(Number), v.maxValue(65_535))),
    HOST: setting(v.string()),
    LOG_LEVEL: setting(v.pipe(v.string(), v.toLowerCase(), v.picklist(["debug", "info", "warn", "error", "silent"]))),
  }),
);

export function readSettings(environment: Environment): Settings {
  const parsed = v.safeParse(VARIABLES, environment);
  if (!parsed.success) refuse(v.getDotPath(parsed.issues[0]) as Name);
  const { output: given } = parsed;
  const isOneOfSeveral = given.DISCORD_PUBLIC_KEY !== undefined || given.DISCORD_SHARD_IDS !== undefined;
  const databaseUrl = given.DATABASE_URL ?? (isOneOfSeveral ? undefined : DEFAULT_DATABASE_URL);
  return {
    token: given.DISCORD_TOKEN,
    guildId: given.DISCORD_GUILD_ID,
    apiUrl: given.DISCORD_API_URL?.replace(/(\/v10)?\/?$/, ""),
    publicKey: given.DISCORD_PUBLIC_KEY,
    port: given.PORT ?? (given.DISCORD_PUBLIC_KEY ? ENDPOINT_PORT : undefined),
    host: given.HOST ?? "127.0.0.1",
    shards: shardsOf(given.DISCORD_SHARD_IDS, given.DISCORD_SHARD_COUNT),
    privacyUrl: given.PRIVACY_URL,
    database: databaseUrl === undefined ? undefined : locationOf(databaseUrl),
    logLevel: given.LOG_LEVEL ?? "info",
  };
}

function shardsOf(idsText: string | undefined, count: number | undefined): Settings["shards"] {
  if (count === undefined) return idsText === undefined ? undefined : refuse("DISCORD_SHARD_IDS");
  const ids = idsText?.split(/[ ,]+/).map(Number) ?? range(count);
  return ids.every((id) => id < count) ? { ids: [...new Set(ids)], count } : refuse("DISCORD_SHARD_IDS");
}

function refuse(name: Name): never {
  throw new Fatal((admin) => admin.badSetting[name]);
}
