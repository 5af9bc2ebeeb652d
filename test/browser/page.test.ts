import sharp from "sharp";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { button, form, menu, row, setUp, uploadForm } from "../sandbox/tiny-bot.js";
import { ChatPage, DESKTOP, launchBrowser, PHONE } from "../support/browser.js";

const png = await sharp({ create: { width: 800, height: 400, channels: 3, background: "teal" } })
  .png()
  .toBuffer();
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

const browser = await launchBrowser();
afterAll(() => browser.close());

async function openChat(viewport = PHONE) {
  const { standIn, bot } = await setUp();
  const chat = await ChatPage.open(browser, standIn.pageUrl, viewport);
  onTestFinished(async () => {
    await chat.close();
    expect(chat.errors).toEqual([]);
    expect(standIn.refusals).toEqual([]);
  });
  const suggested = () => chat.suggestions.locator("b").allInnerTexts();
  const choose = (name) => chat.suggestions.and(chat.page.getByLabel(name, { exact: true })).click();
  return { bot, chat, suggested, choose };
}

function echoOptions(interaction) {
  if (interaction.isAutocomplete()) {
    return interaction.respond([{ name: `Fresh ${interaction.options.getFocused()}ig`, value: "fig" }]);
  }
  const options = interaction.options.data[0].options.map(({ name, value, attachment }) => [
    name,
    attachment?.name ?? value,
  ]);
  return interaction.reply(`${interaction.locale} ${JSON.stringify(Object.fromEntries(options))}`);
}

test("a command is put together from suggestions", async () => {
  const { bot, chat, suggested, choose } = await openChat();
  bot.handle = echoOptions;
  await chat.composer.fill("/");
  await eventually(suggested).toEqual(["/shop order", "/ping"]);
  await chat.screenshot("page-commands");
  await choose("/shop order");
  await chat.composer.pressSequentially("f");
  for (const name of ["Fresh fig", "size", "Large", "gift", "True", "count"]) await choose(name);
  await chat.composer.pressSequentially("2 ");
  const chooser = chat.page.waitForEvent("filechooser");
  await choose("photo");
  await (await chooser).setFiles({ name: "fig.png", mimeType: "image/png", buffer: png });
  await eventually(() => chat.composer.inputValue()).toBe(
    "/shop order fruit:fig size:Large gift:True count:2 photo:fig.png ",
  );
  await chat.screenshot("page-options");
  await chat.composer.press("Enter");
  await chat.settled();

  expect(await chat.text()).toBe('en-US {"fruit":"fig","size":"l","gift":true,"count":2,"photo":"fig.png"}');
});

test("the keyboard picks suggestions", async () => {
  const { chat } = await openChat();
  await chat.composer.fill("/");
  for (const key of ["ArrowDown", "ArrowDown", "Enter", "Enter"]) await chat.composer.press(key);
  await chat.settled();
  expect(await chat.text()).toBe("pong");
});

test("a whole command can be typed, in either language", async () => {
  const { bot, chat, suggested } = await openChat();
  bot.handle = echoOptions;
  await chat.send("/shop order ripe: fig count:3 size:s");
  expect(await chat.text()).toBe('en-US {"count":3,"size":"s","fruit":"ripe: fig"}');

  await chat.switchLanguage("zh-CN");
  await chat.composer.fill("/");
  await eventually(suggested).toEqual(["/商店 订购", "/ping"]);
  expect(await chat.suggestions.first().innerText()).toContain("订购水果");
  await chat.send("/商店 订购 水果：无花果 size:大");
  expect(await chat.text()).toBe('zh-CN {"fruit":"无花果","size":"l"}');
});

test("a command that breaks its definition stays in the composer", async () => {
  const { chat } = await openChat();
  await chat.send("/shop order fruit:fig count:12");
  expect(await chat.notice.innerText()).toContain("at most 9");
  expect(await chat.composer.inputValue()).toBe("/shop order fruit:fig count:12");
  expect(await chat.messages.count()).toBe(0);
});

test("markdown is rendered, and HTML is not", async () => {
  const { chat } = await openChat(DESKTOP);
  await chat.send(
    [
      "## Title",
      "**bold** *slanted* `R *U*` \\*plain\\* snake_case_name <img src=x> [site](https://example.com/a_b) [no](javascript:x)",
      "```\nF2 **B2**\n```",
      "> quoted",
      "- one\n- two",
      "3. third",
      "-# small print",
      "||secret **move**||",
    ].join("\n"),
  );
  const content = chat.lastMessage.locator(".content");
  const expected = {
    h3: ["Title"],
    strong: ["bold", "move"],
    em: ["slanted"],
    code: ["R *U*", "F2 **B2**"],
    blockquote: ["quoted\n"],
    li: ["one", "two", "third"],
    small: ["small print"],
    a: ["site"],
    img: [],
  };
  for (const [tag, texts] of Object.entries(expected))
    expect(await content.locator(tag).allTextContents(), tag).toEqual(texts);
  expect(await chat.text()).toContain("*plain* snake_case_name <img src=x>");
  expect(await chat.text()).not.toContain("secret");
  await chat.screenshot("page-markdown");

  await chat.revealSpoilers();
  await chat.send("another message");
  expect(await chat.text(chat.messages.first())).toContain("secret move");
});

test("attachments show, and a spoiler's only after a click", async () => {
  const { bot, chat } = await openChat();
  const files = [
    { name: "SPOILER_answer.png", attachment: png, description: "The answer" },
    { name: "moves.txt", attachment: Buffer.from("R U R' U'") },
  ];
  bot.handle = (interaction) => interaction.reply({ content: "Solved in 4: ||`R U R' U'`||", files });
  await chat.send("/ping");
  const picture = chat.lastMessage.getByRole("img", { name: "The answer" });
  expect(await picture.count()).toBe(0);
  expect(await chat.lastMessage.locator("pre").innerText()).toBe("R U R' U'");
  await chat.screenshot("page-attachments");

  await chat.revealSpoilers();
  expect(await picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(800);
});

test.each([PHONE, DESKTOP])("buttons, menus and forms work at a width of $width", async (viewport) => {
  const { bot, chat } = await openChat(viewport);
  const components = [
    row(
      button("Go", { style: 1, emoji: { name: "▶️" } }),
      button("Write", { style: 3 }),
      button("Stop", { style: 4, disabled: true }),
      { type: 2, style: 5, label: "Site", url: "https://example.com/" },
    ),
    row(menu(["red", "green"], { custom_id: "colour", placeholder: "Colour" })),
    row(
      menu([], {
        max_values: 2,
        options: ["a", "b", "c"].map((value) => ({
          label: value,
          value,
          description: "A letter",
          default: value === "b",
        })),
      }),
    ),
  ];
  const feedback = form({ placeholder: "Say something" }, { description: "A line or two" });
  bot.handle = (interaction) => {
    if (interaction.isCommand())
      return interaction.reply({ content: "Pick", components, files: [{ name: "a.png", attachment: png }] });
    if (interaction.isModalSubmit()) return interaction.update(interaction.fields.getTextInputValue("comment"));
    if (interaction.customId !== "Write") return interaction.update(String(interaction.values ?? interaction.customId));
    return interaction.showModal({
      ...feedback,
      components: [{ type: 10, content: "Be **brief**." }, ...feedback.components],
    });
  };
  await chat.send("/ping");
  expect(await chat.lastMessage.getByRole("button", { name: "Stop" }).isDisabled()).toBe(true);
  expect(await chat.lastMessage.getByRole("link", { name: "Site" }).getAttribute("href")).toBe("https://example.com/");
  expect(await chat.lastMessage.getByRole("combobox").allInnerTexts()).toEqual(["Colour", "b"]);
  expect(await chat.page.getByRole("main").evaluate((main) => main.scrollWidth <= main.clientWidth)).toBe(true);
  await chat.screenshot(`page-controls-${viewport.width}`);

  await chat.press("Go");
  expect(await chat.text()).toBe("Go");
  await chat.pick("Colour", ["green"]);
  expect(await chat.text()).toBe("green");
  await chat.pick(1, ["a", "c"]);
  expect(await chat.text()).toBe("a,c");

  await chat.switchTheme("light");
  await chat.lastMessage.getByRole("combobox").last().click();
  await chat.screenshot(`page-menu-${viewport.width}`);
  await chat.page.keyboard.press("Escape");
  await chat.press("Write");
  await chat.screenshot(`page-form-${viewport.width}`);
  await chat.fillForm({ Comment: "Very good" });
  expect(await chat.text()).toBe("Very good");
});

const photos = (...names) => names.map((name) => ({ name, bytes: png }));

test("a form takes several files, in several goes, up to its limit", async () => {
  const { bot, chat } = await openChat();
  bot.handle = (interaction) =>
    interaction.isModalSubmit()
      ? interaction.reply(
          interaction.fields
            .getUploadedFiles("photos")
            .map(({ name }) => name)
            .join(),
        )
      : interaction.showModal(uploadForm());
  await chat.send("/ping");
  const dialog = chat.page.getByRole("dialog");
  await chat.fillForm();
  expect(await dialog.innerText()).toContain("Choose 1 to 3 files, not 0.");
  await chat.chooseFiles("Photos", photos("a.png", `${"long_name_".repeat(9)}.png`));
  await chat.fillForm({ Photos: photos("b.png", "c.png") });
  expect(await dialog.innerText()).toContain("not 4.");
  expect(await dialog.evaluate((box) => box.scrollWidth <= box.clientWidth)).toBe(true);
  await chat.screenshot("page-upload");

  await dialog.getByRole("button", { name: /Remove long_name/ }).click();
  await chat.fillForm();
  expect(await chat.text()).toBe("a.png,b.png,c.png");
});

test("several files go in one message, or into a command's file options", async () => {
  const { bot, chat } = await openChat();
  bot.handle = echoOptions;
  await chat.send("Mine", ...photos("1.png", "2.png", "3.png", "4.png", "5.png", "6.png"));
  expect(await chat.lastMessage.getByRole("img").count()).toBe(6);
  await chat.screenshot("page-gallery");

  await chat.send("/shop order fig", ...photos("a.png", "b.png"));
  expect(await chat.text()).toContain('"photo":"a.png","label":"b.png"');
  await chat.send("/shop order label:a.png fruit:fig", ...photos("a.png"));
  expect(await chat.text()).toBe('en-US {"label":"a.png","fruit":"fig"}');
  await chat.send("/shop order fig", ...photos("a.png", "b.png", "c.png"));
  expect(await chat.notice.innerText()).toContain("the command takes 2");
});

test("a private reply thinks first, and is hidden from others", async () => {
  const { bot, chat } = await openChat();
  bot.handle = (interaction) => interaction.deferReply({ flags: 64 });
  const sent = chat.send("/ping");
  await eventually(() => chat.messages.allInnerTexts()).toEqual([expect.stringContaining("is thinking…")]);
  await eventually(() => bot.seen[0].deferred).toBe(true);
  await bot.seen[0].editReply("Just for you");
  await sent;
  expect(await chat.lastMessage.innerText()).toMatch(/Just for you.*Only you can see this/s);

  await chat.switchUser("User 2");
  expect(await chat.messages.count()).toBe(0);
  await chat.switchUser("User 1");
  await chat.press("Dismiss message");
  expect(await chat.messages.count()).toBe(0);
});

test("silence is reported", async () => {
  const { bot, chat } = await openChat();
  bot.handle = () => {};
  await chat.send("/ping");
  expect(await chat.notice.innerText()).toContain("The application did not respond");
});

test("message commands are in the Apps menu, by button and by right-click", async () => {
  const { bot, chat } = await openChat();
  bot.handle = (interaction) => {
    const { content, attachments } = interaction.targetMessage;
    return interaction.reply({ content: `<@${interaction.user.id}>: ${content}, ${attachments.size} file`, flags: 64 });
  };
  await chat.send("look", { name: "photo.png", bytes: png });
  await chat.switchUser("User 2");
  await chat.useApp("Quote");
  expect(await chat.text()).toBe("@User 2: look, 1 file");

  await chat.messages.first().click({ button: "right" });
  expect(await chat.page.getByRole("menuitem").allInnerTexts()).toEqual(["Quote"]);
  await chat.screenshot("page-apps");
});
