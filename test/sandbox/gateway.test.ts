import { once } from "node:events";
import { GatewayIntentBits } from "discord.js";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { standInForTest } from "../support/bot.js";
import { setUp } from "./tiny-bot.js";

test("heartbeats are acknowledged, and the guild arrives for those who ask", async () => {
  const { standIn, bot } = await setUp({ heartbeatMs: 500 }, { intents: [GatewayIntentBits.Guilds] });
  await expect.poll(() => bot.client.ws.ping).toBeGreaterThanOrEqual(0);
  expect(bot.client.guilds.cache.get(standIn.guildId).available).toBe(true);
});

test("interactions go to their guild's shard, and DMs to shard 0", async () => {
  const { standIn, bot } = await setUp({ shards: 2 }, { shards: "auto" });
  const shards = [];
  bot.client.ws.on("INTERACTION_CREATE", (_, shard) => shards.push(shard));
  for (const place of [{ guildId: standIn.application.guildIds[1] }, {}, { context: "dm" }]) {
    await standIn.user({ name: "User 1", ...place }).command("ping");
  }
  expect(shards).toEqual([1, 0, 0]);
  expect(standIn.counts.identifies).toBe(2);
});

test("a dropped connection resumes, and what it missed arrives once", async () => {
  const { standIn, bot, user } = await setUp({ deadlineMs: 30_000 });
  await user.command("ping");
  standIn.gateway.drop();
  await Promise.all([user.command("ping"), user.command("ping")]);
  expect(bot.seen).toHaveLength(3);
  expect(standIn.counts).toMatchObject({ identifies: 1, resumes: 1 });
});

test("an invalid session makes the bot identify again", { tags: "slow" }, async () => {
  const { standIn, user } = await setUp();
  standIn.gateway.invalidate();
  await standIn.online();
  expect((await user.command("ping")).message.content).toBe("pong");
  expect(standIn.counts).toMatchObject({ identifies: 2, resumes: 0 });
});

test("a fatal close code reaches the bot, and takes it offline", async () => {
  const { standIn, bot, user } = await setUp({ deadlineMs: 20 });
  standIn.gateway.closeWith(4004);
  expect((await once(bot.client, "shardDisconnect"))[0].code).toBe(4004);
  await expect(user.command("ping")).rejects.toThrow("not connected");
  await expect(standIn.online(20)).rejects.toThrow("not online");
});

test.each([
  ["a wrong token", { op: 2, d: { token: "wrong" } }, 4004],
  ["a shard beyond the count", { op: 2, d: { shard: [2, 2] } }, 4010],
  ["a privileged intent", { op: 2, d: { intents: GatewayIntentBits.MessageContent } }, 4014],
  ["an unknown opcode", { op: 99 }, 4001],
  ["a payload before identifying", { op: 3 }, 4003],
  ["a payload over 4096 bytes", { op: 2, d: { padding: "x".repeat(4096) } }, 4002],
])("%s closes the connection", async (_, { op, d }, code) => {
  const standIn = await standInForTest();
  const socket = new WebSocket(standIn.pageUrl.replace("http", "ws"));
  await once(socket, "message");
  socket.send(JSON.stringify({ op, d: { token: standIn.token, intents: 0, ...d } }));
  expect((await once(socket, "close"))[0]).toBe(code);
});
