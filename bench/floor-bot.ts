/**
 * A plain discord.js bot that answers every command with a fixed 10 KB file: the floor for the load test. With
 * `buffer` or `form-data` it posts the callback itself, with Turnwise's encoding of the upload or with discord.js's.
 */
import { randomBytes } from "node:crypto";
import { Client, Events, InteractionResponseType, Routes } from "discord.js";
import { app } from "../commands/index.js";
import { multipart } from "../src/discord/multipart.js";

const { DISCORD_API_URL: api = "", DISCORD_TOKEN: token } = process.env;
if (!api.startsWith("http://127.0.0.1:")) throw new Error("The floor bot talks only to the stand-in");

const [, , encoding] = process.argv;
const file = { name: "floor.png", data: randomBytes(10_000) };
const body = { type: InteractionResponseType.ChannelMessageWithSource, data: {} };

const client = new Client({ intents: [], rest: { api } });
client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  if (encoding) {
    const upload =
      encoding === "buffer" ? { passThroughBody: true, ...multipart(body, [file]) } : { body, files: [file] };
    await client.rest.post(Routes.interactionCallback(interaction.id, interaction.token), { auth: false, ...upload });
  } else await interaction.reply({ files: [{ attachment: file.data, name: file.name }] });
});
client.once(Events.ClientReady, ({ application }) => application.commands.set(app.definitions()));
await client.login(token);
