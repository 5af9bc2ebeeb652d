import { expect, it } from "vitest";
import { DIRECTIONS, DOTS, GROUPS, HOURS, press } from "../../src/compass/model/compass.js";
import { fewestPresses, pressSequence, totalOf } from "../../src/compass/model/solve.js";
import { solveCompass } from "../../src/index.js";
import { hasSharedData, readShared } from "../support/shared-data.js";
import { isExhaustive, sampleOf } from "../support/sweeps.js";

it("solves what it says it can, and matches the published counts over all 2,211,840 compasses", {
  tags: "sweep",
}, () => {
  const rings = HOURS.flatMap((hour) =>
    DOTS.flatMap((dots) => DIRECTIONS.map((direction) => ({ hour, dots, direction }))),
  );
  const triples = GROUPS.flatMap((a, i) =>
    GROUPS.flatMap((b, j) => (j > i ? GROUPS.slice(j + 1).map((c) => [a, b, c]) : [])),
  );
  const byPresses = Array(16).fill(0);
  let [all, wrong] = [0, 0];
  for (const groups of sampleOf(triples, 3)) {
    for (const inner of rings) {
      for (const middle of rings) {
        for (const outer of rings) {
          all++;
          const compass = { rings: [inner, middle, outer] as const, groups };
          const presses = fewestPresses(compass);
          if (!presses) continue;
          byPresses[totalOf(presses)]++;
          if (
            pressSequence(groups, presses)
              .reduce(press, compass.rings)
              .some(({ hour }) => hour !== 9)
          )
            wrong++;
        }
      }
    }
  }
  expect(wrong).toBe(0);
  expect(byPresses[3]).toBeGreaterThan(0);
  if (!isExhaustive) return;
  expect(all).toBe(2_211_840);
  expect(byPresses).toEqual([
    10240, 30720, 51432, 57656, 57600, 55104, 44112, 33552, 21288, 13016, 7728, 4272, 1952, 768, 384, 128,
  ]);
});

it.each([
  ["7/1/cw 9/1/cw 9/1/cw i,m,im", [1, 0, 0]],
  ["9/2/cw 9/3/cw 1/4/cw im,io,mo", [2, 1, 0]],
  ["9/2/cw 3/3/ccw 9/3/cw im,mo,io", [3, 0, 0]],
  ["9/1/cw 9/1/cw 9/1/cw im", [0]],
  ["7/1/cw 9/1/cw 11/1/ccw o,i", [1, 1]],
])("answers %s", async (puzzle, presses) => {
  expect(await solveCompass({ puzzle })).toMatchObject({ puzzle, solvable: true, presses, notes: [] });
});

it.each([
  ["3/2/cw 9/1/cw 9/1/cw im,mo,io", { kind: "stuck", ring: "inner", reaches: [3, 7, 11] }],
  ["9/1/cw 9/1/cw 7/1/cw i,m", { kind: "stuck", ring: "outer", reaches: [7] }],
  ["7/1/cw 9/1/cw 9/1/cw im,io,mo", { kind: "conflict" }],
])("says why %s has no solution, and offers single corrections that have one", async (puzzle, obstacle) => {
  const result = await solveCompass({ puzzle });
  expect(result).toMatchObject({ solvable: false, presses: null, total: null, obstacle });
  expect(result.corrections.length).toBeGreaterThan(0);
  const values = (text: string) => text.split(/[ /]/);
  for (const correction of result.corrections) {
    expect((await solveCompass({ puzzle: correction })).solvable).toBe(true);
    expect(values(correction).filter((value, index) => value !== values(puzzle)[index])).toHaveLength(1);
  }
});

it.skipIf(!hasSharedData)("gives a published shortest answer to other solvers' puzzles", async () => {
  for (const { puzzle, total, shortest } of readShared("compasses.json").puzzles) {
    const result = await solveCompass({ puzzle });
    expect(result.total).toBe(total);
    expect(shortest).toContainEqual(result.presses);
  }
});
