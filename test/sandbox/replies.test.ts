import { describe, expect, test } from "vitest";
import { button, complaint, form, intercept, menu, names, row, setUp, uploadForm } from "./tiny-bot.js";

const x = (length) => "x".repeat(length);
const file = (name, size = 1) => new File([new Uint8Array(size)], name);
const inRow = (...controls) => ({ components: [row(...controls)] });
const hello = { type: 4, data: { content: "hello" } };

async function pendingCommand(options = {}, userOptions = {}) {
  const { standIn, bot } = await setUp(options);
  const user = standIn.user({ name: "User 1", ...userOptions });
  return { standIn, bot, user, ...(await intercept(standIn, bot, () => user.command("ping"))) };
}

/** A button pressed on a public message that has the file old.txt. */
async function pendingPress() {
  const { standIn, bot, user, callback, exchange } = await pendingCommand();
  await callback({ type: 4, data: { content: "before", ...inRow(button("Go")) } }, { 0: file("old.txt") });
  const { message } = await exchange;
  return { standIn, bot, user, message, ...(await intercept(standIn, bot, () => user.press(message, "Go"))) };
}

describe("a message", () => {
  const first = "data.components.0.components.0";

  test.each([
    ["nothing", {}, 50006],
    ["only spaces", { content: " \n" }, 50006],
    ["long content", { content: x(2001) }, "data.content BASE_TYPE_MAX_LENGTH"],
    ["six rows", { components: names(6).map((name) => row(button(name))) }, "data.components BASE_TYPE_MAX_LENGTH"],
    ["an empty row", inRow(), "data.components.0.components BASE_TYPE_BAD_LENGTH"],
    [
      "six buttons in a row",
      inRow(...names(6).map((name) => button(name))),
      "data.components.0.components BASE_TYPE_BAD_LENGTH",
    ],
    [
      "a menu beside a button",
      inRow(button("a"), menu(["a"])),
      "data.components.0.components.1 COMPONENT_LAYOUT_WIDTH_EXCEEDED",
    ],
    [
      "a repeated custom_id",
      { components: [row(button("a")), row(button("a"))] },
      "data.components.1.components.0.custom_id COMPONENT_CUSTOM_ID_DUPLICATED",
    ],
    ["a long custom_id", inRow(button("a", { custom_id: x(101) })), `${first}.custom_id BASE_TYPE_BAD_LENGTH`],
    ["a long label", inRow(button(x(81))), `${first}.label BASE_TYPE_MAX_LENGTH`],
    ["a blank button", inRow(button("", { custom_id: "a" })), `${first}.label BASE_TYPE_REQUIRED`],
    [
      "a symbol for an emoji",
      inRow(button("a", { emoji: { name: "●" } })),
      `${first}.emoji.name COMPONENT_INVALID_EMOJI`,
    ],
    [
      "a link with a custom_id",
      inRow(button("a", { style: 5, url: "https://example.com" })),
      `${first} COMPONENT_CUSTOM_ID_URL_MUTUALLY_EXCLUSIVE`,
    ],
    [
      "a long link",
      inRow({ type: 2, style: 5, label: "a", url: `https://example.com/${x(500)}` }),
      `${first}.url BASE_TYPE_BAD_LENGTH`,
    ],
    ["26 menu options", inRow(menu(names(26))), `${first}.options BASE_TYPE_BAD_LENGTH`],
    ["fewer options than max_values", inRow(menu(["a"], { max_values: 2 })), `${first}.options BASE_TYPE_BAD_LENGTH`],
    [
      "a repeated menu value",
      inRow(menu(["a", "a"])),
      `${first}.options.1.value SELECT_COMPONENT_OPTION_VALUE_DUPLICATED`,
    ],
    ["a long placeholder", inRow(menu(["a"], { placeholder: x(151) })), `${first}.placeholder BASE_TYPE_MAX_LENGTH`],
    ["an embed", { embeds: [{ title: "a" }] }, "data.embeds UNSUPPORTED_BY_STAND_IN"],
    [
      "long alt text",
      { attachments: [{ id: 0, description: x(1025) }] },
      "data.attachments.0.description BASE_TYPE_MAX_LENGTH",
    ],
    ["an attachment that was not uploaded", { attachments: [{ id: 0 }] }, "data.attachments.0 ATTACHMENT_NOT_FOUND"],
    [
      "clashing mentions",
      { content: "a", allowed_mentions: { parse: ["users"], users: ["1"] } },
      "data.allowed_mentions MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE",
    ],
    [
      "Components V2",
      { flags: 1 << 15, components: [{ type: 10, content: "a" }] },
      "data.flags UNSUPPORTED_BY_STAND_IN",
    ],
  ])("with %s is refused, and can be sent again", async (_, data, expected) => {
    const { standIn, callback } = await pendingCommand();
    expect(complaint(await callback({ type: 4, data }))).toBe(expected);
    expect((await callback(hello)).status).toBe(204);
    expect(standIn.refusals).toMatchObject([{ method: "POST", status: 400, body: { data } }]);
  });

  test("may reach every limit", async () => {
    const { callback } = await pendingCommand();
    const control = (id) => button(x(80), { custom_id: id.padEnd(100, "x"), emoji: { name: "⏮" } });
    const components = names(5).map((a) => row(...names(5).map((b) => control(a + b))));
    const files = names(10).map((name) => file(name));
    expect((await callback({ type: 4, data: { content: "🟥".repeat(2000), components } }, files)).status).toBe(204);
  });

  test("holds ten files, each within the limit", async () => {
    const { callback } = await pendingCommand({}, { attachmentSizeLimit: 100 });
    expect(
      complaint(
        await callback(
          hello,
          names(11).map((name) => file(name)),
        ),
      ),
    ).toBe(30015);
    expect(complaint(await callback(hello, [file("big", 101)]))).toBe(40005);
  });
});

describe("a callback", () => {
  const input = "data.components.0.component";

  test.each([
    ...[1, 6, 7, 8, 10].map((type) => [`of type ${type}`, { type }, "type BASE_TYPE_CHOICES"]),
    ["that defers with another flag", { type: 5, data: { flags: 4 } }, "data.flags MESSAGE_FLAGS_INVALID"],
    ["with a long modal title", { type: 9, data: { ...form(), title: x(46) } }, "data.title BASE_TYPE_BAD_LENGTH"],
    ["with an empty modal", { type: 9, data: { ...form(), components: [] } }, "data.components BASE_TYPE_BAD_LENGTH"],
    [
      "with a long input label",
      { type: 9, data: form({}, { label: x(46) }) },
      "data.components.0.label BASE_TYPE_BAD_LENGTH",
    ],
    [
      "with a long placeholder",
      { type: 9, data: form({ placeholder: x(101) }) },
      `${input}.placeholder BASE_TYPE_MAX_LENGTH`,
    ],
    [
      "with a value over max_length",
      { type: 9, data: form({ max_length: 2, value: "abc" }) },
      `${input}.value BASE_TYPE_MAX_LENGTH`,
    ],
    ["with a disabled input", { type: 9, data: form({ disabled: true }) }, `${input}.disabled BASE_TYPE_CHOICES`],
    ...[
      [{ max_values: 11 }, "max_values NUMBER_TYPE_MAX"],
      [{ min_values: 4 }, "max_values NUMBER_TYPE_MIN"],
      [{ min_values: 0 }, "min_values NUMBER_TYPE_MIN"],
    ].map(([limits, why]) => [
      `with an upload of ${JSON.stringify(limits)}`,
      { type: 9, data: uploadForm(limits) },
      `data.components.1.component.${why}`,
    ]),
  ])("%s cannot answer a command", async (_, body, expected) => {
    expect(complaint(await (await pendingCommand()).callback(body))).toBe(expected);
  });

  test.each([
    [{ type: 5 }, "type BASE_TYPE_CHOICES"],
    [
      { type: 8, data: { choices: names(26).map((name) => ({ name, value: name })) } },
      "data.choices BASE_TYPE_MAX_LENGTH",
    ],
    [{ type: 8, data: { choices: [{ name: "a", value: x(101) }] } }, "data.choices.0.value BASE_TYPE_MAX_LENGTH"],
  ])("to autocomplete is refused (%#)", async (body, expected) => {
    const { standIn, bot, user } = await setUp();
    const { callback } = await intercept(standIn, bot, () => user.autocomplete("shop order", "fruit", ""));
    expect(complaint(await callback(body))).toBe(expected);
  });

  test("to a modal opened by a command is neither a modal nor an update", async () => {
    const { standIn, bot, user, callback, exchange } = await pendingCommand();
    await callback({ type: 9, data: form() });
    const submit = await intercept(standIn, bot, async () => user.submit(await exchange, { comment: "a" }));
    expect(complaint(await submit.callback({ type: 9, data: form() }))).toBe("type BASE_TYPE_CHOICES");
    expect(complaint(await submit.callback({ ...hello, type: 7 }))).toBe(10008);
  });

  test("is taken once", async () => {
    const { callback } = await pendingCommand();
    await callback({ type: 5 });
    expect(await callback(hello)).toMatchObject({ status: 400, body: { code: 40060 } });
  });

  test("is refused after the deadline", async () => {
    const { callback, exchange } = await pendingCommand({ deadlineMs: 1 });
    await expect(exchange).rejects.toThrow("did not respond");
    expect(await callback(hello)).toMatchObject({ status: 404, body: { code: 10062 } });
  });
});

describe("an edit", () => {
  const fileNames = (message) => message.attachments.map(({ name }) => name);
  const cases = [
    ["appends without a list", () => undefined, ["old.txt", "new.txt"]],
    ["replaces with a list of the new", () => [{ id: 0 }], ["new.txt"]],
    ["keeps what is listed", (old) => [{ id: 0, filename: "renamed.txt" }, { id: old }], ["renamed.txt", "old.txt"]],
    ["clears with an empty list", () => [], []],
  ] as const;

  test.each(cases)("by callback %s", async (_, list, expected) => {
    const { callback, exchange, message } = await pendingPress();
    await callback({ type: 7, data: { attachments: list(message.attachments[0].id) } }, [file("new.txt")]);
    expect(fileNames((await exchange).message)).toEqual(expected);
  });

  test.each(cases)("after a deferred update %s", async (_, list, expected) => {
    const { callback, webhook, exchange, message } = await pendingPress();
    await callback({ type: 6 });
    await webhook("PATCH", "/messages/%40original", { attachments: list(message.attachments[0].id) }, [
      file("new.txt"),
    ]);
    expect(fileNames((await exchange).message)).toEqual(expected);
  });

  test("cannot make a message private, or empty", async () => {
    const { callback, webhook, exchange } = await pendingPress();
    await callback({ type: 7, data: { flags: 64 } });
    expect((await exchange).message).toMatchObject({ content: "before", ephemeral: false });
    expect(
      complaint(await webhook("PATCH", "/messages/@original", { content: null, components: [], attachments: [] })),
    ).toBe(50006);
  });

  test("forgets allowed_mentions unless it is sent again", async () => {
    const { callback, webhook, user } = await pendingCommand();
    await callback({ type: 4, data: { content: "a", allowed_mentions: { parse: [] } } });
    await webhook("PATCH", "/messages/@original", { content: "b" });
    expect(user.messages()).toMatchObject([{ content: "b", allowedMentions: undefined }]);
  });
});

describe("a follow-up", () => {
  test("needs an acknowledgement, and a token that has not expired", async () => {
    expect(complaint(await (await pendingCommand()).webhook("POST", "", hello.data))).toBe(10015);
    const { callback, webhook } = await pendingCommand({ tokenLifetimeMs: 0 });
    await callback(hello);
    expect(complaint(await webhook("POST", "", hello.data))).toBe(50027);
  });

  test("straight after a defer fills the placeholder, and cannot make it private", async () => {
    const { callback, webhook, user } = await pendingCommand();
    await callback({ type: 5 });
    await webhook("POST", "", { content: "secret", flags: 64 });
    expect(user.messages()).toMatchObject([{ content: "secret", ephemeral: false, loading: false }]);
  });

  test("can be read, edited and deleted", async () => {
    const { callback, webhook } = await pendingPress();
    await callback({ type: 6 });
    const path = `/messages/${(await webhook("POST", "", { content: "a", flags: 64 })).body.id}`;
    await webhook("PATCH", path, { content: "b" });
    expect((await webhook("GET", path)).body).toMatchObject({ content: "b", flags: 64 });
    expect((await webhook("DELETE", path)).status).toBe(204);
    expect(complaint(await webhook("GET", path))).toBe(10008);
  });

  test("of a user-installed app is one of five, and private without the permission", async () => {
    const { callback, webhook, user } = await pendingCommand({}, { userInstalled: true, appPermissions: 0n });
    await callback(hello);
    for (let count = 0; count < 5; count++) await webhook("POST", "", hello.data);
    expect(complaint(await webhook("POST", "", hello.data))).toBe(40094);
    expect(user.messages().map(({ ephemeral }) => ephemeral)).toEqual(Array(6).fill(true));
  });
});
