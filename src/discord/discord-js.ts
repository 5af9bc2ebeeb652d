import { createRequire } from "node:module";

/** Required, because importing it first scans all that it re-exports, which slows the start. */
export const discordJs: typeof import("discord.js") = createRequire(import.meta.url)("discord.js");
