import fc from "fast-check";
import { expect, it } from "vitest";
import { formatRing } from "../../src/compass/model/compass.js";
import { readGroups } from "../../src/compass/notation/read-groups.js";
import { readRing } from "../../src/compass/notation/read-ring.js";
import { suggestGroups, suggestRings } from "../../src/compass/operations/suggestions.js";
import { LANGUAGES } from "../../src/core/language.js";
import { solveCompass, TurnwiseError } from "../../src/index.js";
import { refusalOf } from "../support/cubes.js";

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
  ["5+2", "5/2/cw"],
  ["1-3", "1/3/ccw"],
  ["5点 2 逆时针", "5/2/ccw"],
  ["五点钟，两个亮点，顺时针", "5/2/cw"],
  ["１１／４／ｃｃｗ", "11/4/ccw"],
  ["5 2 ↻", "5/2/cw"],
  ["5 2 ↺", "5/2/ccw"],
  ["5 2 ⬅️", "5/2/ccw"],
  ["180° 120° ccw", "9/2/ccw"],
  ["0 60 cw", "3/1/cw"],
  ["60° 240° cw", "1/4/cw"],
  ["`5/2/cw`", "5/2/cw"],
])("reads the ring %j", (typed, ring) => {
  expect(formatRing(readRing(typed, "inner"))).toBe(ring);
});

it.each([
  ["im mo io", "im mo io"],
  ["MI,OM,oi", "im mo io"],
  ["inner+middle, outer", "im o"],
  ["inner middle, outer", "im o"],
  ["inner and outer; middle", "io m"],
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
  ["inner/middle outer", "im o"],
  ["i/m, m/o, i/o", "im mo io"],
  ["im/mo/io", "im mo io"],
  ["i/m/o", "i m o"],
  ["im, mo and io", "im mo io"],
  ["内圈和中圈、外圈", "im o"],
  ["1 1 0, 0 0 1", "im o"],
  ["i m o", "i m o"],
])("reads the groups %j", (typed, groups) => {
  expect(readGroups(typed).join(" ")).toBe(groups);
});

it.each([
  "9/3/ccw 11/1/cw 1/2/cw im,io,mo",
  "9 3 anticlockwise, 11 1 clockwise, 1 2 clockwise; 110 101 011",
  "0 3 3 1 1 2 1 2 1 0 1 0 2 1 2",
  "2+2,1+1,0-3/mi,oi,om",
  "2+2, 1+1, 0-3 / mi oi om",
  "内圈：9点钟，3个亮点，逆时针 中圈：11点钟，1个亮点，顺时针 外圈：1点钟，2个亮点，顺时针。组合：内中 内外 中外。",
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
  [{ ...RINGS, outer: "inner 5/2/cw" }, "bad-ring", /outer ring/],
  [{ ...RINGS, groups: "1 10 100" }, "bad-groups", /three lamps/],
  [{ ...RINGS, groups: "inner/middle" }, "bad-groups", /where one group ends/],
  [{ ...RINGS, groups: "inner, middle and outer" }, "bad-groups", /where one group ends/],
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
  for (const { name, value } of rings) expect(formatRing(readRing(name, "inner"))).toBe(value);
  const groups = suggestGroups("", language);
  expect(groups).toHaveLength(20);
  for (const { name, value } of groups) expect(readGroups(name).join(" ")).toBe(value);
});

it("gives any string a result or a typed error", async () => {
  const typed = fc.oneof(
    fc.string({ unit: fc.constantFrom(..."0123591 /+-,°点imo●", "cw", "ccw") }),
    fc.string({ unit: "binary" }),
  );
  const property = fc.asyncProperty(fc.constantFrom("inner", "groups", "puzzle"), typed, (option, value) =>
    solveCompass({ ...(option === "puzzle" ? {} : RINGS), [option]: value }).then(
      ({ puzzle }) => !puzzle.includes("undefined"),
      (error) => error instanceof TurnwiseError,
    ),
  );
  await fc.assert(property, { seed: 1, numRuns: 5000 });
});
