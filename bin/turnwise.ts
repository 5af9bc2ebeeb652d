#!/usr/bin/env node
import { watchOutput } from "../src/cli/output.js";
import { localeIn, runCli } from "../src/cli/program.js";
import { languageOf } from "../src/locales/index.js";

const args = process.argv.slice(2);
watchOutput(languageOf(localeIn(args)));

// The bot is loaded only when it is asked for, so that a plain command starts quickly.
process.exitCode = await runCli(args, async (...request) => (await import("./services.js")).runService(...request));
