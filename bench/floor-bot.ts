/**
 * A plain discord.js bot that answers every command with a fixed 10 KB file: the floor for the load test. With
 * `buffer` or `form-data` it posts the callback itself, with Turnwise's encoding of the upload or with discord.js's,
 * and prints its processor time so far, in milliseconds, at every 1,000th command.
 */

import { randomBytes } from "node:crypto";
import { Client, Events, InteractionResponseType, Routes } from "discord.js";
import { app } from "../commands/index.js";
import { sum } from "../src/core/collections.js";
import { multipart } from "../src/discord/multipart.js";

const { DISCORD_API_URL: api = "", DISCORD_TOKEN: token } = process.env;
if (!api.startsWith("http://127.0.0.1:")) throw new Error("The floor bot talks only to the stand-in");

const [, , encoding] = process.argv;
const file = { name: "floor.png", data: randomBytes(10_000) };
const body = { type: InteractionResponseType.ChannelMessageWithSource, data: {} };

let commands = 0;
const client = new Client({ intents: [], rest: { api } });
client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  if (encoding) {
    if (++commands % 1000 === 0) console.log(sum(Object.values(process.cpuUsage())) / 1000);
    const upload =
      encoding === "buffer" ? { passThroughBody: true, ...multipart(body, [file]) } : { body, files: [file] };
    await client.rest.post(Routes.interactionCallback(interaction.id, interaction.token), { auth: false, ...upload });
  } else await interaction.reply({ files: [{ attachment: file.data, name: file.name }] });
});
client.once(Events.ClientReady, ({ application }) => application.commands.set(app.definitions()));
await client.login(token);
