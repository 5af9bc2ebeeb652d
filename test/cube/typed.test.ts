import { describe, expect, it } from "vitest";
import { randomFor, scrambledCube } from "../../bench/photos/chance.js";
import { range } from "../../src/core/collections.js";
import { fillForced, rearrangements } from "../../src/cube/assembly/typed.js";
import { applyMoves, BLANK, faceletIndex, solvedCube } from "../../src/cube/model/cube.js";
import { moveOf } from "../../src/cube/model/move.js";
import { ROTATIONS } from "../../src/cube/model/orientations.js";
import { FACES, SIZES } from "../../src/cube/model/terms.js";
import { diagnose } from "../../src/cube/stickers/diagnose.js";
import { formatState } from "../../src/cube/stickers/state.js";
import { turnCube } from "../../src/index.js";

const cubeOfSize = (size: number) => scrambledCube(size, randomFor("typed", size));

/** Each face's entry, as the face that was read and how far it was turned. */
function entered(cube, entries: Record<string, [string, number]>) {
  const area = cube.size ** 2;
  const stickers = cube.stickers.slice();
  for (const [face, [source, turns]] of Object.entries(entries)) {
    const start = FACES.indexOf(source) * area;
    stickers.set(
      applyMoves(cube, [moveOf(source, turns)]).stickers.subarray(start, start + area),
      FACES.indexOf(face) * area,
    );
  }
  return { size: cube.size, stickers };
}

function cycled({ size, stickers }, ...facelets: number[]) {
  const result = stickers.slice();
  for (const [index, facelet] of facelets.entries()) result[facelet] = stickers[facelets.at(index - 1)];
  return { size, stickers: result };
}

describe.each(SIZES)("size %i", (size) => {
  const cube = cubeOfSize(size);

  it("finds several faces that were entered turned", () => {
    expect(rearrangements(entered(cube, { U: ["U", 1], B: ["B", 2], D: ["D", 3] }))).toContainEqual({
      cube,
      changes: [
        { from: "U", to: "U", turns: 3 },
        { from: "D", to: "D", turns: 1 },
        { from: "B", to: "B", turns: 2 },
      ],
    });
  });

  it("finds two that were entered in each other's places", () => {
    const [found] = rearrangements(entered(cube, { L: ["B", 4], B: ["L", 4] }));
    expect(found.cube).toEqual(cube);
    expect(found.changes.map(({ from, to }) => from + to)).toEqual(["LB", "BL"]);
  });

  it("fills in the blanks that are forced, and no others", () => {
    const blanked = (facelets: number[]) => ({
      size,
      stickers: cube.stickers.map((own, at) => (facelets.includes(at) ? BLANK : own)),
    });
    expect(fillForced(blanked([0, size + 1]))).toEqual(cube);
    const filled = fillForced(blanked(range(3 * size * size))).stickers;
    expect(filled).toContain(BLANK);
    expect(filled.every((colour, at) => colour === BLANK || colour === cube.stickers[at])).toBe(true);
  });
});

it("rearranges nothing where the counts are wrong", () => {
  const { stickers } = cubeOfSize(3);
  expect(rearrangements({ size: 3, stickers: stickers.with(0, (stickers[0] + 1) % 6) })).toEqual([]);
});

describe.each([4, 5, 6, 7])("the diagnosis of size %i", (size) => {
  const at = (face: string, row: number, column: number) => faceletIndex(size, face, row, column);
  const last = size - 1;
  const kindsOf = (cube) => diagnose({ cube }).faults.map(({ kind }) => kind);

  it("accepts a real cube in any grip and scheme", () => {
    const cube = { size, stickers: cubeOfSize(size).stickers.map((face) => [3, 1, 0, 5, 4, 2][face]) };
    for (const rotation of ROTATIONS) expect(diagnose({ cube: applyMoves(cube, rotation) })).toBeUndefined();
  });

  it("names a twisted corner, and marks it on a cube that is otherwise solved", () => {
    const corner = [at("U", last, last), at("R", 0, 0), at("F", 0, last)];
    expect(kindsOf(cycled(cubeOfSize(size), ...corner))).toEqual(["twisted-corner"]);
    expect(new Set(diagnose({ cube: cycled(solvedCube(size), ...corner) }).suspects)).toEqual(new Set(corner));
  });

  it("names a wing that is flipped in place, or that cannot exist", () => {
    expect(kindsOf(cycled(solvedCube(size), at("U", last, 1), at("F", 0, 1)))).toEqual(["surplus-piece"]);
    expect(diagnose({ cube: cycled(solvedCube(size), at("U", last, 1), at("B", 1, 1)) }).faults).toEqual([
      { kind: "impossible-piece", colours: ["blue", "green"], at: ["U", "F"], mirrored: false },
      { kind: "surplus-piece", colours: ["white"] },
    ]);
  });

  it("marks any one wrong sticker", () => {
    const { stickers } = cubeOfSize(size);
    for (const facelet of [0, 1, size + 1, at("F", size >> 1, size >> 1)]) {
      const { suspects } = diagnose({ cube: { size, stickers: stickers.with(facelet, (stickers[facelet] + 1) % 6) } });
      expect(suspects).toContain(facelet);
      expect(suspects.length).toBeLessThanOrEqual(5);
    }
  });
});

it("accepts the parities of a 4x4x4, and says what is wrong with a single flipped wing", async () => {
  const [left, right] = [1, 2].map((column) => [faceletIndex(4, "U", 3, column), faceletIndex(4, "F", 0, column)]);
  const flipped = cycled(solvedCube(4), ...left);
  expect(diagnose({ cube: cycled(flipped, ...right) })).toBeUndefined();
  const { notes } = await turnCube({ state: formatState(flipped) });
  expect(notes[0]).toContain("too many green-white edge pieces");
});
