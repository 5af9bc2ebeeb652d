/** The functions, options, fields and errors that the manual of 0.1.0 shows, but for what CHANGELOG.md has changed. */
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import sharp from "sharp";
import { expect, it } from "vitest";
import * as exported from "../../src/index.js";
import { cubeAfter, EXERCISE, refusalOf, SCRAMBLE } from "../support/cubes.js";
import { photosOf } from "../support/photos.js";
import { drawScreenshot, parseRings } from "../support/screenshots.js";

const library = { ...exported };
const pathOf = (name: string) => fileURLToPath(new URL(name, import.meta.url));

it("compiles a typed program that follows the manual", () => {
  const flags = "--ignoreConfig --noEmit --strict --module nodenext --target es2023 --lib es2023".split(" ");
  const compiler = pathOf("../../node_modules/typescript/bin/tsc");
  const { status, stdout } = spawnSync(process.execPath, [compiler, ...flags, pathOf("program.ts")]);
  expect([status, String(stdout)]).toEqual([0, ""]);
});

const [text, list, bytes] = [String, Array, Uint8Array].map((kind) => expect.any(kind));
const screenshotOf = (rings: string, selected: string) =>
  drawScreenshot({ rings: parseRings(rings), selected, width: 800, height: 600 });
const blank = await sharp({ create: { width: 8, height: 8, channels: 3, background: "black" } })
  .png()
  .toBuffer();

const RINGS = "9/3/ccw 11/1/cw 1/2/cw";
const ANSWER = {
  puzzle: `${RINGS} im,mo,io`,
  groups: ["im", "mo", "io"],
  solvable: true,
  presses: [0, 5, 0],
  total: 5,
};
const screenshots = await Promise.all(ANSWER.groups.map((group) => screenshotOf(RINGS, group)));
const photos = await photosOf(cubeAfter(SCRAMBLE));
const SUNE = "R U R' U R U2 R'";
const ANTISUNE = "R U2 R' U' R U' R'";

it.each([
  [
    "turnCube",
    { state: EXERCISE.state, moves: EXERCISE.moves, order: "FRBLUD", palette: "standard" },
    { size: 2, moves: "U U L'", state: EXERCISE.result, solved: false },
  ],
  ["turnCube", { moves: ANTISUNE }, { size: 3, case: "OLL 27" }],
  ["turnCube", { moves: "R", animate: true }, { image: bytes, type: "image/gif", alt: text }],
  ["solveCube", { scramble: "R U F2" }, { solution: "F2 U' R'", stages: [{ name: "solved", moves: "F2 U' R'" }] }],
  [
    "solveCube",
    { scramble: "R U2", size: 2, metric: "qtm" },
    {
      ...{ size: 2, goal: "solved", method: "fewest", metric: "qtm" },
      ...{ solution: "U2 R'", length: 3, optimal: true, backwards: false, alternatives: [] },
    },
  ],
  [
    "solveCube",
    { scramble: "R U F", goal: "xcross", colour: "white" },
    { goal: "xcross", colour: "white", hold: { rotation: "z2 y", solution: "D' B'" } },
  ],
  ["solveCube", { scramble: "R", goal: "cross" }, { lengths: { white: 1, orange: 0 } }],
  [
    "solveCube",
    { scramble: "R U R'", goal: "pair", colour: "yellow" },
    { pair: { slot: "FR", colours: ["green", "red"] } },
  ],
  [
    "solveCube",
    { scramble: ANTISUNE, method: "cfop" },
    {
      ...{ method: "cfop", case: "OLL 27", colour: "yellow" },
      stages: [
        { name: "oll", moves: SUNE, case: "OLL 27", words: { title: text, goal: text, look: text, hold: text } },
      ],
    },
  ],
  [
    "scanCube",
    { photos, size: 3, goal: "cross" },
    {
      size: 3,
      state: expect.stringMatching(/^[WYROGB]{54}$/),
      uncertain: [],
      missing: [],
      candidates: list,
      solution: text,
    },
  ],
  [
    "findCase",
    { name: "T perm" },
    { name: "T perm", set: "pll", size: 3, recognition: text, state: text, algorithms: list, triggers: list },
  ],
  ["findCase", { algorithm: SUNE }, { name: "OLL 27" }],
  ["findCase", { scramble: ANTISUNE }, { name: "OLL 27" }],
  [
    "scrambleCube",
    { size: 5, count: 2, kind: "bld" },
    { size: 5, kind: "bld", scrambles: [text, text], hold: { top: "white", front: "green" } },
  ],
  [
    "checkSolution",
    { scramble: "R U2", solution: "U2 y F", size: 2 },
    {
      ...{ size: 2, solved: false, htm: 2, qtm: 3, stm: 2, etm: 3, state: text, progress: text },
      ...{ slip: { kind: "reversed", position: 3, move: "F" }, slipLine: "U2 y »F«" },
    },
  ],
  ["checkSolution", { scramble: "R U F", solution: "F' D' R'" }, { slip: { kind: "replaced", replacement: "U'" } }],
  [
    "checkSolution",
    { scramble: "R2", solution: "R R", time: 4 },
    {
      ...{ solved: true, stages: [{ name: "solved", moves: "R R", turns: 2 }], time: 4, tps: 0.5 },
      cancellations: [{ position: 1, moves: "R R", saved: 1 }],
    },
  ],
  [
    "checkSolution",
    { scramble: `${ANTISUNE} L' U' L U R U R' U' F2 L`, solution: `L' F2 U R U' R' U' L' U L ${SUNE}` },
    {
      ...{ method: "cfop", colour: "yellow", skips: ["pll"], shortestCross: { moves: text, length: 2 } },
      stages: [
        { name: "cross", pairs: 2 },
        { name: "pair", pairs: 1 },
        { name: "pair", pairs: 1 },
        { name: "oll", case: "OLL 27" },
      ],
    },
  ],
  [
    "drawCube",
    { algorithm: SUNE, size: 3, view: "top", mask: "oll", colour: "white" },
    { image: bytes, type: "image/png", alt: text },
  ],
  ["drawCube", { state: EXERCISE.state.replace("Y", "?"), moves: "R", view: "3d", mask: "fl" }, { type: "image/png" }],
  ["drawCube", { algorithm: "F2 U' R'", animate: true }, { image: bytes, type: "image/gif" }],
  ["drawCompass", { puzzle: ANSWER.puzzle }, { image: bytes, type: "image/png", alt: text }],
  ["solveCompass", { inner: "9/3/ccw", middle: "11/1/cw", outer: "1/2/cw", groups: "im mo io" }, ANSWER],
  [
    "solveCompass",
    { puzzle: "9/1/cw 9/1/cw 7/1/cw i,m" },
    { solvable: false, presses: null, total: null, obstacle: expect.anything(), corrections: list },
  ],
  [
    "scanCompass",
    { screenshot: Uint8Array.from(screenshots[0]).buffer, groups: "im mo io" },
    { ...ANSWER, rings: parseRings(RINGS), uncertain: [], selectedGroup: "im" },
  ],
  ["scanCompass", { screenshots }, { ...ANSWER, litGroups: ANSWER.groups }],
])("keeps the fields of %s (%#)", async (name, options, fields) => {
  const result = await library[name](options);
  expect(result).toMatchObject({ ...fields, notes: list });
  if (result.image) expect(`image/${(await sharp(result.image).metadata()).format}`).toBe(result.type);
});

const anything = expect.anything();

it.each([
  ["bad-moves", "turnCube", { moves: "R Q" }],
  ["no-such-layer", "turnCube", { moves: "4R", size: 3 }],
  ["bad-link", "turnCube", { moves: "https://example.com/" }],
  ["too-many-moves", "turnCube", { moves: "(R)100001" }],
  ["too-deep", "turnCube", { moves: "(".repeat(33) }],
  ["bad-sticker", "turnCube", { state: "Q" }],
  ["mixed-letters", "turnCube", { state: "WU" }],
  ["sticker-count", "turnCube", { state: "WWW" }],
  ["bad-face", "turnCube", { state: "U: WWW" }],
  ["repeated-face", "turnCube", { state: "U: WWWW U: WWWW" }],
  ["bad-order", "turnCube", { order: "UR" }],
  ["bad-time", "checkSolution", { scramble: "R", solution: "R'", time: "soon" }],
  ["size-mismatch", "turnCube", { state: EXERCISE.state, size: 3 }],
  [
    "impossible-cube",
    "solveCube",
    { state: EXERCISE.state.replace("Y", "W") },
    {
      diagnosis: {
        faults: expect.arrayContaining([expect.objectContaining({ kind: "counts" })]),
        repairs: [anything],
        suspects: [8],
      },
      rearranged: [],
    },
  ],
  ["unsupported-goal", "solveCube", { scramble: "R", size: 3, goal: "face" }],
  ["unsupported-method", "solveCube", { scramble: "R", goal: "cross", method: "cfop" }],
  ["unsupported-kind", "scrambleCube", { size: 2, kind: "fmc" }],
  ["unsupported-mask", "drawCube", { mask: "cmll", size: 2 }],
  ["unknown-case", "findCase", { name: "T prem" }, { candidates: expect.arrayContaining(["T perm"]) }],
  ["ambiguous-case", "findCase", { name: "U perm" }, { candidates: ["Ua perm", "Ub perm"] }],
  ["no-case", "findCase", { scramble: SCRAMBLE }],
  ["bad-ring", "solveCompass", { inner: "4/1/cw" }],
  ["bad-groups", "solveCompass", { groups: "imo" }],
  ["bad-puzzle", "solveCompass", { puzzle: "?" }],
  [
    "different-compasses",
    "scanCompass",
    { screenshot: [screenshots[0], await screenshotOf("9/1/cw 11/2/cw 1/4/ccw", "mo")] },
  ],
  ["bad-option", "scrambleCube", { count: 6 }],
  ["bad-option", "turnCube", "R U"],
  ["missing-option", "solveCube", {}],
  ["conflicting-options", "solveCompass", { puzzle: ANSWER.puzzle, groups: "i" }],
  ["bad-file", "scanCompass", { screenshot: "absent.png" }],
  ["no-compass", "scanCompass", { screenshot: blank }],
  ["bad-image", "scanCompass", { screenshot: new Uint8Array(8) }],
  ["image-too-large", "scanCompass", { screenshot: { url: "", size: 1e9 } }],
  ["download-failed", "scanCompass", { screenshot: { url: "a.png" } }],
  ["too-many-pictures", "scanCube", { photos: Array(11).fill(blank) }],
  ["no-cube", "scanCube", { photos: [blank, blank] }, { failures: [anything, anything] }],
])("keeps the error %s of %s", async (code, name, options, problem = {}) => {
  const error = await refusalOf(() => library[name](options));
  expect(error).toBeInstanceOf(library.TurnwiseError);
  expect(error).toMatchObject({ code, message: text, problem });
});

it("keeps lang", async () => {
  const messageIn = async (lang: string) => (await refusalOf(() => library.turnCube({ moves: "Q", lang }))).message;
  expect(await messageIn("zh")).toMatch(/\p{Script=Han}/u);
  expect(await messageIn("en")).not.toMatch(/\p{Script=Han}/u);
});
