import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { fuzzedId, fuzzedText, HOSTILE } from "../../bench/hostile-inputs.js";
import { seededRandom } from "../../bench/random.js";
import { app } from "../../commands/index.js";
import { TurnwiseError, turnCube } from "../../src/index.js";
import { answerTo, useControl } from "../support/app.js";
import { refusalOf } from "../support/cubes.js";
import { rounds } from "../support/sweeps.js";

/** The code of the refusal, or "answered". Any other error fails the test, as does a message that is too long. */
async function outcomeOf(interaction) {
  const what = JSON.stringify({ ...interaction, appPermissions: undefined }).slice(0, 400);
  const answer = await answerTo(interaction).catch((error) => {
    if (error instanceof TurnwiseError) return { code: error.code, message: app.explain(error.problem, interaction) };
    throw new Error(what, { cause: error });
  });
  expect(answer.message?.content.length ?? 0, what).toBeLessThanOrEqual(2000);
  expect(answer.message?.content ?? "", what).not.toMatch(/undefined|NaN/);
  return answer.code ?? "answered";
}

it.each(Object.keys(HOSTILE))("answers or refuses %s", async (name) => {
  const refusals = {
    "letters that unfold": "no-cube",
    "words that unfold": "no-cube",
    stars: "bad-moves",
    "repeats that may be rotations": "bad-moves",
    "unspaced half turns": "no-solve",
    "a solve of many lines": "no-solve",
  };
  expect(await outcomeOf(HOSTILE[name])).toBe(refusals[name] ?? "answered");
});

it("reads a chain of colons of any length", async () => {
  expect((await turnCube({ moves: `[${":[]".repeat(50_000)}:R]` })).moves).toBe("R");
});

it("gives any text that fits Discord an answer or a typed error", { tags: "sweep" }, async () => {
  const random = seededRandom(2);
  const outcomes = new Set();
  for (let round = 0; round < rounds(300, 1000); round++) outcomes.add(await outcomeOf(fuzzedText(random)));
  expect([...outcomes]).toEqual(
    expect.arrayContaining(["answered", "bad-moves", "bad-sticker", "no-cube", "bad-puzzle"]),
  );
});

it("gives any id an answer or a typed error", { tags: "sweep" }, async () => {
  const rows = readFileSync(new URL("../released/posted-choices.tsv", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const ids = rows.slice(1).map((row) => row.split("\t")[0]);
  const random = seededRandom(3);
  const outcomes = [];
  for (let round = 0; round < rounds(750, 3000); round++) outcomes.push(await outcomeOf(fuzzedId(ids, random)));
  expect(outcomes.filter((outcome) => outcome === "answered").length).toBeGreaterThan(outcomes.length / 15);
  expect(outcomes.filter((outcome) => outcome === "unknown-control").length).toBeGreaterThan(outcomes.length / 15);
});

it.each([
  ["a board with no rings", "1:bd:5#", {}],
  ["a size that is not on offer", "1:sz:ym!!!!", { values: ["9"] }],
  ["a sticker that is none", "1:ed:JI.qd)2LX^DD'!!!", { values: [""] }],
])("doesn't know %s", async (_, id, given) => {
  expect((await refusalOf(() => useControl(id, given))).code).toBe("unknown-control");
});
