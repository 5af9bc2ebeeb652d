import { expect, it } from "vitest";
import { casesIn } from "../../src/cube/cases/case.js";
import { CASE_SETS, groupsIn } from "../../src/cube/cases/groups.js";
import { selectCases } from "../../src/cube/cases/selection.js";
import { suggestSelection } from "../../src/cube/text/suggestions.js";
import { cubeText } from "../../src/locales/index.js";
import { messageFor } from "../../src/puzzles.js";
import { refusalOf } from "../support/cubes.js";

const namesOf = (set, typed) => selectCases(set, typed).cases.map(({ name }) => name);

it.each([
  [
    ["T, Y, Ja", "T Y Ja", "ja-perm / t perm; Y", "PLL: T Y Ja", "Ｔ，Ｙ、Ja", "T置换和Y置换 Ja", "`T, Y, Ja, T,`"],
    "Ja perm,T perm,Y perm",
  ],
  [["G perms", "G", "Ga to Gd", "all the G perms"], "Ga perm,Gb perm,Gc perm,Gd perm"],
  [["J A"], "Aa perm,Ab perm,Ja perm,Jb perm"],
  [["1-3", "1 2 3", "OLL 1 to 3", "OLL1-OLL3", "3–1", "1至3", "#1, #2 and #3"], "OLL 1,OLL 2,OLL 3"],
  [["21 22 27", "sune, 21-22"], "OLL 21,OLL 22,OLL 27"],
  [["fish", "fish shapes", "鱼形"], "OLL 9,OLL 10,OLL 35,OLL 37"],
  [["F2L 2 1", "f2l 1, 2"], "F2L 1,F2L 2"],
  [["COLL AS 1, 2, T 3-4"], "COLL AS 1,COLL AS 2,COLL T 3,COLL T 4"],
  [["winter variation 3 4"], "WV 3,WV 4"],
  [["CMLL U X, Sune Left Bar"], "CMLL U X,CMLL Sune Left Bar"],
  [["OLL sune 21 22"], "OLL 21,OLL 22,OLL 27"],
  [["PBL Adj Diag", "adj opp", "PBL adjacent diagonal"], "PBL Adj Opp"],
  [
    ["2-look oll", "two look OLL", "OLL 2look", "2LOLL", "两步OLL"],
    "OLL 2,OLL 21,OLL 22,OLL 23,OLL 24,OLL 25,OLL 26,OLL 27,OLL 44,OLL 45",
  ],
  [["2-look PLL"], "H perm,T perm,Ua perm,Ub perm,Y perm,Z perm"],
  [["EG-2 H 1", "2x2-EG2 H 1"], "EG2 H 1"],
])("reads %j", (spellings, names) => {
  for (const typed of spellings) expect(namesOf(undefined, typed).join(), typed).toBe(names);
});

it.each([
  ["f2l", "1-10", "F2L 1", 10],
  ["coll", "sune", "COLL S 1", 6],
  ["zbll", " ", "ZBLL 1", 472],
  ["oll", "全部", "OLL 1", 57],
  [undefined, "ZBLL U, H", "ZBLL 73", 112],
  [undefined, "all PLLs", "Aa perm", 21],
])("reads a part of %s: %s", (set, typed, first, count) => {
  expect([namesOf(set, typed)[0], namesOf(set, typed).length]).toEqual([first, count]);
});

it.each(CASE_SETS)("reads all that it prints for %s, in each language", (set) => {
  const groups = groupsIn(set);
  expect(groups.length).toBeLessThanOrEqual(25);
  expect(new Set(groups.flatMap(({ cases }) => cases))).toEqual(new Set(casesIn(set)));
  for (const { cases: words } of ["en", "zh"].map(cubeText)) {
    expect(selectCases(undefined, words.setName(set))).toEqual({ set, cases: casesIn(set) });
    for (const { name, cases } of groups)
      expect(selectCases(set, words.groupName(set, name)).cases, name).toEqual(cases);
  }
  const some = casesIn(set).slice(0, 60);
  expect(selectCases(set, some.map(({ name }) => name).join(", ")).cases).toEqual(some);
});

it.each([
  [undefined, undefined, "missing-option", "`set`"],
  ["oll", "1-58", "unknown-case", "OLL has no case called `58`"],
  ["oll", "T perm", "unknown-case", "belongs to PLL, not to OLL"],
  [undefined, "T perm, OLL 21", "unknown-case", "one set at a time"],
  [undefined, "ZBLL U 3", "unknown-case", "ZBLL U is `ZBLL 73` to `ZBLL 144`"],
  ["zbll", "T1", "unknown-case", "ZBLL T is `ZBLL 1` to `ZBLL 72`"],
  ["zbll", "Pi 1-12", "unknown-case", "ZBLL Pi is `ZBLL 217` to `ZBLL 288`"],
  ["oll", "Sune 2", "unknown-case", "belongs to CLL"],
  [undefined, "T ".repeat(4000), "text-too-long", "6000"],
])("refuses a part of %s that can't be read", async (set, typed, code, words) => {
  const { problem } = await refusalOf(() => selectCases(set, typed));
  expect([problem.code, messageFor(problem, "en")]).toEqual([code, expect.stringContaining(words)]);
});

it.each(["AS 1", "Sune 2", "Pi 3", "T 1-3", "L 3", "逆小鱼 3"])(
  "asks for the set of %s, and takes no OLLs",
  async (typed) => {
    const { problem } = await refusalOf(() => selectCases(undefined, typed));
    expect(problem.readings.map(({ options }) => options.set)).toEqual(["coll", "cll", "eg1", "eg2"]);
  },
);

it("asks which set is meant, where several have the cases", async () => {
  const { problem } = await refusalOf(() => selectCases(undefined, "T U L"));
  expect(problem.readings.map(({ options }) => namesOf(options.set, "T U L").length)).toEqual([216, 18, 18, 18]);
  expect(messageFor(problem, "en")).toContain("ZBLL · 216 cases");
});

it.each([
  ["", "ZBLL"],
  ["zb", "ZBLL T"],
  ["T, Y, j", "T, Y, Ja perm"],
  ["1-10", "1-10"],
  ["鱼", "OLL fish"],
])("suggests what can be read after %j", (typed, wanted) => {
  const values = suggestSelection(typed, "zh").map(({ value }) => value);
  expect(values).toContain(wanted);
  for (const value of values) expect(namesOf(undefined, value).length, value).toBeGreaterThan(0);
});
