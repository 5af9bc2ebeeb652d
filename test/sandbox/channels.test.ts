import { PermissionFlagsBits as Permission, Routes } from "discord.js";
import { describe, expect, test, vi } from "vitest";
import { USUAL_PERMISSIONS } from "../../src/sandbox/server/channel.js";
import { standInForTest } from "../support/bot.js";
import { button, call, complaint, form, menu, row, setUp } from "./tiny-bot.js";

const without = (permission: bigint) => USUAL_PERMISSIONS & ~permission;
const FILES = { 0: new File(["a,b"], "results.csv") };

async function weekly(options = {}) {
  const standIn = await standInForTest();
  const channel = standIn.channel("weekly", options);
  const path = `/channels/${channel.id}/messages`;
  return {
    standIn,
    channel,
    user: standIn.user({ name: "User 1", channel: "weekly" }),
    post: (body: object = { content: "Go" }, files = {}) => call(standIn, "POST", path, body, files),
    get: (query = "") => call(standIn, "GET", path + query),
  };
}

describe("a post with the bot's token", () => {
  test("is seen in its channel alone, and answers no interaction", async () => {
    const { standIn, user, post } = await weekly();
    const { body } = await post({ content: "Go" }, FILES);
    expect(body).toMatchObject({ type: 0, author: { bot: true }, channel_id: user.channelId });
    expect(body.attachments).toMatchObject([{ content_type: "text/csv; charset=utf-8" }]);
    for (const key of ["interaction_metadata", "webhook_id"]) expect(body).not.toHaveProperty(key);
    expect(user.messages()).toMatchObject([{ id: body.id, content: "Go" }]);
    expect(standIn.user({ name: "User 1" }).messages()).toEqual([]);
  });

  test.each([
    ["a hidden channel", { appPermissions: without(Permission.ViewChannel) }, 403, 50001],
    ["a read-only channel", { appPermissions: without(Permission.SendMessages) }, 403, 50013],
    ["a channel closed to files", { appPermissions: without(Permission.AttachFiles) }, 403, 50013],
    ["a read-only thread", { type: "thread", appPermissions: without(Permission.SendMessagesInThreads) }, 403, 50013],
    ["a locked thread", { type: "thread", locked: true }, 403, 160005],
    ["a forum", { type: "forum" }, 400, 50008],
    ["a guild without the bot", { guildId: "5" }, 403, 50001],
  ])("is refused in %s", async (_, options, status, code) => {
    const { standIn, post } = await weekly(options);
    expect(await post({}, FILES)).toMatchObject({ status, body: { code } });
    expect(standIn.messages.list()).toEqual([]);
  });

  test.each([
    ["no files", { appPermissions: without(Permission.AttachFiles) }],
    ["a thread", { type: "thread", appPermissions: without(Permission.SendMessages) }],
    ["an administrator", { type: "thread", locked: true, appPermissions: Permission.Administrator }],
  ])("needs no more than it should with %s", async (_, options) => {
    expect((await (await weekly(options)).post()).status).toBe(200);
  });

  test.each([
    [{}, 50006],
    [{ content: "x".repeat(2001) }, "content BASE_TYPE_MAX_LENGTH"],
    [{ content: "a", flags: 64 }, "flags MESSAGE_FLAGS_INVALID"],
    [{ content: "a", nonce: "n".repeat(26) }, "nonce BASE_TYPE_MAX_LENGTH"],
  ])("keeps to the rules of messages (%#)", async (body, expected) => {
    expect(complaint(await (await weekly()).post(body))).toBe(expected);
  });

  test("needs the token, the guild and the channel", async () => {
    const { standIn, channel, user, post } = await weekly();
    expect((await fetch(`${standIn.apiUrl}/channels/${channel.id}/messages`, { method: "POST" })).status).toBe(401);
    standIn.removeFromGuild(standIn.guildId);
    expect(complaint(await post())).toBe(50001);
    standIn.addToGuild(standIn.guildId);
    expect((await post()).status).toBe(200);
    standIn.deleteChannel(channel);
    expect([complaint(await post()), user.messages()]).toEqual([10003, []]);
    expect(() => user.say("Hello")).toThrow("deleted");
    expect(standIn.channel("weekly").id).not.toBe(channel.id);
    expect(complaint(await call(standIn, "POST", "/channels/1/messages", { content: "a" }))).toBe(10003);
  });

  test("has controls that anyone can use, with every kind of answer", async () => {
    const { standIn, bot, user } = await setUp();
    const body = { content: "Go", components: [row(button("Enter")), row(menu(["a"]))] };
    await bot.client.rest.post(Routes.channelMessages(user.channelId), { body });
    const [message] = user.messages();
    const other = standIn.user({ name: "User 2" });
    const answers = {
      4: (tap) => tap.reply("4"),
      5: (tap) => tap.deferReply().then(() => tap.editReply("5")),
      6: (tap) => tap.deferUpdate().then(() => tap.editReply("6")),
      7: (tap) => tap.update("7"),
      9: (tap) => tap.showModal(form()),
    };
    for (const [type, answer] of Object.entries(answers)) {
      bot.handle = answer;
      expect((await other.press(message, "Enter")).callbacks).toEqual([Number(type)]);
      expect((await user.select(message, 0, ["a"])).callbacks).toEqual([Number(type)]);
    }
    expect(user.current(message).content).toBe("7");
    expect([bot.seen.at(-1).message.interactionMetadata, standIn.refusals]).toEqual([null, []]);
  });

  test("can be slowed", async () => {
    const { standIn, post } = await weekly();
    standIn.faults.slowUplink(0.02);
    const start = performance.now();
    expect((await post()).status).toBe(200);
    expect(performance.now() - start).toBeGreaterThan(50);
  });
});

describe("a nonce", () => {
  const once = { content: "Podium", nonce: "n", enforce_nonce: true };

  test("finds the post whose answer was lost, until it is forgotten", async () => {
    const { standIn, user, post } = await weekly();
    standIn.faults.failRequests({ path: "/channels/", status: 502 });
    standIn.faults.failRequests({ path: "/channels/", afterEffect: true, socket: "close" });
    expect([(await post(once)).status, user.messages()]).toEqual([502, []]);
    await expect(post(once)).rejects.toThrow();
    const [first] = user.messages();
    expect((await post({ ...once, content: "Again" })).body).toMatchObject({
      id: first.id,
      content: "Podium",
      nonce: "n",
    });
    standIn.forgetNonces();
    await post(once);
    await post({ ...once, enforce_nonce: false });
    expect([user.messages().length, standIn.refusals]).toEqual([3, []]);
  });

  test("lasts a few minutes", async () => {
    const { user, post } = await weekly();
    const now = vi.spyOn(performance, "now").mockReturnValue(0);
    await post(once);
    now.mockReturnValue(5 * 60_000);
    await post(once).finally(() => now.mockRestore());
    expect(user.messages()).toHaveLength(2);
  });
});

describe("a channel's history", () => {
  test("is paged, newest first, without nonces or other people's words", async () => {
    const { standIn, user, post, get } = await weekly();
    for (const content of "abcd") await post({ content, nonce: content });
    user.say("Mine");
    standIn.user({ name: "User 1" }).say("Elsewhere");
    const [a, , c] = user.messages();
    const read = async (query) => (await get(query)).body.map(({ content }) => content);
    expect((await get()).body.filter(({ nonce }) => nonce)).toEqual([]);
    expect(await read("")).toEqual(["", "d", "c", "b", "a"]);
    expect(await read("?limit=2")).toEqual(["", "d"]);
    expect(await read(`?after=${a.id}&limit=2`)).toEqual(["c", "b"]);
    expect(await read(`?before=${c.id}&limit=1`)).toEqual(["b"]);
    expect(complaint(await get("?limit=101"))).toBe("limit NUMBER_TYPE_MAX");
    expect(complaint(await get("?after=x"))).toBe("after NUMBER_TYPE_COERCE");
  });

  test("has no private replies", async () => {
    const { bot, user } = await setUp();
    bot.handle = (interaction) => interaction.reply({ content: "Psst", flags: 64 });
    await user.command("ping");
    expect(await bot.client.rest.get(Routes.channelMessages(user.channelId))).toEqual([]);
  });

  test("is empty without the permission to read it, and refused without that to view the channel", async () => {
    const { standIn, post, get } = await weekly({ appPermissions: without(Permission.ReadMessageHistory) });
    await post();
    expect((await get()).body).toEqual([]);
    standIn.channel("weekly", { appPermissions: without(Permission.ViewChannel) });
    expect(complaint(await get())).toBe(50001);
  });
});

describe("the bot's guilds", () => {
  const guildsOf = async (standIn, query = "") =>
    (await call(standIn, "GET", `/users/@me/guilds${query}`)).body.map(({ id }) => id);

  test("are those that users name, but for user installs and removals", async () => {
    const standIn = await standInForTest();
    standIn.removeFromGuild("8");
    for (const guildId of ["10", "9", "8"]) standIn.user({ name: "User 1", guildId });
    standIn.user({ name: "User 1", guildId: "7", userInstalled: true });
    expect(await guildsOf(standIn)).toEqual(["9", "10", standIn.guildId]);
    expect(await guildsOf(await standInForTest({ installs: "user" }))).toEqual([]);
  });

  test("come 200 at a time", async () => {
    const standIn = await standInForTest();
    for (let id = 201; id > 0; id--) standIn.addToGuild(String(id));
    expect((await guildsOf(standIn)).at(-1)).toBe("200");
    expect(await guildsOf(standIn, "?after=200")).toEqual(["201", standIn.guildId]);
    expect(await guildsOf(standIn, "?after=8&limit=2")).toEqual(["9", "10"]);
    expect(complaint(await call(standIn, "GET", "/users/@me/guilds?limit=201"))).toBe("limit NUMBER_TYPE_MAX");
  });
});

test("an interaction reports its channel as that is now, and the guild's locale", async () => {
  const { standIn, bot } = await setUp();
  const user = standIn.user({ name: "User 1", channel: "weekly", guildLocale: "zh-CN" });
  const { id } = standIn.channel("weekly", { type: "thread", appPermissions: Permission.SendMessages });
  expect((await user.command("ping")).message.ephemeral).toBe(true);
  await standIn.user({ name: "User 1", channel: "weekly", appPermissions: 0n }).command("ping");
  expect(bot.seen).toMatchObject([
    { channelId: id, guildLocale: "zh-CN", appPermissions: { bitfield: Permission.SendMessages } },
    { channelId: id, guildLocale: "en-US", appPermissions: { bitfield: 0n } },
  ]);
});
