/** What the library takes and refuses, beyond what its manual shows. Unlike test/released, this may change. */
import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, it } from "vitest";
import { drawCube, scanCompass, scrambleCube, solveCompass, solveCube, TurnwiseError, turnCube } from "../src/index.js";
import { EXERCISE, refusalOf } from "./support/cubes.js";

const index = readFileSync(new URL("../src/index.ts", import.meta.url), "utf8");
const documentationOf = (name: string) =>
  index
    .slice(0, index.indexOf(`export const ${name}:`))
    .split("/**")
    .at(-1);

const blank = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: "black" } })
    .png()
    .toBuffer();

it.each([
  ["bad-moves", () => turnCube({ moves: "R Q" }), { reason: "unexpected", found: "Q", place: { column: 2 } }],
  ["no-such-layer", () => turnCube({ moves: "4R", size: 3 }), { found: "4R", size: 3, fixes: ["R"] }],
  ["too-many-moves", () => turnCube({ moves: "(R)100001" }), { limit: 100_000 }],
  ["too-deep", () => turnCube({ moves: "(".repeat(33) }), { limit: 32 }],
  ["bad-link", () => turnCube({ moves: "https://example.com/" }), {}],
  ["bad-sticker", () => turnCube({ state: "Q" }), { found: "Q" }],
  ["mixed-letters", () => turnCube({ state: "WU" }), { colour: "W", face: "U" }],
  ["sticker-count", () => turnCube({ state: "WWW" }), { count: 3, nearestSize: 2 }],
  ["bad-face", () => turnCube({ state: "U: WWW" }), { face: "U", count: 3, expected: 4 }],
  ["repeated-face", () => turnCube({ state: "U: WWWW U: WWWW" }), { face: "U" }],
  ["bad-order", () => turnCube({ order: "UR" }), { found: "UR" }],
  ["size-mismatch", () => turnCube({ state: EXERCISE.state, size: 3 }), { given: 3, found: 2 }],
  [
    "impossible-cube",
    () => solveCube({ state: EXERCISE.state.replace("Y", "W") }),
    { size: 2, stickers: { length: 24 }, diagnosis: { repairs: [{ kind: "sticker" }], suspects: [8] } },
  ],
  ["unsupported-goal", () => solveCube({ scramble: "R", size: 3, goal: "face" }), { goal: "face", size: 3 }],
  ["unsupported-kind", () => scrambleCube({ size: 2, kind: "fmc" }), { kind: "fmc", sizes: [3] }],
  ["unsupported-mask", () => drawCube({ mask: "cmll", size: 2 }), { mask: "cmll", size: 2, sizes: [3] }],
  ["bad-ring", () => solveCompass({ inner: "4/1/cw" }), { ring: "inner", reason: "hour", found: "4/1/cw" }],
  ["bad-groups", () => solveCompass({ groups: "imo" }), { reason: "rings", found: "imo" }],
  ["bad-puzzle", () => solveCompass({ puzzle: "?" }), { reason: "unreadable", found: "?" }],
  ["bad-option", () => scrambleCube({ count: 6 }), { option: "count", found: "6", allowed: [1, 2, 3, 4, 5] }],
  ["bad-option", () => turnCube({ moves: 5 }), { option: "moves", found: "number", allowed: ["string"] }],
  ["missing-option", () => solveCube(), { options: ["scramble", "state"] }],
  ["missing-option", () => solveCompass({ puzzle: "9/3/ccw 11/1/cw 1/2/cw" }), { options: ["groups"] }],
  ["missing-option", () => scanCompass(), { options: ["screenshot"] }],
  ["missing-option", () => scanCompass({ screenshot: "" }), { options: ["screenshot"] }],
  [
    "conflicting-options",
    () => solveCompass({ puzzle: "9/3/ccw 11/1/cw 1/2/cw im,mo,io", groups: "i" }),
    { options: ["puzzle", "groups"] },
  ],
  ["bad-file", () => scanCompass({ screenshot: "absent.png" }), { path: "absent.png", action: "read" }],
  ["no-compass", async () => scanCompass({ screenshot: await blank(8, 8) }), {}],
  ["bad-image", () => scanCompass({ screenshot: new Uint8Array(8) }), {}],
  ["image-too-large", () => scanCompass({ screenshot: { url: "", size: 1e9 } }), {}],
  ["download-failed", () => scanCompass({ screenshot: { url: "a.png" } }), {}],
])("the error %s has its facts, and its function lists it", async (code, call, facts) => {
  const error = await refusalOf(call);
  expect(error).toBeInstanceOf(TurnwiseError);
  expect(error).toMatchObject({ name: "TurnwiseError", code, problem: { code, ...facts } });
  expect(error.message).toContain(" ");
  expect(
    documentationOf(/turnCube|solveCube|drawCube|scrambleCube|solveCompass|scanCompass/.exec(String(call))[0]),
  ).toContain(`\`${code}\``);
});

it("takes a choice as people write it, and null for an option that is not given", async () => {
  expect(await turnCube({ moves: null, size: "4x4", palette: "Color-blind", lang: null })).toMatchObject({ size: 4 });
  expect((await solveCube({ scramble: "R U F", goal: "X-Cross" })).goal).toBe("xcross");
  expect((await scrambleCube({ size: 5, count: "2", kind: "BLD" })).scrambles).toHaveLength(2);
});

it.each([
  [{ size: [4] }, "size", "object"],
  [{ palette: ["japanese"] }, "palette", "object"],
  [{ lang: 7 }, "lang", "number"],
])("refuses %j", async (options, option, found) => {
  expect((await refusalOf(() => turnCube(options))).problem).toMatchObject({ code: "bad-option", option, found });
});

it("takes a locale for a language, and English for one that it lacks", async () => {
  expect((await refusalOf(() => turnCube({ moves: "Q", lang: "zh_CN.UTF-8" }))).message).toContain("不是转动记号");
  expect((await refusalOf(() => turnCube({ moves: "r u", lang: "zh" }))).message).toContain("小写字母");
  expect((await refusalOf(() => turnCube({ moves: "r u", lang: "fr" }))).message).toContain("Lower-case");
});
