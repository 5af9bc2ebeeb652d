import { resolve } from "node:path";
import { expect, it } from "vitest";
import { readSettings } from "../../src/discord/settings.js";
import { discordText } from "../../src/locales/index.js";

const KEY = "ab".repeat(32);

it.each([
  [{}, {}],
  [{ DISCORD_TOKEN: "", PORT: ' "" ', PRIVACY_URL: "", HOST: " ", LOG_LEVEL: undefined, OTHER: "x" }, {}],
  [
    { DISCORD_TOKEN: "'Bot a.b-c'", LOG_LEVEL: "WARN", HOST: '"::"' },
    { token: "a.b-c", logLevel: "warn", host: "::" },
  ],
  [{ DISCORD_API_URL: "http://127.0.0.1:1/api/v10/" }, { apiUrl: "http://127.0.0.1:1/api" }],
  [{ DISCORD_PUBLIC_KEY: KEY }, { publicKey: KEY, port: 8080, database: undefined }],
  [
    { DISCORD_PUBLIC_KEY: KEY, PORT: "0" },
    { publicKey: KEY, port: 0, database: undefined },
  ],
  [{ DISCORD_GUILD_ID: "１２３" }, { guildId: "123" }],
  [{ DISCORD_SHARD_COUNT: "2" }, { shards: { ids: [0, 1], count: 2 } }],
  [
    { DISCORD_SHARD_COUNT: "4", DISCORD_SHARD_IDS: "3, 1 3" },
    { shards: { ids: [3, 1], count: 4 }, database: undefined },
  ],
])("reads %j", (environment, settings) => {
  const database = { file: resolve("data/turnwise.db") };
  expect(readSettings(environment)).toEqual({ host: "127.0.0.1", logLevel: "info", database, ...settings });
});

it.each([
  ["file:a/b.db", { file: resolve("a/b.db") }],
  ['"file:./my data/b"', { file: resolve("my data/b") }],
  ["file:/srv/b.db", { file: "/srv/b.db" }],
  ["file:///srv/my%20data/b.db", { file: "/srv/my data/b.db" }],
  ["b.sqlite", { file: resolve("b.sqlite") }],
  ["postgres://me:p%23w@db:5433/bot?sslmode=require"],
  ["postgresql://me@/bot?host=/run/postgresql"],
])("reads DATABASE_URL=%s, for a replica too", (DATABASE_URL, location = { url: DATABASE_URL }) => {
  expect(readSettings({ DATABASE_URL, DISCORD_PUBLIC_KEY: KEY }).database).toEqual(location);
});

const LONGEST = "https://example.com/".padEnd(512, "a");

it.each([
  ["http://example.com/privacy.html?a=1&b=2#bot"],
  [LONGEST],
  [' "https://example.com/p" ', "https://example.com/p"],
  ["<https://example.com/p>", "https://example.com/p"],
  ["https://example.com/p。", "https://example.com/p"],
  ["HTTPS://Example.com/Privacy", "https://example.com/Privacy"],
  ["www.example.com/PRIVACY.md", "https://www.example.com/PRIVACY.md"],
  ["privacy.example.com:8443", "https://privacy.example.com:8443/"],
  ["“https：//example.com/隐私”", "https://example.com/%E9%9A%90%E7%A7%81"],
])("reads PRIVACY_URL=%s", (PRIVACY_URL, link = PRIVACY_URL) => {
  expect(readSettings({ PRIVACY_URL }).privacyUrl).toBe(link);
});

it.each([
  ["PRIVACY_URL", `${LONGEST}a`],
  ["PRIVACY_URL", `https://example.com/${"隐".repeat(60)}`],
  ["PRIVACY_URL", "none"],
  ["PRIVACY_URL", "https://"],
  ["PRIVACY_URL", "privacy.html"],
  ["PRIVACY_URL", "docs/privacy.md"],
  ["PRIVACY_URL", "./privacy.md"],
  ["PRIVACY_URL", "http://localhost/privacy"],
  ["PRIVACY_URL", "ftp://example.com/privacy"],
  ["PRIVACY_URL", "me@example.com"],
  ["PRIVACY_URL", "https://me:secret@example.com/"],
  ["PRIVACY_URL", "https://example.com/a https://example.com/b"],
  ["DATABASE_URL", "mysql://me@db/bot"],
  ["DATABASE_URL", "postgres://me:p#w@db/bot"],
  ["DATABASE_URL", "file:"],
  ["DATABASE_URL", "file::memory:"],
  ["DATABASE_URL", "file:///a%zz.db"],
  ["DATABASE_URL", "file:data/"],
  ["DATABASE_URL", "file:~/bot.db"],
  ["DATABASE_URL", "file:bot.db?mode=ro"],
  ["DISCORD_TOKEN", "your token here", "holds characters"],
  ["DISCORD_GUILD_ID", "my server", "must be"],
  ["DISCORD_API_URL", "http://127.0.0.1:1"],
  ["DISCORD_API_URL", "http://[/api"],
  ["DISCORD_PUBLIC_KEY", "abc", "must be"],
  ["DISCORD_SHARD_COUNT", "0"],
  ["DISCORD_SHARD_COUNT", "02"],
  ["DISCORD_SHARD_IDS", "0"],
  ["PORT", "http", "must be"],
  ["PORT", "65536"],
  ["PORT", "1e3"],
  ["LOG_LEVEL", "loud"],
])("refuses %s=%s by name", (name, value, words = "must") => {
  expect.assertions(1);
  try {
    readSettings({ [name]: value });
  } catch (fatal) {
    expect(fatal.sentence(discordText("en").admin)).toMatch(new RegExp(`^${name} ${words}.*$`));
  }
});
