import { Command } from "commander";
import { expect, it, onTestFinished, vi } from "vitest";
import { appFor } from "../../commands/router.js";
import { puzzleCommand } from "../../commands/shared/operation.js";
import { addPuzzle } from "../../src/cli/puzzle-command.js";
import { operation } from "../../src/core/operation.js";
import { numberOption, required, switchOption, textOption, withDefault } from "../../src/core/option-kinds.js";
import { libraryFunction } from "../../src/library.js";
import { answerTo, services } from "../support/app.js";

// A whole new operation, of a puzzle that no front has heard of.
const labelled = (name: string) => (language) => [language === "zh" ? `新${name}` : name, `About ${name}`];
const echo = operation({
  name: "echo",
  label: labelled("echo"),
  options: {
    word: required(textOption(labelled("word"))),
    times: withDefault(1, numberOption(labelled("times"), [1, 2, 3])),
    "in-capitals": switchOption(labelled("in-capitals")),
  },
  example: { word: "ha" },
  spoils: true,
  check: ({ word, times, "in-capitals": loud }) => ({ word: loud ? word.toUpperCase() : word, times }),
  run: async ({ word, times }) => word.repeat(times),
  result: (said) => ({ said, notes: [] }),
  report: (said) => ({ lines: [{ text: said, secret: true }] }),
});
const puzzle = { name: "cave", label: labelled("cave"), operations: [echo], pools: [] };
const app = appFor([puzzleCommand(puzzle, { subcommands: [], messageCommands: [], controls: [] })]);

it("becomes a slash command, with private and spoiler", async () => {
  const [{ name, options: subcommands }] = app.definitions();
  expect([name, subcommands[0].name, subcommands[0].name_localizations["zh-CN"]]).toEqual(["cave", "echo", "新echo"]);
  expect(subcommands[0].options.map((option) => option.name)).toEqual([
    "word",
    "times",
    "in-capitals",
    "private",
    "spoiler",
  ]);

  const options = { word: "ha", times: 2, private: true, spoiler: true };
  expect(await answerTo({ kind: "command", name: "cave echo", options }, app)).toMatchObject({
    placement: "private",
    message: { content: "||haha||", rows: [{ components: [{ label: "Share" }] }] },
  });
});

it("becomes a CLI subcommand", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => undefined);
  onTestFinished(() => log.mockRestore());
  const program = new Command();
  addPuzzle(program, puzzle, { language: "en", services });
  await program.parseAsync("cave echo --word ha --times 3 --in-capitals".split(" "), { from: "user" });
  expect(log.mock.calls).toEqual([["HAHAHA"]]);
});

it("becomes a library function", async () => {
  expect(await libraryFunction(echo)({ word: "ha" })).toEqual({ said: "ha", notes: [] });
  await expect(libraryFunction(echo)({ word: "ha", times: 4 })).rejects.toMatchObject({ code: "bad-option" });
  await expect(libraryFunction(echo)({})).rejects.toMatchObject({ code: "missing-option" });
});
