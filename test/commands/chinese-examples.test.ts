import { runInThisContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { app } from "../../commands/index.js";
import { findCase, solveCompass, turnCube } from "../../src/index.js";
import { compassText } from "../../src/locales/index.js";
import { catalogueOf } from "../../src/sandbox/page/catalogue.js";
import { parseDraft, valuesOf } from "../../src/sandbox/page/draft.js";
import { languagesScript } from "../../src/sandbox/text.js";
import { answerTo, runCommand, useControl } from "../support/app.js";
import { named, use } from "../support/controls.js";
import { refusalOf } from "../support/cubes.js";
import { stateIn } from "../support/editor.js";

runInThisContext(languagesScript());

const definitions = app.definitions().map((command) => ({ ...command, type: command.type ?? 1 }));
const { slashCommands } = catalogueOf({ commands: definitions, id: "1", people: [] }, "zh-CN");
const codesIn = (text: string) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);
const withoutFileTypes = (line: string) => line.replace(/\.(jpg|png)/g, "");
const ENGLISH_WORD = /[a-z]{2,}/;

/** A line as the chat page reads it. */
function typed(line: string) {
  const draft = parseDraft(line, slashCommands);
  expect(draft.unnamed).toBe("");
  return { name: draft.command.name, options: valuesOf(draft, []) };
}

async function refusal(name: string, options: object) {
  const interaction = { kind: "command", name, options, language: "zh" };
  const { problem } = await refusalOf(() => answerTo(interaction));
  return app.explain(problem, interaction).content;
}

describe("the example under a Chinese refusal", () => {
  const exampleOf = (interaction: object) =>
    codesIn(app.explain({ code: "no-picture" }, { ...interaction, language: "zh" }).content).at(-1);
  // A contest's commands need a server, and test/contest tries their examples.
  const examples = [
    ...slashCommands
      .filter(({ name }) => !name.startsWith("contest"))
      .map(({ name }) => exampleOf({ kind: "command", name, options: {} })),
    ...definitions.filter(({ type }) => type === 3).map(({ name }) => exampleOf({ kind: "message-command", name })),
  ];

  it.each([...new Set(examples.filter(Boolean))])("%s has no English word, and works", async (line) => {
    expect(withoutFileTypes(line)).not.toMatch(ENGLISH_WORD);
    const { name, options } = typed(line);
    // A file's name stands for an upload, which would be fetched only once the work starts.
    const attached = Object.entries(options).map(([option, value]) => [
      option,
      /\.(jpg|png)$/.test(value) ? { url: "", filename: value, size: 1 } : value,
    ]);
    const route = app.route({ kind: "command", name, options: Object.fromEntries(attached), language: "zh" });
    expect(["reply", "slow"]).toContain(route.run().kind);
  });

  it("is the same compass as in English", async () => {
    const { options } = typed(examples.find((line) => line?.startsWith("/罗盘 求解")));
    expect(await solveCompass(options)).toMatchObject({ puzzle: "9/3/ccw 11/1/cw 1/2/cw im,mo,io", notes: [] });
  });

  it("names a case that exists", async () => {
    const { options } = typed(examples.find((line) => line?.startsWith("/魔方 查公式")));
    expect((await findCase(options)).name).toBe("OLL 27");
  });
});

it("repeats a refused command with its choices in Chinese, so that it can be sent again", async () => {
  const options = { scramble: "R Q", goal: "xcross", method: "two-look", colour: "red", palette: "japanese", size: 3 };
  const line = codesIn((await refusal("cube solve", options)).split("你输入的内容")[1])[0];
  expect(line).not.toMatch(ENGLISH_WORD);
  expect(typed(line).options).toEqual(options);
});

it.each([
  ["cube case", {}, "`名称` 或 `公式` 或 `打乱` 或 `状态`"],
  ["cube case", { name: "小鱼", algorithm: "R" }, "`名称` 不能与 `公式`"],
  ["cube case", { name: "R U R' U R U2 R'" }, "填在 `公式` 里"],
  ["cube solve", { state: "R U R' U'" }, "填在 `打乱` 里"],
  ["compass solve", { puzzle: "2+2,1+1,0-3/mi", inner: "5点 2 顺时针" }, "`谜题` 不能与 `内圈`"],
  ["cube solve", { scramble: "R", size: 2, goal: "xcross" }, "目标“十字加一组 F2L”（`xcross`）"],
  ["cube solve", { scramble: "R", size: 2, method: "two-look" }, "可选：“最少步”（`fewest`）、“层先法”（`beginner`）"],
  ["cube solve", { scramble: "R", goal: "cross", method: "beginner" }, "而目标“十字”（`cross`）"],
  ["cube scramble", { size: 5, kind: "fmc" }, "“最少步”（`fmc`）"],
])("%s with %j names options and choices as Discord shows them", async (name, options, words) => {
  expect(await refusal(name, options)).toContain(words);
});

it("names an option in Chinese after a form too", () => {
  const form = { kind: "control", customId: "1:cf:&!", fields: {}, uploads: {}, language: "zh" };
  expect(app.explain({ code: "missing-option", options: ["solution"] }, form).content).toContain("`解法`");
});

describe("what a Chinese sentence says to write", () => {
  const RINGS = { inner: "9点 3 逆时针", middle: "11点 1 顺时针", outer: "1点 2 顺时针", groups: "常见" };

  it.each([
    ["inner", RINGS],
    ["groups", RINGS],
    ["puzzle", {}],
  ])("works as a compass's %s", async (option, others) => {
    const [cause] = (await refusal("compass solve", { ...others, [option]: "随便" })).split("\n");
    const examples = codesIn(cause).slice(1);
    expect(examples).not.toEqual([]);
    for (const example of examples) {
      expect(example).not.toMatch(ENGLISH_WORD);
      expect((await solveCompass({ ...others, [option]: example })).notes).toEqual([]);
    }
  });

  it("works as the command of the compass's help", async () => {
    const { options } = typed(codesIn(compassText("zh").report.help).at(-1));
    expect((await solveCompass(options)).total).toBe(5);
  });

  it("works as a labelled face", async () => {
    const [cause] = (await refusal("cube turn", { moves: "R", state: "WWWWUUUU".repeat(3) })).split("\n");
    const top = codesIn(cause).find((code) => code.includes("："));
    const state = `${top} 前：绿绿绿绿 右：红红红红 后：蓝蓝蓝蓝 左：橙橙橙橙 底：黄黄黄黄`;
    expect((await turnCube({ state, moves: "y" })).solved).toBe(true);
  });

  it.each([2, 3])("works as the first face of size %i, where it is a form's placeholder", async (size) => {
    const { message } = await runCommand("cube enter", { size }, "zh");
    const { form } = await use(message, /整面输入/, { language: "zh" });
    const { placeholder } = form.components[0].component;
    expect(placeholder).toMatch(/^[白黄红橙绿蓝 ]+$/);
    const filled = await useControl(form.custom_id, { fields: { faces: placeholder }, language: "zh" });
    expect(stateIn(filled.message)).toMatch(new RegExp(`^\\w{${size * size}}\\?`));
    expect(named(filled.message, /撤销/)).toBeDefined();
  });
});
