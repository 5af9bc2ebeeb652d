import { expect, test } from "vitest";
import { standInForTest } from "../support/bot.js";
import { COMMANDS, call, complaint, names } from "./tiny-bot.js";

async function registry(options = {}) {
  const standIn = await standInForTest(options);
  const path = `/applications/${standIn.applicationId}/commands`;
  return {
    standIn,
    put: (body) => call(standIn, "PUT", path, body),
    get: (query = "") => call(standIn, "GET", path + query),
  };
}

const command = (more = {}) => ({ name: "a", description: "d", ...more });
const option = (more = {}) => ({ type: 3, name: "o", description: "d", ...more });
const withOptions = (...options) => [command({ options })];
const many = (count, make) => names(count).map(make);
const choices = (count) => many(count, (name) => ({ name: name.padEnd(100, "x"), value: name.padEnd(100, "x") }));

test.each([
  ["a capital in a name", [command({ name: "Cube" })], "0.name APPLICATION_COMMAND_INVALID_NAME"],
  [
    "a space in a translated name",
    [command({ name_localizations: { fr: "a b" } })],
    "0.name_localizations.fr APPLICATION_COMMAND_INVALID_NAME",
  ],
  ["a long name", [command({ name: "a".repeat(33) })], "0.name BASE_TYPE_BAD_LENGTH"],
  ["no description", [{ name: "a" }], "0.description BASE_TYPE_REQUIRED"],
  [
    "a long translated description",
    [command({ description_localizations: { ja: "あ".repeat(101) } })],
    "0.description_localizations.ja BASE_TYPE_BAD_LENGTH",
  ],
  ["an unknown locale", [command({ name_localizations: { zh: "方" } })], "0.name_localizations.zh ENUM_TYPE_COERCE"],
  ["a repeated command", [command(), command()], "1.name APPLICATION_COMMANDS_DUPLICATE_NAME"],
  ["an unknown context", [command({ contexts: [3] })], "0.contexts.0 BASE_TYPE_CHOICES"],
  ["a described message command", [command({ type: 3 })], "0.description BASE_TYPE_MAX_LENGTH"],
  ["16 message commands", many(16, (name) => ({ type: 3, name })), 30032],
  ["101 slash commands", many(101, (name) => command({ name })), 30032],
  ["26 options", withOptions(...many(26, (name) => option({ name }))), "0.options BASE_TYPE_MAX_LENGTH"],
  [
    "a repeated option",
    withOptions(option(), option()),
    "0.options.0.name APPLICATION_COMMAND_OPTIONS_NAME_ALREADY_EXISTS",
  ],
  [
    "a translation that is another option's name",
    withOptions(option(), option({ name: "p", name_localizations: { fr: "o" } })),
    "0.options.1.name_localizations.fr APPLICATION_COMMAND_OPTIONS_NAME_ALREADY_EXISTS",
  ],
  [
    "required after optional",
    withOptions(option(), option({ name: "p", required: true })),
    "0.options.1 APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID",
  ],
  [
    "a subcommand beside a value",
    withOptions(option({ type: 1 }), option({ name: "p" })),
    "0.options.1 APPLICATION_COMMAND_OPTIONS_TYPE_INVALID",
  ],
  [
    "a subcommand in a subcommand",
    withOptions(option({ type: 1, options: [option({ type: 1 })] })),
    "0.options.0.options.0.type BASE_TYPE_CHOICES",
  ],
  ["26 choices", withOptions(option({ choices: choices(26) })), "0.options.0.choices BASE_TYPE_MAX_LENGTH"],
  [
    "a choice of the wrong type",
    withOptions(option({ type: 4, choices: choices(1) })),
    "0.options.0.choices.0.value NUMBER_TYPE_COERCE",
  ],
  [
    "choices with autocomplete",
    withOptions(option({ autocomplete: true, choices: choices(1) })),
    "0.options.0 APPLICATION_COMMAND_OPTION_INVALID",
  ],
  ["a max_length over 6000", withOptions(option({ max_length: 6001 })), "0.options.0.max_length NUMBER_TYPE_MAX"],
  [
    "over 8000 characters",
    withOptions(...many(2, (name) => option({ name, choices: choices(20) }))),
    "0 APPLICATION_COMMAND_TOO_LARGE",
  ],
])("refuses %s", async (_, body, expected) => {
  const { put, get } = await registry();
  expect(complaint(await put(body))).toBe(expected);
  expect((await get()).body).toEqual([]);
});

test("counts only the longest translation towards the size", async () => {
  const { put } = await registry();
  const description_localizations = Object.fromEntries(
    ["fr", "de", "ja", "ko"].map((locale) => [locale, "x".repeat(100)]),
  );
  expect((await put(withOptions(...many(25, (name) => option({ name, description_localizations }))))).status).toBe(200);
});

test("returns commands with ids and defaults, and translations only on request", async () => {
  const { put, get } = await registry();
  await put(COMMANDS);
  const [shop, ping] = (await get("?with_localizations=true")).body;
  expect(ping).toMatchObject({
    id: expect.any(String),
    type: 1,
    contexts: null,
    integration_types: [0, 1],
    name_localizations: null,
  });
  expect(shop.name_localizations).toEqual({ "zh-CN": "商店" });
  expect(shop.options[0].options[1]).not.toHaveProperty("required");
  expect(JSON.stringify((await get()).body)).not.toContain("localizations");
});

test("keeps a command's id, and its version until it changes", async () => {
  const { put, standIn } = await registry();
  const [first] = (await put([command()])).body;
  expect((await put([command()])).body).toEqual([first]);
  const [changed] = (await put([command({ description: "new" })])).body;
  expect([changed.id === first.id, changed.version === first.version]).toEqual([true, false]);
  expect(standIn.counts.commandPuts).toBe(3);
});

test("allows 200 creates", async () => {
  const { put } = await registry();
  for (const prefix of "ab")
    expect((await put(many(100, (name) => command({ name: prefix + name })))).status).toBe(200);
  expect(complaint(await put([command()]))).toBe(30034);
});

test("drops the translations that equal their default, at every depth", async () => {
  const { put } = await registry();
  const choice = { name: "c", value: "v", name_localizations: { fr: "c", de: "v" } };
  const inner = option({ description_localizations: { fr: "d" }, choices: [choice] });
  const { body } = await put([command({ name_localizations: { fr: "a", de: "b" }, options: [inner] })]);
  const [{ name_localizations, options }] = body;
  expect([name_localizations, options[0].description_localizations, options[0].choices[0].name_localizations]).toEqual([
    { de: "b" },
    null,
    { de: "v" },
  ]);
});

test.each([
  ["guild", { 0: {} }, 1],
  ["user", { 1: {} }, 0],
  ["unstated", undefined, 1],
])("an app with %s installs reports %j, and refuses type %i", async (installs, config, refused) => {
  const { put, standIn } = await registry({ installs });
  expect((await call(standIn, "GET", "/applications/@me")).body.integration_types_config).toEqual(config);
  expect(complaint(await put([command({ integration_types: [0, 1] })]))).toBe(
    `0.integration_types.${refused} BASE_TYPE_CHOICES`,
  );
});

test("keeps a guild's commands to that guild", async () => {
  const { standIn } = await registry();
  const putIn = (guildId) =>
    call(standIn, "PUT", `/applications/${standIn.applicationId}/guilds/${guildId}/commands`, [command()]);
  await putIn(standIn.guildId);
  expect(standIn.user({ name: "User 1" }).commands()).toMatchObject([{ name: "a", guild_id: standIn.guildId }]);
  expect(standIn.user({ name: "User 1", context: "dm" }).commands()).toEqual([]);
  expect(complaint(await putIn("123"))).toBe(50001);
});

test("refuses a wrong token", async () => {
  const { standIn } = await registry();
  const response = await fetch(`${standIn.apiUrl}/v10/gateway/bot`, { headers: { authorization: "Bot wrong" } });
  expect([response.status, await response.json()]).toEqual([401, { message: "401: Unauthorized", code: 0 }]);
});
