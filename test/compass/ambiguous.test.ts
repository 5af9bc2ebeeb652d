/** A compass that can be read in several ways gets a question, and one that can't gets none. */

import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, it } from "vitest";
import { formatCompass, stepOf } from "../../src/compass/model/compass.js";
import { fewestPresses } from "../../src/compass/model/solve.js";
import { HOURS } from "../../src/compass/model/terms.js";
import { explainGroup } from "../../src/compass/notation/lamps.js";
import { scanCompass, solveCompass } from "../../src/index.js";
import { compassText } from "../../src/locales/index.js";
import { runCommand } from "../support/app.js";
import { TURNWISE } from "../support/bot.js";
import { anyGroups, anyRings } from "../support/compasses.js";
import { controlsOf, use } from "../support/controls.js";
import { refusalOf } from "../support/cubes.js";
import { parseRings } from "../support/screenshots.js";

const SURE = { inner: "9/3/ccw", middle: "11/1/cw", outer: "1/2/cw", groups: "im mo io" };
const withOuter = (...rings: string[]) => rings.map((ring) => `9/3/ccw 11/1/cw ${ring} im,mo,io`);
const withGroups = (...lists: string[]) => lists.map((groups) => `9/3/ccw 11/1/cw 1/2/cw ${groups}`);

/** The compass that is answered, or each one that is offered. */
async function compassesFor(options: object): Promise<string[]> {
  try {
    return [(await solveCompass(options)).puzzle];
  } catch ({ problem }) {
    expect(problem.code).toBe("ambiguous");
    const answers = await Promise.all(problem.readings.map((each) => solveCompass({ ...options, ...each.options })));
    return answers.map(({ puzzle }) => puzzle);
  }
}

it.each([
  [{ ...SURE, outer: "5-2" }, withOuter("5/2/ccw", "5/2/cw")],
  [{ ...SURE, outer: "5 - 2" }, withOuter("5/2/ccw", "5/2/cw")],
  [{ ...SURE, outer: "5点+2" }, withOuter("5/2/cw", "5/2/ccw")],
  [{ ...SURE, outer: "5 -> 2" }, withOuter("5/2/cw", "5/2/ccw")],
  [{ ...SURE, outer: "5点 2 向左转" }, withOuter("5/2/ccw", "5/2/cw")],
  [{ ...SURE, outer: "5 2 ↩" }, withOuter("5/2/ccw", "5/2/cw")],
  [{ ...SURE, outer: "60° 2 cw" }, withOuter("1/2/cw", "5/2/cw", "11/2/cw", "7/2/cw")],
  [{ ...SURE, outer: "1 3点 顺" }, withOuter("3/1/cw", "1/3/cw")],
  [{ ...SURE, outer: "3 dots 1 cw" }, withOuter("3/1/cw", "1/3/cw")],
  [{ ...SURE, groups: "inner middle" }, withGroups("i,m", "im")],
  [{ ...SURE, groups: "inner/middle" }, withGroups("i,m", "im")],
  [{ ...SURE, groups: "(i, m)" }, withGroups("i,m", "im")],
  [{ ...SURE, groups: "inner - middle" }, withGroups("im", "i,m")],
  [{ ...SURE, groups: "inner middle, outer" }, withGroups("i,m,o", "im,o")],
  [{ ...SURE, groups: "inner, middle and outer" }, withGroups("i,mo", "i,m,o")],
  [{ ...SURE, groups: "内圈和外圈" }, withGroups("io", "i,o")],
  [{ puzzle: "9/3/ccw 11/1/cw 1/2/cw im, m and o" }, withGroups("im,mo", "im,m,o")],
  [{ puzzle: "9 3 ccw 11 1 cw 5 2 ←", groups: "usual" }, withOuter("5/2/ccw", "5/2/cw")],
  [{ puzzle: "5-2,3+1,5+4/im,mo,io" }, ["5/2/ccw 3/1/cw 5/4/cw im,mo,io", "7/4/cw 3/1/cw 7/2/ccw im,mo,io"]],
])("asks about %j, and each reading has its answer", async (options, compasses) => {
  expect(await compassesFor(options)).toEqual(compasses);
  for (const language of ["en", "zh"]) {
    const { placement, message } = await runCommand("compass solve", options, language);
    const labels = controlsOf(message).map(({ label }) => label.slice(3));
    expect([placement, new Set(labels).size]).toEqual(["private", compasses.length + 1]);
    const answer = await use(message, /^2\./);
    expect([answer.placement, answer.message.content]).toEqual(["public", expect.stringContaining(compasses[1])]);
  }
});

it.each([
  [{ ...SURE, outer: "1 +2", inner: "9/-3" }, withOuter("1/2/cw")],
  [{ ...SURE, outer: "180° 120° ccw" }, withOuter("9/2/ccw")],
  [{ ...SURE, outer: "3点 1 顺" }, withOuter("3/1/cw")],
  // Half a turn is the same either way.
  [{ ...SURE, inner: "9-3" }, withOuter("1/2/cw")],
  [{ ...SURE, inner: "9 3 ←" }, withOuter("1/2/cw")],
  [{ inner: "5-2", middle: "3+1", outer: "5+4", groups: "usual" }, ["5/2/ccw 3/1/cw 5/4/cw im,mo,io"]],
  // No other reading of these can be solved.
  [{ ...SURE, outer: "moves 3 at 1 cw" }, withOuter("3/1/cw")],
  [{ puzzle: "5 -2, 3 +1, 5 +4 / im mo io" }, ["5/2/ccw 3/1/cw 5/4/cw im,mo,io"]],
  [{ puzzle: "2 +2, 1 +1, 0 -3 / mi oi om" }, withGroups("im,io,mo")],
  [{ ...SURE, groups: "m o" }, withGroups("m,o")],
  [{ ...SURE, groups: "inner+middle, outer" }, withGroups("im,o")],
  [{ ...SURE, groups: "inner middle, inner outer" }, withGroups("im,io")],
  [{ ...SURE, groups: "inner and middle, middle and outer, outer" }, withGroups("im,mo,o")],
])("has one reading of %j", async (options, [puzzle]) => {
  expect(await solveCompass(options)).toMatchObject({ puzzle, notes: [] });
});

it.each([
  [{ ...SURE, groups: "0 1, 1 -1, 0 -1" }, "bad-groups"],
  [{ ...SURE, groups: "0 1, 1 0, 0 1" }, "bad-groups"],
  [{ ...SURE, groups: "usual i" }, "bad-groups"],
  [{ ...SURE, outer: "5 2 !cw" }, "bad-ring"],
  [{ puzzle: "4 -2, 3 +1, 5 +4 / im mo io" }, "bad-ring"],
  [{ ...SURE, outer: "5-2", groups: undefined }, "missing-option"],
])("refuses %j", async (options, code) => {
  expect((await refusalOf(() => solveCompass(options))).code).toBe(code);
});

const signed = ({ dots, direction }) => `${direction === "cw" ? "+" : "-"}${dots}`;
const eachRing = (write) => (compass) => {
  const [inner, middle, outer] = compass.rings.map(write);
  return { inner, middle, outer, groups: compass.groups.join(" ") };
};
const anyCompass = fc.record({ rings: anyRings, groups: anyGroups });

it("never asks about the documented notations", async () => {
  const inWords = (language) => (compass) => ({
    ...eachRing(compassText(language).report.ring)(compass),
    groups: compass.groups.map((group) => explainGroup(group, compassText(language))).join(", "),
  });
  const notations = [
    (compass) => ({ puzzle: formatCompass(compass) }),
    eachRing((ring) => `${ring.hour} ${signed(ring)}`),
    eachRing(({ hour, dots, direction }) => `${hour} ${dots} ${direction === "cw" ? "↻" : "↺"}`),
    eachRing(({ hour, dots, direction }) => `${(450 - 30 * hour) % 360}° ${60 * dots}° ${direction}`),
    inWords("en"),
    inWords("zh"),
  ];
  const property = fc.asyncProperty(anyCompass, fc.constantFrom(...notations), async (compass, write) => {
    expect(await solveCompass(write(compass))).toMatchObject({ puzzle: formatCompass(compass), notes: [] });
  });
  await fc.assert(property, { seed: 3, numRuns: 400 });
});

it("answers for a real compass, or offers it, however loosely it is written", async () => {
  const withInner = (write) => (compass) => ({
    ...eachRing((ring) => `${ring.hour} ${signed(ring)}`)(compass),
    inner: write(compass.rings[0]),
  });
  const joined = (rings, place, { groups }) => ({
    puzzle: `${rings.map((ring) => place(ring) + signed(ring))}/${groups}`,
  });
  const notations = [
    withInner(({ hour, dots }) => `${hour} ${dots} left`),
    withInner(({ hour, dots, direction }) => `${60 * HOURS.indexOf(hour)}° ${dots} dots ${direction}`),
    (compass) => ({
      ...eachRing(compassText("en").report.ring)(compass),
      outer: `${compass.rings[2].hour}-${compass.rings[2].dots}`,
    }),
    (compass) => joined(compass.rings.toReversed(), ({ hour }) => HOURS.indexOf(hour), compass),
  ];
  const effectOf = (puzzle: string) =>
    parseRings(puzzle)
      .slice(0, 3)
      .map((ring) => [ring.hour, stepOf(ring)]);
  const real = anyCompass.filter((compass) => compass.groups.length === 3 && fewestPresses(compass) !== undefined);
  const property = fc.asyncProperty(real, fc.constantFrom(...notations), async (compass, write) => {
    expect((await compassesFor(write(compass))).map(effectOf)).toContainEqual(effectOf(formatCompass(compass)));
  });
  await fc.assert(property, { seed: 4, numRuns: 300 });
});

it("offers four of many readings, with the literal one among them", async () => {
  const compasses = await compassesFor({ inner: "5-2", middle: "5-4", outer: "3-1", groups: "usual" });
  expect([compasses.length, compasses[0]]).toEqual([4, "5/2/ccw 5/4/ccw 3/1/ccw im,mo,io"]);
});

it("asks on the command line, before a board, and before a scan", async () => {
  const flags = Object.entries({ ...SURE, outer: "5-2" }).flatMap(([name, value]) => [`--${name}`, value]);
  const { status, stderr } = spawnSync(process.execPath, [TURNWISE, "compass", "solve", "--lang", "en", ...flags]);
  expect([status, String(stderr)]).toEqual([2, expect.stringMatching(/^The sign in `5-2`.*outer: "5\/2\/cw"/s)]);

  const { message } = await runCommand("compass solve", { inner: "5-2" });
  expect((await use(message, /^2\./)).message.content).toMatch(/Set each ring's.*Inner: 5 o'clock, 2 dots, clockwise/s);

  const { problem } = await refusalOf(() => scanCompass({ screenshot: "a.png", groups: "inner middle" }));
  expect(problem.readings.map(({ options }) => options)).toEqual([{ groups: "i,m" }, { groups: "im" }]);
});
