/** The program of the sandbox's `BotProcess`. It reads no setting but those that it is sent. */

import { on } from "node:events";
import type { Language } from "../src/core/language.js";
import type { Settings } from "../src/discord/settings.js";
import { discordText } from "../src/locales/index.js";
import { exitCodeOf, runUntil, stopRequested } from "./running.js";

export interface BotConfig {
  readonly settings: Settings;
  readonly language: Language;
}

// With the stand-in gone, there is nobody left to answer.
process.on("disconnect", () => process.exit());
if (!process.connected) process.exit();

const messages = on(process, "message");
const [{ settings, language }]: [BotConfig] = (await messages.next()).value;
const stopped = Promise.race([messages.next(), stopRequested()]);
process.exitCode = await exitCodeOf(discordText(language).admin, () =>
  runUntil(stopped, settings, () => process.send?.("online")),
);
