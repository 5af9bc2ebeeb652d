import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";

const PUZZLES = ["cube", "compass"];

/** In each folder, a part may import only from later rows, as docs/architecture.md draws them. */
const ORDERS = {
  "": [["bin"], ["commands"], ["src"]],
  src: [["index"], ["library", "cli", "sandbox"], ["puzzles"], [...PUZZLES, "discord"], ["imaging"], ["core"]],
  "src/cube": [
    ["index"],
    ["operations"],
    ["find-in-chat", "find-solve"],
    ["text", "pictures"],
    ["problems", "chat"],
    ["scramblers", "photo"],
    ["solvers", "assembly"],
    ["methods", "breakdown", "reduction"],
    ["notation"],
    ["cases"],
    ["search", "stickers"],
    ["algorithms"],
    ["model"],
  ],
  "src/compass": [["index"], ["operations"], ["pictures"], ["problems"], ["notation", "scan"], ["model"]],
};

const root = new URL("..", import.meta.url);
const sources = ["bin", "commands", "src"]
  .flatMap((folder) =>
    readdirSync(new URL(folder, root), { recursive: true }).map((name) => `${folder}/${name.replaceAll("\\", "/")}`),
  )
  .filter((file) => file.endsWith(".ts"))
  .map((file) => ({ file, code: readFileSync(new URL(file, root), "utf8") }));

const imports = sources.flatMap(({ file, code }) =>
  [...code.matchAll(/(?:from |import ?\(?)"([^"]+)"/g)].map(([, target]) => ({
    file,
    target: target.startsWith(".") ? posix.join(posix.dirname(file), target) : target,
  })),
);
const filesImporting = (pattern: RegExp) =>
  imports.filter(({ target }) => pattern.test(target)).map(({ file }) => file);
const foldersOf = (files: string[]) => new Set(files.map((file) => /^(src\/\w+|\w+)/.exec(file)[0]));

it.each(Object.entries(ORDERS))("imports run one way in /%s", (folder, rows) => {
  const partOf = (path: string) => (path.startsWith(folder) ? /[\w-]+/.exec(path.slice(folder.length))[0] : undefined);
  const depthOf = (part: string) => rows.findIndex((parts) => parts.includes(part));
  const crossings = imports
    .filter(({ target }) => /^(bin|commands|src)\//.test(target))
    .filter(({ file, target }) => ![file, target].some((path) => path.startsWith("src/locales/")))
    .map(({ file, target }) => ({ file, from: partOf(file), to: partOf(target) }))
    .filter(({ from, to }) => from && to && from !== to);
  expect(crossings.length).toBeGreaterThan(20);
  expect(crossings.filter(({ from, to }) => depthOf(from) < 0 || depthOf(to) <= depthOf(from))).toEqual([]);
});

it.each(PUZZLES)("only its own folders and three lists name the %s", (puzzle) => {
  // The stand-in's comments use the bot's commands as examples.
  const naming = sources
    .filter(({ file, code }) => new RegExp(puzzle, "i").test(code) && !/^src\/(sandbox|locales)\//.test(file))
    .map(({ file }) => file)
    .filter((file) => !file.startsWith(`src/${puzzle}/`) && !file.startsWith(`commands/${puzzle}/`));
  expect(naming.sort()).toEqual(["commands/index.ts", "src/index.ts", "src/puzzles.ts"]);
});

it("keeps pictures and sentences out of the models and solvers", () => {
  const below = /^src\/\w+\/(model|notation|stickers|search|reduction|solvers|scramblers|scan)\//;
  const drawingOrSaying =
    /^src\/(locales\/(index|explain)|core\/(language|sentences|report)|imaging\/(painting|shapes))\./;
  expect(filesImporting(drawingOrSaying).length).toBeGreaterThan(20);
  expect(filesImporting(drawingOrSaying).filter((file) => below.test(file))).toEqual([]);
});

it("only src/discord can talk to Discord, and the puzzles import nothing of it", () => {
  expect(foldersOf(filesImporting(/^discord\.js/))).toEqual(new Set(["src/discord"]));
  expect(foldersOf(filesImporting(/^@?discord/))).toEqual(new Set(["commands", "src/discord", "src/sandbox"]));
});
