import { describe, expect, it } from "vitest";
import { scoreRound } from "../../src/index.js";
import { attemptsAsTyped, formatAttempts, formatAverage, formatResult } from "../../src/wca/results/attempts.js";
import { usualFormat } from "../../src/wca/results/formats.js";
import { pointsOf, scoreOf } from "../../src/wca/results/scoring.js";
import { refusalOf } from "../support/cubes.js";
import { hasSharedData, readShared } from "../support/shared-data.js";

// Rank keys are stored in databases, so these must never change.
it.each([
  ["333", "a", [1234, 1100, -1, 1310, 1205], 1100, 1250, 1_250_000_001_100],
  ["333", "a", [1234, 1100, -1, -2, 1205], 1100, -1, 9_000_000_000_001_100],
  ["333", "a", [1234, 1100, 0, 0, 0], 1100, 0, 9_000_000_000_001_100],
  ["333", "a", [-2, -1], -1, 0, 9_000_000_999_999_999],
  ["333", "a", [-2, -2, -2, -2, -2], -2, -1, 9_000_000_999_999_999],
  ["333", "a", [], 0, 0, 9_000_000_999_999_999],
  ["666", "m", [100, 100, -2], 100, -1, 9_000_000_000_000_100],
  ["666", "m", [59999, 59999, 59998], 59998, 59999, 59_999_000_059_998],
  ["666", "m", [60100, 60100, 59949], 59949, 60100, 60_100_000_059_949],
  ["777", "m", [8640000, 8640000, 8640000], 8640000, 8640000, 8_640_000_008_640_000],
  ["333bf", "5", [3000, 2000, -1, 4000, 5000], 2000, 4000, 2000],
  ["444bf", "3", [3000, 2000, 4001], 2000, 3000, 2000],
  ["444bf", "3", [-1, -1, -1], -1, -1, 999_999_999],
  ["333", "2", [3000, 2000], 2000, 0, 2000],
  ["333fm", "m", [23, 20, 22], 20, 2167, 2_167_000_000_020],
  ["333mbf", "3", [930324302, 970006000, 990060002], 930324302, 0, 930324302],
])("scores %s in format %s: %j", (event, format, results, best, average, rankKey) => {
  expect(scoreOf(event, format, results)).toEqual({ best, average, rankKey });
  expect(Number.isSafeInteger(rankKey)).toBe(true);
});

it("knows formats and points", () => {
  const events = ["333", "fto", "777", "333bf", "555bf", "333fm", "333mbf"];
  expect(events.map(usualFormat).join("")).toBe("aam5311");
  expect([930324302, 990060002, -1].map(pointsOf)).toEqual([6, 0, 0]);
});

it("writes results", () => {
  const written = [98, 1234, 6233, 60200, 375300, -1, -2, 0].map((result) => formatResult("333", result));
  expect(written.join(" ")).toBe("0.98 12.34 1:02.33 10:02 1:02:33 DNF DNS —");
  expect([formatResult("333fm", 27), formatAverage("333fm", 2700), formatResult("333mbf", 930324302)]).toEqual([
    "27",
    "27.00",
    "8/10 54:03",
  ]);
  const attempts = [{ result: 1234 }, { result: 1434, penalties: 1 }, { result: -1 }, { result: 1234 }, { result: -1 }];
  expect(formatAttempts("333", "a", attempts).join(" ")).toBe("(12.34) 14.34+ DNF 12.34 (DNF)");
  expect(formatAttempts("333", "a", attempts.with(4, { result: 0 })).join(" ")).toBe("12.34 14.34+ DNF 12.34 —");
  expect(attemptsAsTyped("333", attempts.slice(0, 2))).toBe("1. 12.34\n2. 14.34+\n3.\n4.\n5.");
  expect([[], [{ result: 930324302 }]].map((each) => attemptsAsTyped("333mbf", each))).toEqual(["", "8/10 54:03"]);
});

describe("scoreRound", () => {
  const entriesOf = (...lists) => lists.map((attempts) => ({ attempts }));
  const positionsOf = async (options) => (await scoreRound(options)).rows.map(({ position }) => position);

  it.skipIf(!hasSharedData)("agrees with every row of real rounds", async () => {
    for (const { event, format, rows } of readShared("wca-results.json").rounds) {
      const entries = rows.toReversed();
      const expected = entries.map(({ best, average, position }) => ({ best, average, position }));
      expect(await scoreRound({ event, format, entries })).toEqual({ rows: expected, notes: [] });
      expect((await scoreRound({ event, entries })).rows).toEqual(expected);
    }
  });

  it("shares places, and takes names, numbers and trailing zeros", async () => {
    const entries = entriesOf([900, 0, 0, 0, 0], [-1], [800, 950], [900, 901], []);
    expect(await positionsOf({ event: "One-handed", format: 2, entries })).toEqual([2, 4, 1, 2, 4]);
    expect(await positionsOf({ event: "333", entries: [] })).toEqual([]);
  });

  it("ranks a very large round", async () => {
    const entries = Array.from({ length: 200_000 }, (_, index) => ({ attempts: [200_000 - index] }));
    expect((await positionsOf({ event: "333", entries }))[0]).toBe(200_000);
  });

  it.each([
    [{ entries: [] }, "missing-option", "event"],
    [{ event: "333" }, "missing-option", "entries"],
    [{ event: "888", entries: [] }, "bad-option", "event"],
    [{ event: "333", format: "4", entries: [] }, "bad-option", "format"],
    [{ event: "333mbf", format: "m", entries: [] }, "bad-option", "format"],
    [{ event: "333", entries: "12.34" }, "bad-option", "entries"],
    [{ event: "333", entrys: [] }, "bad-option", "entries"],
    [{ event: "333", entries: [[1]] }, "bad-option", "entries[0]"],
    [{ event: "333", entries: new Array(1) }, "bad-option", "entries[0]"],
    [{ event: "333", entries: [{}] }, "missing-option", "entries[0].attempts"],
    [{ event: "666", entries: entriesOf([1], [1, 2, 3, 4]) }, "bad-option", "entries[1].attempts.length"],
    ...[12.34, "1234", -3, Number.NaN, null, 8640001].map((result) => [
      { event: "333", entries: entriesOf([1], [1, result]) },
      "bad-option",
      "entries[1].attempts[1]",
    ]),
    [{ event: "333fm", entries: entriesOf([81]) }, "bad-option", "entries[0].attempts[0]"],
    [{ event: "333mbf", entries: entriesOf([324300]) }, "bad-option", "entries[0].attempts[0]"],
  ])("refuses %j", async (options, code, named) => {
    const error = await refusalOf(() => scoreRound(options));
    expect(error).toMatchObject({ code, message: expect.stringContaining(`\`${named}\``) });
  });
});
