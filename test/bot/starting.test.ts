import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { describe, expect, it, onTestFinished } from "vitest";
import { NodeProcess } from "../../bench/process.js";
import { botForTest, standInForTest, TURNWISE } from "../support/bot.js";
import { openApiViolations } from "../support/openapi.js";
import { hasSharedData } from "../support/shared-data.js";

describe("with only a token", () => {
  it("registers its commands once, prints its invite link, and logs in with no privileged intent", async () => {
    const standIn = await standInForTest();
    const first = botForTest(standIn, { command: "start" });
    expect(await first.printed(/https:\S+/)).toContain(`authorize?client_id=${standIn.applicationId}`);
    await first.stop();
    await botForTest(standIn).printed(/online/);
    expect(standIn.counts).toMatchObject({ commandPuts: 1, identifies: 2 });
    expect(standIn.commands().map(({ name, name_localizations }) => [name, name_localizations["zh-TW"]])).toEqual([
      ["cube", "魔方"],
      ["compass", "罗盘"],
      ["Draw cube", "绘制魔方"],
      ["Solve cube", "求解魔方"],
      ["Check solve", "检查解法"],
      ["Solve compass", "求解罗盘"],
    ]);
  });

  it("registers again when Discord's commands differ", { tags: "slow" }, async () => {
    const standIn = await standInForTest();
    expect(await botForTest(standIn, { command: "register" }).exited).toBe(0);
    standIn.commands()[0].options[0].options[0].description_localizations["zh-CN"] = "旧的";
    await botForTest(standIn).printed(/online/);
    expect(standIn.counts.commandPuts).toBe(2);
  });

  it("keeps an Entry Point command, and does not count it as a difference", { tags: "slow" }, async () => {
    const standIn = await standInForTest({ entryPoint: true });
    const [launch] = standIn.commands();
    const first = botForTest(standIn);
    await first.printed(/online/);
    await first.stop();
    await botForTest(standIn).printed(/online/);
    expect(standIn.commands().slice(6)).toEqual([launch]);
    expect([standIn.counts.commandPuts, standIn.refusals]).toEqual([1, []]);
    if (hasSharedData) expect(openApiViolations(standIn.requests)).toEqual([]);
  });

  it("waits out a short 429 and a lost connection", { tags: "slow" }, async () => {
    const standIn = await standInForTest();
    standIn.faults.failRequests({ method: "PUT", status: 429, retryAfter: 1 });
    standIn.faults.failRequests({ path: "/applications/@me", socket: "close" });
    await botForTest(standIn).printed(/online/);
    expect(standIn.counts.commandPuts).toBe(1);
  });

  it("still runs where the application has no user install, and says how to get it", { tags: "slow" }, async () => {
    const standIn = await standInForTest({ userInstall: false });
    await botForTest(standIn).printed(/enable User Install/);
    expect(standIn.commands()[0].integration_types).toEqual([0]);
  });
});

it("registers in one guild, once", { tags: "slow" }, async () => {
  const standIn = await standInForTest();
  const env = { DISCORD_GUILD_ID: standIn.guildId };
  await botForTest(standIn, { env, command: "register" }).exited;
  await botForTest(standIn, { env }).printed(/online/);
  expect([standIn.commands().length, standIn.commands(standIn.guildId).length, standIn.counts.commandPuts]).toEqual([
    0, 6, 1,
  ]);
});

it.each([
  ["a BOM and CRLF", (token) => `\ufeffDISCORD_TOKEN=${token}\r\nDISCORD_GUILD_ID=\r\n`],
  ["UTF-16", (token) => Buffer.from(`\ufeffDISCORD_TOKEN=${token}\r\n`, "utf16le")],
  ["quotes, spaces and a prefix", (token) => `DISCORD_TOKEN = " Bot ${token} "  # mine`],
  ["curly quotes", (token) => `DISCORD_TOKEN=“${token}”`],
])("reads a .env with %s", { tags: "slow" }, async (_, contents) => {
  const standIn = await standInForTest();
  const bot = botForTest(standIn, {
    command: "register",
    env: { DISCORD_TOKEN: undefined },
    envFile: contents(standIn.token),
  });
  expect([await bot.exited, standIn.counts.commandPuts]).toEqual([0, 1]);
});

it.each([
  [{ DISCORD_TOKEN: undefined }, "DISCORD_TOKEN is not set"],
  [{ DISCORD_TOKEN: "not.the.token" }, "Discord refused DISCORD_TOKEN"],
  [{ DISCORD_GUILD_ID: "123456789012345678" }, "Discord refused DISCORD_GUILD_ID"],
  [{ DISCORD_PUBLIC_KEY: "ab".repeat(32), PORT: "0" }, "DISCORD_PUBLIC_KEY is not the key"],
  [{ DISCORD_SHARD_IDS: "2", DISCORD_SHARD_COUNT: "2" }, "DISCORD_SHARD_IDS must"],
])("refuses %j in one sentence, without logging in", { tags: "slow" }, async (env, sentence) => {
  const standIn = await standInForTest();
  const bot = botForTest(standIn, { env });
  expect(await bot.exited).toBe(78);
  expect(bot.stderr).toMatch(new RegExp(`^${sentence}.*\n$`));
  expect(standIn.counts.identifies).toBe(0);
});

it("exits with a code worth restarting on when Discord cannot be reached", { tags: "slow" }, async () => {
  const standIn = await standInForTest();
  standIn.faults.failRequests({ path: "/applications/@me", status: 503, times: 99 });
  const bot = botForTest(standIn);
  expect([await bot.exited, bot.stderr]).toEqual([1, expect.stringContaining("Could not reach Discord (503)")]);
});

describe("says what really happened", { tags: "slow" }, () => {
  async function expectEnding(standIn, code: number, sentence: string, env = {}) {
    const bot = botForTest(standIn, { env });
    expect([await bot.exited, bot.stdout]).toEqual([code, ""]);
    expect(bot.stderr).toContain(sentence);
    expect(bot.stderr.trim().split("\n")).toHaveLength(1);
    expect(bot.stderr.includes("check the network")).toBe(sentence.includes("check the network"));
    expect(standIn.counts.identifies).toBe(0);
  }

  it.each([
    [{ method: "PUT", status: 429, retryAfter: 3600 }, 1, "register the commands (429): start again in 60 minutes"],
    [
      { path: "/@me", status: 429, retryAfter: 4, times: 99 },
      1,
      "read the application (429): start again in 4 seconds",
    ],
    [{ path: "/gateway/bot", status: 429, retryAfter: 90 }, 1, "log in (429): start again in 90 seconds"],
    [{ method: "PUT", code: 30034 }, 1, "200 new commands a day"],
    [{ method: "PUT", code: 50035 }, 78, "register the commands (HTTP 400, 50035: Invalid Form Body)"],
    [{ path: "/commands", code: 50001 }, 78, "list the commands (HTTP 403, 50001: Missing Access)"],
    [{ path: "/gateway/bot", status: 403 }, 1, "log in (HTTP 403)"],
    [{ path: "/@me", status: 502, times: 99 }, 1, "its servers are failing"],
    [{ path: "/@me", socket: "hang" }, 1, "(ETIMEDOUT): check the network"],
  ] as const)("after %j", async (fault, code, sentence) => {
    const standIn = await standInForTest();
    standIn.faults.failRequests(fault);
    await expectEnding(standIn, code, sentence);
  });

  it.each([
    [{ loginsLeft: 0 }, {}, "login limit is spent (0 of 1000 left, 1 needed)"],
    [
      { loginsLeft: 1, shards: 2 },
      { LANG: "zh_CN" },
      "剩 1 次，需要 2 次）：请停止用此令牌反复重启的程序，并在 24小时后",
    ],
  ])("with %j", async (options, env, sentence) => {
    await expectEnding(await standInForTest(options), 1, sentence, env);
  });

  it("when the gateway never speaks", async () => {
    const standIn = await standInForTest();
    standIn.faults.silenceGateway();
    await expectEnding(standIn, 1, "gateway did not complete a login in 30 seconds");
  });

  it("when Discord sends the interactions to an endpoint, which does not stop an upload", async () => {
    const standIn = await standInForTest({ endpointUrl: "http://127.0.0.1/interactions" });
    await expectEnding(standIn, 78, "Interactions Endpoint URL (http://127.0.0.1/interactions)");
    expect([await botForTest(standIn, { command: "register" }).exited, standIn.counts.commandPuts]).toEqual([0, 1]);
  });
});

it.skipIf(process.platform === "win32")(
  "stops when npm's shell dies of a signal without passing it on",
  { tags: "slow" },
  async () => {
    const env = { PATH: process.env.PATH, npm_lifecycle_event: "start" };
    const shell = spawn("sh", ["-c", '"$0" "$1" sandbox; true', process.execPath, TURNWISE], { env, cwd: tmpdir() });
    const [line] = await once(shell.stdout, "data");
    shell.kill("SIGTERM");
    await once(shell, "close");
    await expect(fetch(/http:\S+/.exec(line)[0])).rejects.toThrow();
  },
);

it("runs in the sandbox when there is no token", async () => {
  const sandbox = new NodeProcess([TURNWISE, "start"]);
  onTestFinished(async () => void (await sandbox.stop()));
  const page = await fetch(await sandbox.printed(/http:\/\/127\.0\.0\.1:\d+\//));
  expect(await page.text()).toContain("<title>");
  expect(await sandbox.stop()).toBe(0);
});
