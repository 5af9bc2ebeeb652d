import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { range } from "../../src/core/collections.js";
import { applyMoves, isSolved, solvedCube } from "../../src/cube/model/cube.js";
import { randomBigCube } from "../../src/cube/scramblers/random-state.js";
import { search, searchUntilFound } from "../../src/cube/solvers/reduction/beam.js";
import { FIVE } from "../../src/cube/solvers/reduction/five.js";
import { FOUR } from "../../src/cube/solvers/reduction/four.js";
import { StateBuffer } from "../../src/cube/solvers/reduction/heuristic.js";
import { matchingPhase } from "../../src/cube/solvers/reduction/neighbours.js";
import { phasesOf } from "../../src/cube/solvers/reduction/phase.js";
import { reduce } from "../../src/cube/solvers/reduction/reduce.js";
import { SetNumbering, sizeOfSet } from "../../src/cube/solvers/reduction/sets.js";
import { Shortlist } from "../../src/cube/solvers/reduction/shortlist.js";
import { everyTurn, oneByOne } from "../../src/cube/solvers/reduction/steps.js";
import { cubeAfter } from "../support/cubes.js";
import { seeded } from "../support/random.js";

it.each([
  [8, 4, 70],
  [8, 8, 1],
  [12, 4, 495],
  [16, 8, 12_870],
  [24, 8, 735_471],
])("numbers the sets among %i of %i places in order", (among, chosen, count) => {
  const numbering = new SetNumbering(among, chosen);
  const sets = range(numbering.count).map((number) => numbering.setOf(number));
  expect(sets.length).toBe(count);
  const isRight = (set: number, number: number) =>
    sizeOfSet(set) === chosen &&
    set < 2 ** among &&
    set > (sets[number - 1] ?? 0) &&
    numbering.numberOf(set) === number;
  expect(sets.every(isRight)).toBe(true);
});

it("keeps the cheapest candidates, in order, each time that it is filled", () => {
  fc.assert(
    fc.property(fc.array(fc.array(fc.nat(9), { maxLength: 200, size: "max" })), (rounds) => {
      const [shortlist, items] = [new Shortlist(10, 9), new Int32Array(10)];
      for (const costs of rounds) {
        for (const [item, cost] of costs.entries()) if (cost < shortlist.limit) shortlist.add(item, cost);
        shortlist.drainInto(items);
        const cheapest = range(costs.length)
          .sort((a, b) => costs[a] - costs[b])
          .slice(0, 10);
        expect([...items].slice(0, cheapest.length)).toEqual(cheapest);
      }
    }),
  );
});

describe("the beam", () => {
  const withinFaces = range(24).flatMap((facelet) => (facelet % 4 > 0 ? [[facelet - 1, facelet]] : []));
  const phase = matchingPhase(2, withinFaces, oneByOne(everyTurn(2, 1)));
  const effort = { width: 500, endings: 1, slack: 0 };
  const start = (moves: string, length = 0) => ({ cube: cubeAfter(moves, 2), legs: [], length });

  it("counts the turns that each start has taken already", () => {
    const [near] = search(phase, effort, [start("R U F"), start("R", 1)]);
    const [far] = search(phase, effort, [start("R U F"), start("R", 5)]);
    expect([near.length, near.legs[0].length, far.length, far.legs[0].length]).toEqual([2, 1, 3, 3]);
    expect(isSolved(far.cube)).toBe(true);
  });

  it("gives up on a goal that it can't reach, and says so where it should have", () => {
    const onlyTop = matchingPhase(2, withinFaces, phase.steps.slice(0, 3));
    expect(search(onlyTop, effort, [start("R")])).toEqual([]);
    expect(() => searchUntilFound(onlyTop, effort, [start("R")])).toThrow("found no way");
  });

  it("widens where it loses its way", () => {
    const starts = [start("R U F R2 U' F2")];
    const narrow = range(40)
      .map((index) => ({ ...effort, width: index + 1 }))
      .findLast((each) => search(phase, each, starts).length === 0);
    expect(isSolved(searchUntilFound(phase, narrow, starts)[0].cube)).toBe(true);
  });
});

describe.each([
  [4, FOUR],
  [5, FIVE],
])("the phases of size %i", { tags: "slow" }, (size, reduction) => {
  it.each(range(reduction.plans.length))("number %i follows the stickers, step for step", (index) => {
    const { steps, heuristics, costs } = phasesOf(reduction)(index);
    const [buffer, ahead, random] = [new StateBuffer(heuristics, 3), new Int32Array(steps.length), seeded(index)];
    const choicesOf = (cube) => {
      const encoding = buffer.read(cube);
      return range(encoding.choices).map((choice) => {
        buffer.write(encoding, choice, 2);
        return buffer.fingerprintOf(2);
      });
    };
    let cube = solvedCube(size);
    buffer.write(buffer.read(cube), 0, 0);
    expect([buffer.profileOf(0), costs.lastIndexOf(0)]).toEqual([0, 0]);
    for (const turn of range(60)) {
      const [from, to, step] = [turn % 2, 1 - (turn % 2), random(steps.length)];
      buffer.turn(from, step, to);
      cube = applyMoves(cube, steps[step]);
      expect(choicesOf(cube)).toContain(buffer.fingerprintOf(to));
      buffer.lookAhead(from, ahead);
      // A 4x4x4's wings are looked at only once its centres are done.
      const isLazy = size === 4 && index === 1;
      expect(isLazy ? ahead[step] >> 1 : ahead[step]).toBe(isLazy ? buffer.profileOf(to) >> 1 : buffer.profileOf(to));
    }
  });

  it("give a cube the same reduction each time, and tell how far they are", () => {
    const cube = randomBigCube(size, seeded(1));
    const progress = [];
    expect(reduce(cube, (each) => progress.push(each))).toEqual(reduce(cube));
    const { length } = reduction.plans;
    expect(progress).toEqual(range(length).map((done) => ({ done, of: length + 1 })));
  });
});
