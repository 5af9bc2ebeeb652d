import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { NotPossible } from "../../src/sandbox/index.js";
import { animation, button, connectBot, form, menu, row, setUp, uploadForm } from "./tiny-bot.js";

const picture = () => sharp({ create: { width: 30, height: 20, channels: 3, background: "teal" } });

describe("commands", () => {
  test("reach discord.js with their options, and return its reply with the file", async () => {
    const { standIn, bot } = await setUp();
    const bytes = await picture().png().toBuffer();
    bot.handle = ({ options, user, locale, context }) =>
      bot.seen[0].reply({
        content: [
          user.globalName,
          locale,
          context,
          options.getSubcommand(),
          options.getString("fruit"),
          options.getInteger("count"),
        ].join("|"),
        files: [{ name: "fig.png", attachment: bytes, description: "A fig" }],
        allowedMentions: { parse: [] },
      });
    const { message, callbacks } = await standIn
      .user({ name: "User 2", locale: "zh-CN" })
      .command("shop order", { fruit: " ripe\nfig ", count: 2 });

    expect(callbacks).toEqual([4]);
    expect(message).toMatchObject({
      content: "User 2|zh-CN|0|order|ripe fig|2",
      ephemeral: false,
      allowedMentions: { parse: [] },
    });
    expect(message.attachments).toMatchObject([{ name: "fig.png", description: "A fig", bytes }]);
    expect(standIn.refusals).toEqual([]);
  });

  test.each([
    ["shop", {}, "needs a subcommand"],
    ["shop sell", {}, "no command"],
    ["shop order", {}, "is required"],
    ["shop order", { fruit: "fig", price: 1 }, "no option"],
    ["shop order", { fruit: "x".repeat(21) }, "1 to 20 characters"],
    ["shop order", { fruit: "fig", count: 10 }, "at most 9"],
    ["shop order", { fruit: "fig", count: 1.5 }, "whole number"],
    ["shop order", { fruit: "fig", gift: "yes" }, "true or false"],
    ["shop order", { fruit: "fig", size: "m" }, "one of s, l"],
  ])("/%s %j never leaves the client", async (path, options, reason) => {
    const { user } = await setUp();
    await expect(user.command(path, options)).rejects.toThrow(reason);
  });

  test.each(["png", "jpeg", "webp", "gif"] as const)("carry an uploaded %s that the bot can fetch", async (format) => {
    const { bot, user, standIn } = await setUp();
    const bytes = await picture().toFormat(format).toBuffer();
    await user.command("shop order", { fruit: "fig", photo: { name: `my fig.${format}`, bytes } });

    const file = bot.seen[0].options.getAttachment("photo");
    expect(file).toMatchObject({ contentType: `image/${format}`, size: bytes.length, width: 30, height: 20 });
    expect(new URL(file.url).origin).toBe(new URL(standIn.apiUrl).origin);
    expect(Buffer.from(await (await fetch(file.url)).arrayBuffer())).toEqual(bytes);
    expect((await fetch(file.url.split("?")[0])).status).toBe(404);
  });

  test.each([true, false])("can post an animation of 4 MB again (prefix kept: %s)", async (keepsSpoilerPrefix) => {
    const { bot, user } = await setUp({ keepsSpoilerPrefix, deadlineMs: 30_000 });
    const gif = Buffer.concat([await animation()], 4 * 2 ** 20);
    const files = [
      { name: "net.png", attachment: await picture().png().toBuffer() },
      { name: "SPOILER_play.gif", attachment: gif },
    ];
    bot.handle = (interaction) => interaction.reply({ files, components: [row(button("Share"))] });
    const { message } = await user.command("ping");
    bot.handle = async (interaction) => {
      const response = await fetch(interaction.message.attachments.last().url);
      const attachment = Buffer.from(await response.arrayBuffer());
      const content = `${response.headers.get("content-type")} ${response.headers.get("content-length")}`;
      return interaction.reply({ content, files: [{ name: "SPOILER_play.gif", attachment }] });
    };
    const shared = (await user.press(message, "Share")).message;

    const fields = { contentType: "image/gif", width: 560, height: 600, spoiler: true };
    const received = bot.seen[1].message.attachments.last();
    expect(received).toMatchObject({ contentType: "image/gif", width: 560, height: 600, size: gif.length });
    expect(shared).toMatchObject({ content: `image/gif ${gif.length}`, attachments: [fields] });
    expect(shared.attachments[0].bytes.equals(gif)).toBe(true);
  });

  test("are offered only in their contexts", async () => {
    const { standIn, bot } = await setUp();
    const inGroup = standIn.user({ name: "User 1", context: "group-dm" });
    await inGroup.command("shop order", { fruit: "fig" });
    await standIn.user({ name: "User 1", context: "dm" }).command("ping");

    expect(bot.seen.map(({ context, guildId }) => [context, guildId])).toEqual([
      [2, null],
      [1, null],
    ]);
    await expect(inGroup.command("ping")).rejects.toThrow(NotPossible);
  });

  test("on a message carry that message", async () => {
    const { bot, user } = await setUp();
    bot.handle = (interaction) => interaction.reply(`> ${interaction.targetMessage.content}`);
    expect((await user.messageCommand("Quote", user.say("hello"))).message.content).toBe("> hello");
  });

  test("are autocompleted", async () => {
    const { bot, user } = await setUp();
    bot.handle = (interaction) =>
      interaction.respond([{ name: "Fig", value: `${interaction.options.getFocused()}ig` }]);
    expect((await user.autocomplete("shop order", "fruit", "f")).choices).toMatchObject([
      { name: "Fig", value: "fig" },
    ]);
  });
});

describe("controls", () => {
  async function withControls(options = {}, flags = 0) {
    const context = await setUp(options);
    const components = [
      row(button("Go"), button("Stop", { disabled: true })),
      row(menu(["a", "b", "c"], { max_values: 2 })),
    ];
    context.bot.handle = (interaction) => interaction.reply({ content: "Pick", components, flags });
    return { ...context, message: (await context.user.command("ping")).message };
  }

  test("update their message, unless they have left it", async () => {
    const { bot, user, message } = await withControls();
    bot.handle = (interaction) =>
      interaction.update(`${interaction.message.content} ${interaction.values ?? interaction.customId}`);
    await user.press(message, "Go");
    await expect(user.pressId(message, "old")).rejects.toThrow("didn't count");
    expect((await user.select(message, 0, ["a", "c"])).message).toMatchObject({
      id: message.id,
      content: "Pick Go a,c",
    });
    expect(bot.seen[1].message.interactionMetadata.user.id).toBe(user.id);
  });

  test("refuse what a user could not do", async () => {
    const { standIn, user, message } = await withControls({}, 64);
    await expect(user.press(message, "Stop")).rejects.toThrow("disabled");
    await expect(user.press(message, "Fly")).rejects.toThrow('among ["Go","Stop"]');
    await expect(user.select(message, 0, ["z"])).rejects.toThrow("no option");
    await expect(user.select(message, 0, ["a", "b", "c"])).rejects.toThrow("1 to 2");
    await expect(standIn.user({ name: "User 2" }).press(message, "Go")).rejects.toThrow("cannot see");
  });

  test("open a modal whose submission carries the message", async () => {
    const { bot, user, message } = await withControls();
    bot.handle = (interaction) =>
      interaction.isButton()
        ? interaction.showModal(form({ max_length: 5 }))
        : interaction.update(interaction.fields.getTextInputValue("comment"));
    const opened = await user.press(message, "Go");
    await expect(user.submit(opened, { comment: "too long" })).rejects.toThrow("1 to 5");
    expect((await user.submit(opened, { comment: "fine" })).message).toMatchObject({ id: message.id, content: "fine" });
  });

  test("open a modal that takes several files", async () => {
    const { bot, user, message } = await withControls();
    const listed = (files) => files.map(({ name, size }) => `${name} ${size}`).join();
    bot.handle = (interaction) =>
      interaction.isButton()
        ? interaction.showModal(uploadForm())
        : interaction.reply(listed(interaction.fields.getUploadedFiles("photos")));
    const opened = await user.press(message, "Go");
    const photos = [1, 2, 3, 4].map((size) => ({ name: `${size}.jpg`, bytes: Buffer.alloc(size) }));
    await expect(user.submit(opened, {})).rejects.toThrow("1 to 3 files");
    await expect(user.submit(opened, { photos })).rejects.toThrow("1 to 3 files");
    expect((await user.submit(opened, { photos: photos.slice(2) })).message.content).toBe("3.jpg 3,4.jpg 4");
  });

  test("work after a restart of the bot, and after the history has moved on", async () => {
    const { standIn, bot, user, message } = await withControls({ history: 3 });
    for (let count = 0; count < 5; count++) await user.command("ping");
    expect([user.messages().length, standIn.requests.length]).toEqual([3, 3]);

    await bot.client.destroy();
    const restarted = await connectBot(standIn);
    expect((await user.press(message, "Go")).message.content).toBe("pong");
    await restarted.client.destroy();
  });
});

describe("an exchange", () => {
  test("waits for the edit of a deferred reply", async () => {
    const { bot, user } = await setUp();
    bot.handle = (interaction) => interaction.deferReply({ flags: 64 }).then(() => interaction.editReply("done"));
    expect(await user.command("ping")).toMatchObject({ callbacks: [5], message: { content: "done", ephemeral: true } });
  });

  test("waits for the follow-up of a deleted placeholder", async () => {
    const { bot, user } = await setUp();
    bot.handle = async (interaction) => {
      await interaction.deferReply({ withResponse: true });
      await interaction.deleteReply();
      await interaction.followUp({ content: "sorry", flags: 64 });
    };
    await user.command("ping");
    expect(user.messages()).toMatchObject([{ content: "sorry", ephemeral: true }]);
  });

  test("rejects with what was refused when the bot never gets an answer through", { tags: "slow" }, async () => {
    const { bot, user } = await setUp();
    bot.handle = (interaction) => interaction.reply("x".repeat(2001));
    await expect(user.command("ping")).rejects.toThrow(/did not respond.*2000 or fewer/s);
  });

  test("rejects when the bot defers and falls silent", async () => {
    const { bot, user } = await setUp({ patienceMs: 20 });
    bot.handle = (interaction) => interaction.deferReply();
    await expect(user.command("ping")).rejects.toThrow("deferred, then was silent");
  });
});
