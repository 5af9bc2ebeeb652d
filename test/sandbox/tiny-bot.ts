import { Client, type ClientOptions, Events, type Interaction, Routes } from "discord.js";
import sharp from "sharp";
import { onTestFinished } from "vitest";
import type { StandIn, StandInOptions } from "../../src/sandbox/index.js";
import { standInForTest } from "../support/bot.js";

export const COMMANDS = [
  {
    name: "shop",
    description: "Buy things",
    name_localizations: { "zh-CN": "商店" },
    options: [
      {
        type: 1,
        name: "order",
        description: "Order a fruit",
        name_localizations: { "zh-CN": "订购" },
        description_localizations: { "zh-CN": "订购水果" },
        options: [
          {
            type: 3,
            name: "fruit",
            name_localizations: { "zh-CN": "水果" },
            description: "Which fruit",
            required: true,
            autocomplete: true,
            max_length: 20,
          },
          { type: 4, name: "count", description: "How many", min_value: 1, max_value: 9, required: false },
          { type: 5, name: "gift", description: "Wrap it" },
          {
            type: 3,
            name: "size",
            description: "How big",
            choices: [
              { name: "Small", value: "s" },
              { name: "Large", name_localizations: { "zh-CN": "大" }, value: "l" },
            ],
          },
          { type: 11, name: "photo", description: "What it looks like" },
          { type: 11, name: "label", description: "What its box says" },
        ],
      },
    ],
    contexts: [0, 1, 2],
  },
  { name: "ping", description: "See whether the bot is there" },
  { type: 3, name: "Quote", name_localizations: { "zh-CN": "引用" } },
];

/** For those who may manage the server. */
export const AWARD = {
  name: "award",
  description: "Hand out a prize",
  default_member_permissions: "32",
  options: [
    { type: 6, name: "member", description: "Who gets it" },
    { type: 7, name: "channel", description: "Where to say so", channel_types: [0, 11] },
  ],
};

export const register = (standIn: StandIn, commands: object[]) =>
  call(standIn, "PUT", `/applications/${standIn.applicationId}/commands`, commands);

export const names = (count) => Array.from({ length: count }, (_, index) => `n${index}`);
export const row = (...components) => ({ type: 1, components });
export const button = (label, more = {}) => ({ type: 2, style: 2, label, custom_id: label, ...more });
export const menu = (values, more = {}) => ({
  type: 3,
  custom_id: "menu",
  options: values.map((value) => ({ label: value, value })),
  ...more,
});
export const form = (input = {}, label = {}) => ({
  custom_id: "form",
  title: "Feedback",
  components: [
    { type: 18, label: "Comment", component: { type: 4, custom_id: "comment", style: 2, ...input }, ...label },
  ],
});
export const uploadForm = (input = {}) => ({
  custom_id: "upload",
  title: "Receipts",
  components: [
    { type: 10, content: "Send **one photo** of each receipt." },
    { type: 18, label: "Photos", component: { type: 19, custom_id: "photos", max_values: 3, ...input } },
  ],
});

/** A GIF of 560 by 600 that is red and blue in turn. */
export async function animation() {
  const frames = ["red", "blue"].map((background) =>
    sharp({ create: { width: 560, height: 600, channels: 3, background } })
      .png()
      .toBuffer(),
  );
  return sharp(await Promise.all(frames), { join: { animated: true } })
    .gif({ delay: [300, 300], effort: 1 })
    .toBuffer();
}

/** A discord.js bot that answers with whatever `bot.handle` is at the time. */
export async function connectBot(standIn: StandIn, options: Partial<ClientOptions> = {}) {
  const client = new Client({ intents: [], ...options, rest: { api: standIn.apiUrl } });
  const bot = { client, handle: (interaction): unknown => interaction.reply("pong"), seen: [] as Interaction[] };
  client.on(Events.InteractionCreate, async (interaction) => {
    bot.seen.push(interaction);
    // Tests read refusals from the stand-in's log.
    await Promise.resolve(bot.handle(interaction)).catch(() => {});
  });
  await client.login(standIn.token);
  await client.rest.put(Routes.applicationCommands(standIn.applicationId), { body: COMMANDS });
  await standIn.online();
  return bot;
}

/** A stand-in, the bot and a user, for the length of one test. */
export async function setUp(options: StandInOptions = {}, clientOptions: Partial<ClientOptions> = {}) {
  const standIn = await standInForTest(options);
  const bot = await connectBot(standIn, clientOptions);
  onTestFinished(() => bot.client.destroy());
  return { standIn, bot, user: standIn.user({ name: "User 1" }) };
}

/** Calls the REST API without discord.js, which would refuse or repair many bad bodies itself. */
export async function call(
  standIn: StandIn,
  method: string,
  path: string,
  json?: unknown,
  files: Record<number, File> = {},
) {
  const headers = { authorization: `Bot ${standIn.token}` };
  let body: string | FormData | undefined;
  if (Object.keys(files).length > 0) {
    body = new FormData();
    body.append("payload_json", JSON.stringify(json));
    for (const [index, file] of Object.entries(files)) body.append(`files[${index}]`, file);
  } else if (json !== undefined) {
    body = JSON.stringify(json);
    headers["content-type"] = "application/json";
  }
  const response = await fetch(`${standIn.apiUrl}/v10${path}`, { method, headers, body });
  return { status: response.status, body: response.status === 204 ? undefined : await response.json() };
}

/** Starts an interaction, and leaves it to the test to answer. */
export async function intercept(standIn: StandIn, bot, act: () => Promise<unknown>) {
  const arrived = new Promise<Interaction>((resolve) => {
    bot.handle = resolve;
  });
  const exchange = act();
  exchange.catch(() => {});
  const { id, token } = await arrived;
  return {
    exchange,
    callback: (json, files?) => call(standIn, "POST", `/interactions/${id}/${token}/callback`, json, files),
    webhook: (method, path, json?, files?) =>
      call(standIn, method, `/webhooks/${standIn.applicationId}/${token}${path}`, json, files),
  };
}

/** The path and the code of an error 50035, as in "data.content BASE_TYPE_MAX_LENGTH"; else the error's number. */
export function complaint({ body }) {
  if (body?.code !== 50035) return body?.code;
  const path: string[] = [];
  let node = body.errors;
  while (!node._errors) {
    path.push(Object.keys(node)[0]);
    node = Object.values(node)[0];
  }
  return `${path.join(".")} ${node._errors[0].code}`.trim();
}
