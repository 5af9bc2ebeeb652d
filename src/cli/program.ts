import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { Command, CommanderError, InvalidArgumentError } from "commander";
import { TurnwiseError } from "../common/problems.js";
import { paletteOption } from "../tasks/options.js";
import type { TurnResult } from "../tasks/results.js";
import { type Text, textFor } from "../text/languages.js";
import { splitExercise } from "./exercise.js";
import { EXIT_FOR_BAD_INPUT, pictureOfProblem, printJson, printProblem, printReport, savePicture } from "./output.js";
import { type Flags, SUBCOMMANDS, type Subcommand, turnSubcommand, VALUE_HINTS } from "./subcommands.js";

export type Service = "start" | "bot" | "sandbox" | "register";

/** Runs the bot, or one of its chores, and gives the exit code. */
export type RunService = (service: Service, options: { port?: string }, text: Text) => Promise<number>;

interface Shared {
  readonly json?: boolean;
  readonly png?: string;
}

/** Runs a command line, and gives its exit code. */
export async function runCli(args: readonly string[], runService: RunService): Promise<number> {
  const text = textFor(languageIn(args));
  let exitCode = 0;
  const program = programFor(text, async (service, options) => {
    exitCode = await runService(service, options, text);
  });
  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    // With no command, commander has printed the help.
    if (error instanceof CommanderError && error.code === "commander.help") return EXIT_FOR_BAD_INPUT;
    if (!(error instanceof CommanderError || error instanceof TurnwiseError)) throw error;
    const detail = error.message.replace(/^error: /, "");
    printProblem("problem" in error ? error.problem : { code: "bad-usage", detail }, args.includes("--json"), text);
    return EXIT_FOR_BAD_INPUT;
  }
}

/** The help is in the user's language too, so that has to be known before the arguments are parsed. */
function languageIn(args: readonly string[]): string | undefined {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const { lang } = parseArgs({ args: [...args], options: { lang: { type: "string" } }, strict: false }).values;
  if (typeof lang === "string") return lang;
  // The C locale, which scripts and containers set, is no choice of language.
  return [LC_ALL, LC_MESSAGES, LANG].find((locale) => locale && !/^(C|POSIX)\b/.test(locale));
}

function programFor(text: Text, runService: (service: Service, options: { port?: string }) => Promise<void>): Command {
  const program = new Command("turnwise")
    .description(text.cli.about)
    .version(createRequire(import.meta.url)("turnwise/package.json").version)
    .option("--json", text.cli.json)
    .option("--png <file>", text.cli.png, once)
    .option("--lang <language>", text.cli.lang, once)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();

  for (const puzzle of ["cube", "compass"] as const) {
    const parent = program.command(puzzle).description(text.commands[puzzle][1]);
    for (const subcommand of SUBCOMMANDS.filter(({ name }) => name.startsWith(`${puzzle} `))) {
      const command = parent
        .command(subcommand.name.slice(puzzle.length + 1))
        .description(text.commands[subcommand.name][1]);
      for (const option of subcommand.options) {
        const description = option === "screenshot" ? text.cli.screenshot : text.options[option][1];
        command.option(`--${option} <${VALUE_HINTS[option] ?? "text"}>`, description, once);
      }
      command.action((flags: Flags) => runSubcommand(subcommand, flags, program.opts(), text));
    }
    if (puzzle === "cube") {
      parent.helpCommand(true).addHelpText("after", `\n${text.cli.exercise}`);
      parent.allowExcessArguments().action(() => {
        if (parent.args.length > 0) parent.error(`unknown command '${parent.args[0]}'`);
        return runExercise(program.opts(), text);
      });
    }
  }

  for (const service of ["start", "bot", "sandbox", "register"] as const) {
    const command = program.command(service).description(text.cli[service]);
    if (service === "start" || service === "sandbox") command.option("--port <number>", text.cli.port, once);
    command.action((options) => runService(service, options));
  }
  return program;
}

/** Commander would keep the last of two values and drop the first. */
function once(value: string, previous: string | undefined): string {
  if (previous !== undefined) throw new InvalidArgumentError("It is given twice.");
  return value;
}

async function runSubcommand(subcommand: Subcommand, flags: Flags, { json, png }: Shared, text: Text): Promise<void> {
  const { result, report } = await subcommand.run(flags, text).catch(async (error) => {
    await savePicture(pictureOfProblem(error, paletteOption(flags.palette), text), png);
    throw error;
  });
  await savePicture(report.picture, png);
  if (json) printJson(result);
  else printReport(report);
}

async function runExercise({ json, png }: Shared, text: Text): Promise<void> {
  if (process.stdin.isTTY) console.error(text.cli.typeExercise);
  // Loaded here, so that a command with flags does not wait for it.
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  const exercise = splitExercise(legacyHookDecode(await buffer(process.stdin)));
  const output = await turnSubcommand.run(exercise as object, text);
  await savePicture(output.report.picture, png);
  const result = output.result as TurnResult;
  if (json) return printJson(result);
  console.log(result.state);
  for (const note of result.notes) console.error(note);
}
