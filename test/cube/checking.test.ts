import { describe, expect, it } from "vitest";
import { formatMoves, isFace } from "../../src/cube/model/move.js";
import { parseMoves } from "../../src/cube/notation/read.js";
import { checkSolution } from "../../src/index.js";
import { refusalOf } from "../support/cubes.js";
import { hasSharedData, readShared } from "../support/shared-data.js";

it("counts a solution that ends solved in another grip", async () => {
  const result = await checkSolution({ scramble: "R U2 M", solution: "M' U2 y F'" });
  expect(result).toMatchObject({ solved: true, htm: 4, qtm: 5, stm: 3, etm: 4, notes: [] });
});

it.each([
  ["D' F U' R'", { kind: "reversed", position: 2, move: "F" }],
  ["D' F' B U' R'", { kind: "extra", position: 3, move: "B" }],
  ["D' F' R'", { kind: "missing", position: 3, move: "U'" }],
  ["D' F' U'", { kind: "missing", position: 4, move: "R'" }],
  ["D F U R", undefined],
])("explains %s", async (solution, slip) => {
  const result = await checkSolution({ scramble: "R U F D", solution });
  expect(result.solved).toBe(false);
  expect(result.slip).toEqual(slip);
});

it("does not take a long solution with wide turns for a big cube's scramble", async () => {
  const solution = `${"r U R' U R U2 r' r U2 R' U' R U' r' ".repeat(3)} U' R'`;
  expect(await checkSolution({ scramble: "R U", solution })).toMatchObject({ size: 3, solved: true, notes: [] });
});

it("takes both parts from one link", async () => {
  const scramble = "https://alg.cubing.net/?puzzle=2x2x2&setup=R_U&alg=U-_R-";
  expect(await checkSolution({ scramble })).toMatchObject({ size: 2, solved: true, htm: 2 });
});

it("asks for what is missing", async () => {
  expect((await refusalOf(() => checkSolution({ scramble: "R" }))).message).toContain("`solution`");
});

describe.skipIf(!hasSharedData)("real speedsolves", () => {
  it("end solved as written", async () => {
    for (const solve of readShared("reconstructions.json").solves) {
      expect((await checkSolution(solve)).solved, solve.solution).toBe(true);
    }
  });

  it("do not with a face turn removed, and the slip is found", async () => {
    for (const { size, scramble, solution } of readShared("reconstructions.json").solves) {
      const moves = parseMoves(solution, size);
      const removed = moves.findLastIndex(
        (move, index) => index < moves.length - 3 && isFace(move.letter) && move.to === 1,
      );
      const result = await checkSolution({ size, scramble, solution: formatMoves(moves.toSpliced(removed, 1)) });
      expect(result.solved, solution).toBe(false);
      expect(result.slip, solution).toBeDefined();
    }
  });
});
