import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { scanCompass, solveCompass } from "../../src/index.js";
import { runCommand } from "../support/app.js";
import { TURNWISE } from "../support/bot.js";
import { drawScreenshot, parseRings } from "../support/screenshots.js";

const SURE = { inner: "9/3/ccw", middle: "11/1/cw", outer: "1/2/cw", groups: "im mo io" };
const HYPHENS = { ...SURE, inner: "5-2", middle: "5-4", outer: "3-1" };

it.each([
  [HYPHENS, /inner ring as 5 o'clock, 2 dots, anticlockwise.*middle.*outer ring as 3 o'clock, 1 dot, anti.*the sign/],
  [{ ...SURE, middle: "5 - 2" }, /^I read the middle ring as 5 o'clock, 2 dots, anticlockwise\. I took the sign/],
  [{ ...SURE, middle: "5点-2" }, /the sign/],
  [{ ...SURE, middle: "1+1" }, /1 o'clock, 1 dot, clockwise.*the sign/],
  [{ ...SURE, outer: "5 -> 2" }, /outer ring as 5 o'clock, 2 dots, clockwise.*right for clockwise/],
  [{ ...SURE, outer: "5点 2 向左转" }, /anticlockwise.*left for anticlockwise/],
  [{ ...SURE, outer: "5 2 ↩" }, /left for anticlockwise/],
  [{ ...SURE, outer: "60° 2 cw" }, /as 1 o'clock.*CompassCal/],
  [{ ...SURE, outer: "0 60 cw" }, /as 3 o'clock.*CompassCal/],
  [{ ...SURE, outer: "1 3点 顺" }, /as 1 o'clock, 3 dots.*first number for the hour/],
  [{ ...SURE, outer: "moves 3 at 1 cw" }, /as 3 o'clock, 1 dot.*first number for the hour/],
  [{ ...SURE, outer: "亮3 1 顺" }, /first number for the hour/],
  [{ ...SURE, groups: "inner middle" }, /2 groups: ●○○ inner and ○●○ middle/],
  [{ ...SURE, groups: "im, m and o" }, /2 groups: ●●○ inner \+ middle and ○●● middle \+ outer/],
  [{ ...SURE, groups: "内圈和外圈" }, /1 group: ●○●/],
  [{ ...SURE, groups: "0 1, 1 -1, 0 -1" }, /2 groups/],
  [{ puzzle: "5 -2, 3 +1, 5 +4 / im mo io" }, /hksr-compass.*outer ring first.*`5\/2\/ccw 3\/1\/cw 5\/4\/cw`/],
  [{ puzzle: "5-2,3+1,5+4/im,mo,io" }, /hksr-compass.*`5\/2\/ccw 3\/1\/cw 5\/4\/cw`/],
  [{ puzzle: "4 -2, 3 +1, 5 +4 / im mo io" }, /hksr-compass/],
  [{ puzzle: "9 3 ← 11 1 cw 1 2 cw im mo io" }, /inner ring as 9 o'clock, 3 dots, anticlockwise/],
])("says how it read %j", async (options, note) => {
  const { notes } = await solveCompass(options);
  expect(notes).toEqual([expect.stringMatching(note)]);
  expect((await runCommand("compass solve", options)).message.content).toContain(notes[0]);
  expect((await solveCompass({ ...options, lang: "zh" })).notes).toEqual([expect.stringMatching(/^[我已]/)]);
});

it.each([
  { ...SURE, inner: "5 +2", middle: "5/-2", outer: "3点 1 顺" },
  { ...SURE, groups: "m o" },
  { ...SURE, groups: "inner+middle, outer" },
  { ...SURE, groups: "inner and middle, middle and outer, outer" },
  { puzzle: "2+2,1+1,0-3/mi,oi,om" },
  { puzzle: "0 3 3 1 1 2 1 2 1 0 1 0 2 1 2" },
])("has nothing to say about %j", async (options) => {
  expect((await solveCompass(options)).notes).toEqual([]);
});

it("says it on the command line, and on a board that is only partly filled", async () => {
  const flags = Object.entries(HYPHENS).flatMap(([name, value]) => [`--${name}`, value]);
  const { stdout } = spawnSync(process.execPath, [TURNWISE, "compass", "solve", "--lang", "en", ...flags]);
  expect(String(stdout)).toMatch(/^I read the inner ring/);
  const { message } = await runCommand("compass solve", { inner: "5-2" });
  expect(message.content).toMatch(/I read the inner ring.*Set each ring's pointer/s);
});

it("says when a screenshot's lamps are none of the groups given", async () => {
  const rings = parseRings("9/3/ccw 11/1/cw 1/2/cw");
  const screenshot = await drawScreenshot({ rings, selected: "im", width: 800, height: 600 });
  expect((await scanCompass({ screenshot, groups: "i mo io" })).notes).toEqual([
    expect.stringContaining("lamps show ●●○ inner + middle, which is not among the groups ●○○ ○●● ●○●"),
  ]);
  expect((await scanCompass({ screenshot, groups: "im mo o" })).notes).toEqual([]);
});
