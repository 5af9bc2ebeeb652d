import { describe, expect, it } from "vitest";
import { checkSolution, solveCube, turnCube } from "../../src/index.js";
import { runCommand } from "../support/app.js";
import { refusalOf, SCRAMBLE } from "../support/cubes.js";
import { hasSharedData, readShared } from "../support/shared-data.js";

const notesOn = async (moves: string, size?: number) => (await turnCube({ moves, size })).notes.join("\n");

describe("a word", () => {
  it.each([
    ["F messy F'", "messy"],
    ["F (messy)3 F'", "messy"],
    ["F messy' F'", "messy"],
    ["red blue", "red"],
    ["Red", "Red"],
    ["R U sled", "sled"],
    ["R U R' (F2L)", "F2L"],
    ["F2L: R U R'", "F2L"],
    ["R U R' [ZBLL] U", "ZBLL"],
    ["M U M' LSE", "LSE"],
  ])("in %j is refused by its name", async (moves, word) => {
    const { code, message } = await refusalOf(() => turnCube({ moves }));
    expect(code).toBe("bad-moves");
    expect(message).toContain(`\`${word}\` is not a move`);
  });

  it("that could be moves is offered spaced", async () => {
    expect((await refusalOf(() => turnCube({ moves: "R mess2" }))).message).toContain("write `m e s s2`");
  });

  it.each([
    ["R U fur", "`fur` as the moves `f u r`"],
    ["R U by F", "`by` as the moves `b y`"],
    ["R U me F", "`me` as the moves `m e`"],
    ["R Um2", "`Um` as the moves `U m2`"],
    ["RED BLUE", "`RED` as the moves `R E D`"],
    ["RED", "`RED` as the moves `R E D`"],
    ["R U R' (FR)", "`FR` as the moves `F R`"],
    ["R U (LL) F", "`LL` as the moves `L L`"],
    ["R Fix", "`Fix` as the moves `Fi x`"],
    ["F2L", "`F2L` as the moves `F2 L`"],
  ])("in %j is noted", async (moves, note) => expect(await notesOn(moves)).toContain(note));

  it.each(["RUF", "UUL'", "RUR'U' RUR'U'", "R (UD) xy F", "RwUw RiUi", "R2U2 F2D", "Rw Ri Rwi", "(RU)3"])(
    "is not seen in %j",
    async (moves) => expect(await notesOn(moves)).toBe(""),
  );
});

it.each([
  ["D2 F' U23 B", undefined, "`U23` as `U'`"],
  ["D2 F' U3 B", undefined, "`U3` as `U'`"],
  ["R U22 F", undefined, "`U22` as `U2`"],
  ["R U 2R F", undefined, "`2R` as a layer, as on a big cube. Did you mean `U2 R`?"],
  ["R U' 3R F", 3, "`3R` as a layer"],
  ["R U 3R F", undefined, "5x5x5 from the move `3R`"],
  ["R' D R, U2", undefined, "`[R' D R, U2]`"],
  ["F (R U, D)", undefined, "`[R U, D]`"],
  ["R [r u] F", undefined, "`[r u]` as turns"],
  ["U [R] F", undefined, "`[R]` as turns"],
  ["R u r' u'", undefined, "use capitals"],
  ["U L' B R' l r' b u", 3, "Pyraminx"],
  ["R L' U B' L R' B U' R L U'", undefined, "Pyraminx or Skewb"],
])("%j on size %s is noted", async (moves, size, note) => expect(await notesOn(moves, size)).toContain(note));

it.each([
  [SCRAMBLE, undefined],
  ["R1 U2 F3", undefined],
  ["R U 2R F", 4],
  ["R, U", undefined],
  ["R U, R' U', F", undefined],
  ["R U R' [U]", undefined],
  ["R U' L' U R' U' L r", undefined],
  ["R U R' U R U' R' U R U' R' r", undefined],
])("%j on size %s is not", async (moves, size) => expect(await notesOn(moves, size)).toBe(""));

it("names the one move that made a cube a big one, and doubts it", async () => {
  const { size, notes } = await solveCube({ scramble: "R U 3R F" });
  expect(size).toBe(5);
  expect(notes.join(" ")).toMatch(/assumed a 5x5x5 from the move `3R`/);
});

it.each([
  ["U L' B R' l r' b u", "Pyraminx"],
  ["1. 4.56 R' L U' B L' R U B' R L U r'", "Pyraminx"],
  ["R++ D-- R-- D++ R++ D++ U'\nR-- D-- R++ D-- U", "Megaminx"],
  ["(1,0) / (-3,3) / (0,-3) / (2,-1)", "Square-1"],
  ["(0, -1)/ (4, -2)/ (-1, -4)/", "Square-1"],
  ["/ (3,3) / (1,2)", "Square-1"],
  ["1,0 / -3,3 / 0,3", "Square-1"],
  ["UR3+ DR2- DL1+ UL0+ U4- R2+ D5+ L1- ALL3+ y2 U2+ R1-", "Clock"],
  ["U R' BR L' BL' D F R BR' U' B L D'", "Face-Turning Octahedron"],
])("names the puzzle of %j", async (scramble, puzzle) => {
  for (const call of [() => solveCube({ scramble }), () => checkSolution({ scramble, solution: "R" })]) {
    const { code, message } = await refusalOf(call);
    expect(code).toBe("bad-moves");
    expect(message).toContain(`looks like a ${puzzle} scramble`);
  }
});

it("puts a doubt above the solution", async () => {
  const { message } = await runCommand("cube solve", { scramble: "D2 F' U23 B", size: 2 });
  expect(message.content.split("\n")[1]).toContain("`U23`");
});

it.skipIf(!hasSharedData)("doubts nothing in real scrambles, solutions and algorithms", async () => {
  const doubt = /typo|as the moves|as turns|comma|looks like/;
  for (const solve of readShared("reconstructions.json").solves) {
    expect((await checkSolution(solve)).notes.join(), solve.solution).not.toMatch(doubt);
  }
  for (const { size, cases } of Object.values(readShared("algorithms.json").sets)) {
    for (const moves of Object.values(cases)) expect(await notesOn(moves, size), moves).not.toMatch(doubt);
  }
});
