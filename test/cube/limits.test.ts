import { expect, it } from "vitest";
import { solvedCube } from "../../src/cube/model/cube.js";
import { piecesOf, slotNamed, slotsOf, solvablePieces } from "../../src/cube/model/pieces.js";
import { parseMoves } from "../../src/cube/notation/read.js";
import { cubeRules, places } from "../../src/cube/search/coordinates.js";
import { buildSpace, lowerBound } from "../../src/twisty/search.js";
import { cubeAfter } from "../support/cubes.js";

it.each([4, 5, 6, 7])("refuses to see size %i as corners and edges", (size) => {
  expect(() => slotsOf(size)).toThrow(RangeError);
  expect(() => solvablePieces(solvedCube(size))).toThrow(RangeError);
});

it("refuses a slot that does not exist", () => {
  expect(() => slotNamed("UD")).toThrow(RangeError);
});

it("refuses a coordinate with more values than a table can number", () => {
  // Four edges have 190,080 places.
  const tables = [[places("DF", "DR", "DB", "DL"), places("DFR")]] as const;
  expect(() => buildSpace(cubeRules(3), tables)).toThrow("more than 65536 values");
});

it("refuses pieces that the space's moves cannot reach", () => {
  const space = buildSpace(cubeRules(3, parseMoves("U U2 U'")), [[places("UF"), places("UFR")]]);
  expect(lowerBound(space, piecesOf(cubeAfter("U")))).toBe(1);
  expect(() => lowerBound(space, piecesOf(cubeAfter("F")))).toThrow(RangeError);
});
