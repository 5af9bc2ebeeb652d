import { describe, expect, it } from "vitest";
import { definitionsOf } from "../../commands/definitions.js";
import { refusalMessage } from "../../commands/shared/refusal.js";
import { range } from "../../src/core/collections.js";
import { readOptions } from "../../src/core/option.js";
import { imagesOption, numberedSlots } from "../../src/imaging/option.js";
import { explainProblem } from "../../src/puzzles.js";
import { refusalOf } from "../support/cubes.js";

const labelled = (en, zh) => (language) => [language === "zh" ? zh : en, "Described"];
const slots = numberedSlots("photo", 3, (number) => labelled(`photo${number}`, `照片${number}`));
const options = { photos: imagesOption(labelled("photos", "照片"), { slots, alias: "photo" }) };
const read = (given) => readOptions(options, given).photos.map(({ number, source }) => [number, source].join(" "));

it.each([
  [{}, []],
  [{ photos: [] }, []],
  [{ photos: "a" }, ["1 a"]],
  [{ photos: ["a", "b"] }, ["1 a", "2 b"]],
  [{ photo: ["a", "b"], photos: null }, ["1 a", "2 b"]],
  [{ photo3: "c", photo1: "a" }, ["1 a", "3 c"]],
  [{ photos: ["a", undefined, "c"] }, ["1 a", "3 c"]],
  [{ photos: Buffer.from("abc") }, ["1 abc"]],
])("reads %j", (given, expected) => {
  expect(read(given)).toEqual(expected);
});

describe("refuses", () => {
  it("more than ten, and says so", async () => {
    expect(read({ photos: range(10).map(() => "a") })).toHaveLength(10);
    const { problem } = await refusalOf(() => read({ photos: range(11).map(() => "a") }));
    expect(explainProblem(problem, "en")).toBe("That is 11 pictures, and I take at most 10 at once.");
  });

  it("what is no picture", async () => {
    const { problem } = await refusalOf(() => read({ photos: ["a", 5] }));
    expect(problem).toMatchObject({ code: "bad-option", option: "photos", found: "number" });
  });

  it("an attachment that is declared too large, unless there are others to read", async () => {
    const large = { url: "a", size: 1e9 };
    expect((await refusalOf(() => read({ photo2: large }))).code).toBe("image-too-large");
    expect(read({ photos: ["a", large] })).toHaveLength(2);
  });
});

describe("in Discord", () => {
  const command = { name: "scan", label: labelled("scan", "识图"), options, example: { photos: ["a.jpg", "b.jpg"] } };
  const parent = { name: "toy", label: labelled("toy", "玩具"), subcommands: [command], messageCommands: [] };

  it("is an attachment option for each slot", () => {
    const [{ options: subcommands }] = definitionsOf([parent]);
    expect(subcommands[0].options).toMatchObject(
      [1, 2, 3].map((n) => ({ type: 11, name: `photo${n}`, name_localizations: { "zh-CN": `照片${n}` } })),
    );
  });

  it("is shown slot by slot in a refusal's example", () => {
    const interaction = { kind: "command", language: "zh", options: {} };
    const { content } = refusalMessage({ code: "bad-image", picture: 2 }, interaction, { parent, command });
    expect(content).toMatch(/^第 2 张图片：这不是.*\n.*`\/玩具 识图 照片1:一个角.jpg 照片2:对角.jpg`$/);
  });
});
