import { describe, expect, it } from "vitest";
import { isSolved } from "../../src/cube/model/cube.js";
import { LANGUAGES } from "../../src/locales/index.js";
import { explainProblem, explainQuestion } from "../../src/puzzles.js";
import { judgeSolution } from "../../src/wca/results/fewest-moves.js";
import { explainResultNote } from "../../src/wca/results/notes.js";
import { cubeAfter, refusalOf, reversed } from "../support/cubes.js";
import { hasSharedData, readShared } from "../support/shared-data.js";

/** Too short for any solution to count as derived from it. */
const SHORT = "F2 U' R";

it.each([
  ["R' U F2", 3, []],
  ["R’UF2'", 3, []],
  ["`R' U F2`", 3, []],
  ["R` U F'2", 3, []],
  ["Solution: R' U F2 (3)", 3, []],
  ["解法：R＇ U F２ 3步", 3, []],
  ["R' // EO (1/1)\nU F2 // finish\n3 moves", 3, []],
  ["R' U F F", 4, []],
  ["R' U F2 (4 HTM)", 3, ["other-count"]],
  ["Y F' U L2 x2", 3, []],
  ["2Lw' B U2", 3, []],
  ["lw' B U2", 3, []],
  ["r' u f2", 3, ["lower-case"]],
  ["(R' U) F2", 3, ["brackets-ignored"]],
  ["[R' U] (F2)", 3, []],
  [`R' U F2${" x".repeat(77)}`, 3, []],
])("accepts %j", (text, result, codes) => {
  const judged = judgeSolution(SHORT, text);
  expect([judged.result, judged.notes.map(({ code }) => code)]).toEqual([result, codes]);
  expect(isSolved(cubeAfter(`${SHORT} ${judged.solution}`))).toBe(true);
  for (const language of LANGUAGES)
    for (const note of judged.notes) expect(explainResultNote(note, language)).not.toBe("");
});

it("takes DNF and DNS", () => {
  expect(["dnf", "DNS"].map((text) => judgeSolution(SHORT, text))).toEqual([
    { result: -1, solution: undefined, notes: [] },
    { result: -2, solution: undefined, notes: [] },
  ]);
});

it.each([
  ["", { code: "no-results" }],
  ["27", { code: "no-results" }],
  ["R' M2 U", { reason: "slice", found: "M2", place: { column: 3 } }],
  ["R3 U F2", { reason: "amount", found: "R3", place: { column: 0 } }],
  ["R'' U", { reason: "amount" }],
  ["R' 3Uw", { reason: "unknown", found: "3Uw" }],
  ["R' U F2 best", { reason: "unknown", found: "best" }],
  ["(R U)2", { reason: "unknown" }],
  [`R' U F2${" x".repeat(78)}`, { code: "solution-too-long", limit: 80 }],
  ["R' U F", { code: "not-solved" }],
])("refuses %j", async (text, facts) => {
  const { problem } = await refusalOf(() => judgeSolution(SHORT, text));
  expect(problem).toMatchObject(facts);
  for (const language of LANGUAGES) expect(explainProblem(problem, language)).not.toMatch(/undefined|F2 U' R/);
});

it.each([
  ["l' B U2", "Lw' B U2"],
  ["R' (F2 U')", "R' U F2"],
  ["l' (F2 U')", "Lw' x' U F2"],
])("asks about %j", async (text, results) => {
  const { problem } = await refusalOf(() => judgeSolution(SHORT, text));
  expect(problem.readings.map(({ options }) => options)).toEqual([{ results }]);
  expect(judgeSolution(SHORT, results)).toMatchObject({ result: 3, notes: [] });
  for (const language of LANGUAGES) expect(explainQuestion(problem, language).readings[0][1]).toContain(results);
});

describe("a solution derived from the scramble", () => {
  const scramble = "R' U' F D2 L2 B U2 R F2 D B2 L R2 U D' R' U' F";

  it.each([
    reversed(scramble),
    "F' U R U' D L' R2 B2 D' F2 R' U2 B' L2 D2 F' U R",
    `y L' y' U Lw x ${reversed(scramble).slice("F' U R ".length)}`,
    `B B' ${reversed(scramble).replaceAll(/(\w)2/g, "$1 $1")}`,
  ])("is refused: %s", async (text) => {
    expect((await refusalOf(() => judgeSolution(scramble, text))).code).toBe("derived-solution");
  });
});

describe.skipIf(!hasSharedData)("published solutions", () => {
  it("are accepted at their length", () => {
    const { solutions, writeUps } = readShared("fmc.json");
    for (const { scramble, solution, obtm, length = obtm } of [...solutions, ...writeUps])
      expect(judgeSolution(scramble, solution)).toMatchObject({ result: length, notes: [] });
  });

  it("are refused where they don't solve", async () => {
    for (const { scramble, solution } of readShared("fmc.json").notSolving)
      expect((await refusalOf(() => judgeSolution(scramble, solution))).code).toBe("not-solved");
  });
});
