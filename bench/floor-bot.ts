/** A plain discord.js bot that answers every command with a fixed 10 KB file: the floor for the load test. */

import { randomBytes } from "node:crypto";
import { Client, Events } from "discord.js";
import { app } from "../commands/index.js";

const { DISCORD_API_URL: api = "", DISCORD_TOKEN: token } = process.env;
if (!api.startsWith("http://127.0.0.1:")) throw new Error("The floor bot talks only to the stand-in");

const file = { name: "floor.png", attachment: randomBytes(10_000) };

const client = new Client({ intents: [], rest: { api } });
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isChatInputCommand()) await interaction.reply({ files: [file] });
});
client.once(Events.ClientReady, ({ application }) => application.commands.set(app.definitions()));
await client.login(token);
