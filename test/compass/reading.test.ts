import fc from "fast-check";
import { expect, it } from "vitest";
import { formatRing } from "../../src/compass/model/compass.js";
import { readGroups } from "../../src/compass/notation/groups.js";
import { readRing } from "../../src/compass/notation/read-ring.js";
import { suggestGroups, suggestRings } from "../../src/compass/operations/options.js";
import { solveCompass, TurnwiseError } from "../../src/index.js";
import { LANGUAGES } from "../../src/locales/index.js";
import { refusalOf } from "../support/cubes.js";
import { rounds } from "../support/sweeps.js";

const ringsIn = (typed: string) => readRing(typed, "inner").values.map(formatRing);
const groupsIn = (typed: string) => readGroups(typed).values.map((groups) => groups.join(" "));

it.each([
  ["5/2/cw", "5/2/cw"],
  ["5 2 clockwise", "5/2/cw"],
  ["5-2-CW", "5/2/cw"],
  ["5 o’clock, 2 dots, counter-clockwise", "5/2/ccw"],
  ["2 dots at 5 o'clock anticlockwise", "5/2/ccw"],
  ["five o'clock, two dots, cw", "5/2/cw"],
  ["5 -2", "5/2/ccw"],
  ["5 −2", "5/2/ccw"],
  ["inner: 5/2/cw", "5/2/cw"],
  ["内圈：5点，2个亮点，逆时针旋转", "5/2/ccw"],
  ["5点 2点 顺", "5/2/cw"],
  ["1点 3点钟 顺时针", "3/1/cw"],
  ["120° 3 o'clock cw", "3/2/cw"],
  ["1-3", "1/3/ccw"],
  ["5点 2 逆时针", "5/2/ccw"],
  ["五点钟，两个亮点，顺时针", "5/2/cw"],
  ["１１／４／ｃｃｗ", "11/4/ccw"],
  ["5 2 ↻", "5/2/cw"],
  ["5 2 ↺", "5/2/ccw"],
  ["5 3 ⬅️", "5/3/ccw"],
  ["5 2 cw!", "5/2/cw"],
  ["180° 120° ccw", "9/2/ccw"],
  ["0° 60° cw", "3/1/cw"],
  ["60° 240° cw", "1/4/cw"],
  ["`5/2/cw`", "5/2/cw"],
  ["5 2 ⤻", "5/2/ccw"],
])("reads the ring %j", (typed, ring) => {
  expect(ringsIn(typed)).toEqual([ring]);
});

it.each([
  "9点钟方向 3个点 逆时针",
  "9点 3 逆时针方向",
  "9点方向，3点，逆时针",
  "九點鐘方向 三個點 逆時針方向",
  "九點鐘的位置，3顆亮點，逆時鐘轉",
  "9點 3格 反時針",
  "指针在9点，亮3个点，逆时针转动",
  "天轴指向9点钟方向，有3个亮点，沿逆时针方向旋转",
  "内环指针9点，3个点亮着，往逆时针转",
  "9点整，每次逆时针转3格",
  "9点，按一次逆时针转180度",
  "9点 3盏灯 反转",
  "亮点3个，位置9，方向：逆时针",
  "位置：9 点数：3 方向：逆",
  "亮点：3，天轴：9点，逆时针",
  "逆时针 3个点 9点钟",
  "九点三个点逆时针",
  "9点亮3个点逆时针",
  "pointer at 9, 3 lit dots, turns counterclockwise",
  "The inner ring points to nine o'clock, has three dots lit and rotates anti-clockwise.",
  "9 o clock, 3 pips, going counter  clockwise",
  "9:00, moves 3 notches per press, in the anticlockwise direction",
  "at 9, one press turns it 3 steps ccw",
  "hour 9 dots 3 direction ccw",
  "dots: 3, hour: 9, dir: ccw",
  "hour=9 dots=3 dir=ccw",
  "9 o'clock dots: 3 anti-cw",
  "9 o'clock dots 3 ccw",
  "pointer at 9 3 dots ccw",
  "9 -3",
  "9-3-ccw",
  "9 180° ccw",
])("reads %j as 9/3/ccw, with no doubt", async (inner) => {
  const result = await solveCompass({ inner, middle: "11/1/cw", outer: "1/2/cw", groups: "im mo io" });
  expect(result).toMatchObject({ puzzle: "9/3/ccw 11/1/cw 1/2/cw im,mo,io", notes: [] });
});

it.each([
  ["dots 1 hour 3 cw", "3/1/cw"],
  ["hour 3 dots 1 cw", "3/1/cw"],
  ["1 dot, pointer 3, cw", "3/1/cw"],
  ["1 lit, 3, cw", "3/1/cw"],
  ["3 o'clock position 1 cw", "3/1/cw"],
  ["3点 位置 1 顺", "3/1/cw"],
  ["inner ring: 3 1 cw", "3/1/cw"],
  ["1 dot at 3 cw", "3/1/cw"],
  ["亮点1 指针3 顺", "3/1/cw"],
  ["1个点 3点 顺时针", "3/1/cw"],
  ["1点 3点方向 顺时针", "3/1/cw"],
  ["1点 指针3点 顺时针", "3/1/cw"],
])("tells the hour from the dots in %j by its words", (typed, ring) => {
  expect(ringsIn(typed)).toEqual([ring]);
});

it.each([
  ["im mo io", "im mo io"],
  ["MI,OM,oi", "im mo io"],
  ["inner+middle, outer", "im o"],
  ["110 011 101", "im mo io"],
  ["●●○", "im"],
  ["●○○ ○●●", "i mo"],
  ["内中", "im"],
  ["内圈+中圈，外圈", "im o"],
  ["(inner, middle), (outer)", "im o"],
  ["(inner middle) (outer)", "im o"],
  ["[[i,m],[o]]", "im o"],
  ["(i,m) (m,o)", "im mo"],
  ["(im, mo, io)", "im mo io"],
  ["i/m, m/o, i/o", "im mo io"],
  ["im/mo/io", "im mo io"],
  ["i/m/o", "i m o"],
  ["im, mo and io", "im mo io"],
  ["内圈和中圈、内圈和外圈", "im io"],
  ["1 1 0, 0 0 1", "im o"],
  ["i m o", "i m o"],
])("reads the groups %j", (typed, groups) => {
  expect(groupsIn(typed)).toEqual([groups]);
});

it.each([
  "9/3/ccw 11/1/cw 1/2/cw im,io,mo",
  "9 3 anticlockwise, 11 1 clockwise, 1 2 clockwise; 110 101 011",
  "0 3 3 1 1 2 1 2 1 0 1 0 2 1 2",
  "2+2,1+1,0-3/mi,oi,om",
  "2+2, 1+1, 0-3 / mi oi om",
  "内圈：9点钟，3个亮点，逆时针 中圈：11点钟，1个亮点，顺时针 外圈：1点钟，2个亮点，顺时针。组合：内中 内外 中外。",
  "内圈9点钟方向 3个点 逆时针方向，中圈11点钟方向 1个点 顺时针方向，外圈1点钟方向 2个点 顺时针方向转动，内中 内外 中外",
])("reads the puzzle %j", async (puzzle) => {
  expect(await solveCompass({ puzzle })).toMatchObject({
    puzzle: "9/3/ccw 11/1/cw 1/2/cw im,io,mo",
    presses: [0, 0, 5],
    total: 5,
  });
});

const RINGS = { inner: "9/3/ccw", middle: "11/1/cw", outer: "1/2/cw" };

it.each([
  [{ ...RINGS, middle: "4/2/cw" }, "bad-ring", /middle ring.*1, 3, 5, 7, 9 or 11/],
  [{ ...RINGS, outer: "5/5/cw" }, "bad-ring", /1 to 4 lit dots/],
  [{ ...RINGS, outer: "5 2" }, "bad-ring", /direction is missing/],
  [{ ...RINGS, outer: "5 -2 cw" }, "bad-ring", /both directions/],
  [{ ...RINGS, outer: "90° 60° cw" }, "bad-ring", /multiple of 60/],
  [{ ...RINGS, outer: "5 2 3 cw" }, "bad-ring", /needs an hour/],
  [{ ...RINGS, outer: "5/-2/cw" }, "bad-ring", /both directions/],
  [{ ...RINGS, outer: "5 2 not clockwise" }, "bad-ring", /needs an hour/],
  [{ ...RINGS, outer: "5点 2 不是顺时针" }, "bad-ring", /needs an hour/],
  [{ ...RINGS, outer: "5点 2个点没亮 顺时针" }, "bad-ring", /needs an hour/],
  [{ ...RINGS, outer: "5 o'clock, 1 unlit dot, cw" }, "bad-ring", /needs an hour/],
  [{ ...RINGS, outer: "inner 5/2/cw" }, "bad-ring", /outer ring/],
  [{ ...RINGS, groups: "1 10 100" }, "bad-groups", /three lamps/],
  [{ ...RINGS, groups: "imo" }, "bad-groups", /one ring, or two/],
  [{ ...RINGS, groups: "i m o im" }, "bad-groups", /one to three/],
  [{ ...RINGS, groups: "im mi" }, "bad-groups", /twice/],
  [{ ...RINGS, groups: "1101" }, "bad-groups", /three lamps/],
  [{ puzzle: "2+2,1+1,0-3" }, "bad-puzzle", /needs its groups/],
  [{ puzzle: "0 3 3 1 1 2 1 2 1 0 1" }, "bad-puzzle", /15 numbers/],
  [{ ...RINGS, puzzle: "2+2,1+1,0-3/mi" }, "conflicting-options", /only one/],
  [{ inner: "9/3/ccw" }, "missing-option", /`middle`/],
])("refuses %j", async (options, code, cause) => {
  const error = await refusalOf(() => solveCompass(options));
  expect(error.code).toBe(code);
  expect(error.message).toMatch(cause);
});

it.each(LANGUAGES)("suggests choices in %s whose names read as their values", (language) => {
  const rings = ["1", "3", "5", "7", "9"].flatMap((typed) => suggestRings(typed, language));
  expect(rings).toHaveLength(48);
  for (const { name, value } of rings) expect(ringsIn(name)).toEqual([value]);
  const groups = suggestGroups("", language);
  expect(groups).toHaveLength(20);
  for (const { name, value } of groups) expect(groupsIn(name)).toEqual([value.replace("usual", "im mo io")]);
});

const suggested = (typed: string) => suggestRings(typed, "en").map(({ value }) => value);

it.each([
  ["九点", /^9\//, 8],
  ["九點鐘方向", /^9\//, 8],
  ["nine", /^9\//, 8],
  ["9 ccw", /^9\/.\/ccw/, 4],
  ["9 anti", /^9\/.\/ccw/, 4],
  ["9 cl", /^9\/.\/cw/, 4],
  ["9 c", /^9\//, 8],
  ["9点 顺", /^9\/.\/cw/, 4],
  ["nine o'clock three", /^9\/3/, 2],
  ["outer 11 4", /^11\/4/, 2],
  ["3 dots", /\/3\//, 12],
  ["ccw", /ccw/, 24],
  ["1", /^11?\//, 16],
  ["一点", /^1\//, 8],
  ["十", /^11\//, 8],
  ["5-2", /^5\/2\//, 2],
])("suggests for %j every ring that it can become", (typed, pattern, count) => {
  expect(suggested(typed)).toEqual(Array(count).fill(expect.stringMatching(pattern)));
});

it("suggests every hour for an empty field, within Discord's 25", () => {
  expect(suggested("").length).toBeLessThanOrEqual(25);
  expect([...new Set(suggested("").map(Number.parseFloat))]).toEqual([1, 3, 5, 7, 9, 11]);
});

const PIECES = [
  ..."0123591 \n/+-,:()°点个九亮逆imo●`*→",
  "cw",
  "ccw",
  "dots",
  "hour",
  "and",
  "usual",
  "!",
  "方向",
  "\u0301",
];
const anyText = fc.oneof(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 20 }), fc.string({ unit: "binary" }));
const resultOrRefusal = (option: string, value: string) =>
  solveCompass({ ...(option === "puzzle" ? {} : { ...RINGS, groups: "usual" }), [option]: value }).then(
    ({ puzzle, notes }) => !`${puzzle} ${notes}`.includes("undefined"),
    (error) => error instanceof TurnwiseError,
  );

it("gives any string a result or a typed error, and suggestions", { tags: "sweep" }, async () => {
  const property = fc.asyncProperty(fc.constantFrom("inner", "groups", "puzzle"), anyText, (option, value) => {
    suggestRings(value, "en");
    suggestGroups(value, "zh");
    return resultOrRefusal(option, value);
  });
  await fc.assert(property, { seed: 1, numRuns: rounds(1500, 5000) });
});

// One quadratic pattern would take hours over these, far beyond the test's timeout.
it.each(["inner", "groups", "puzzle"])("gives megabytes as %s a result or a typed error", async (option) => {
  for (const piece of [...PIECES, "1 ", "\u0301\u0323"]) {
    const text = `1${piece.repeat(1_000_000)}x`;
    expect(await resultOrRefusal(option, text), piece).toBe(true);
    expect((option === "groups" ? suggestGroups : suggestRings)(text, "en").length).toBeLessThanOrEqual(25);
  }
});

it("reads a ring however much space is around it", () => {
  const gap = " ".repeat(1_000_000);
  expect(ringsIn(`${gap}5${gap}2${gap}cw${gap}`)).toEqual(["5/2/cw"]);
});
