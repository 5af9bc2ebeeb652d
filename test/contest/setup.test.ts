import { describe, expect, it } from "vitest";
import { nextDeadline } from "../../src/contest/schedule.js";
import { readDuration, readEvents } from "../../src/contest/setup.js";
import { EVENT_IDS } from "../../src/wca/events.js";
import { problemOf } from "../support/readings.js";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

describe("a contest's events", () => {
  it.each([
    ["333 222 pyram 333fm", "333 222 pyram 333fm"],
    ["3x3, 2x2, Pyraminx, FMC", "333 222 pyram 333fm"],
    ["3x3, 3x3 OH, 4x4 blind", "333 333oh 444bf"],
    ["333, 222 pyram", "333 222 pyram"],
    ["2x2 square 1 one handed and fewest moves", "222 sq1 333oh 333fm"],
    ["333/222+skewb;clock", "333 222 skewb clock"],
    ["333 3x3 333", "333"],
    ["`333 222`", "333 222"],
    ["三阶、二阶，金字塔和最少步", "333 222 pyram 333fm"],
    ["ALL", EVENT_IDS.join(" ")],
    ["全部", EVENT_IDS.join(" ")],
    [EVENT_IDS.join(" "), EVENT_IDS.join(" ")],
  ])("%j are %s", (text, events) => {
    expect(readEvents(text).join(" ")).toBe(events);
  });

  it.each([
    ["3x3 oh", ["333oh", "333 333oh"]],
    ["2x2 4x4 bld", ["222 444bf", "222 444 333bf"]],
    ["2x2, 3x3 oh skewb", ["222 333oh skewb", "222 333 333oh skewb"]],
  ])("%j gets a question, whose readings get none", (text, readings) => {
    const problem = problemOf(() => readEvents(text));
    expect(problem.readings.map(({ options }) => readEvents(options.events).join(" "))).toEqual(readings);
  });

  it.each([
    ["333 888", "888"],
    ["333, feet", "feet"],
    [",", ","],
  ])("%j is refused at %s", (text, found) => {
    expect(problemOf(() => readEvents(text))).toEqual({ code: "bad-events", found });
  });
});

describe("a round's duration", () => {
  it.each([
    ["7d", 7 * DAY],
    ["36h", 36 * HOUR],
    ["1m", MINUTE],
    ["1 Week", 7 * DAY],
    ["1d12h", 36 * HOUR],
    ["1 day, 12 hours and 30 minutes", 36.5 * HOUR],
    ["1,5 h", 90 * MINUTE],
    ["90s", 1.5 * MINUTE],
    ["weekly", 7 * DAY],
    ["a day", DAY],
    ["７天", 7 * DAY],
    ["每周", 7 * DAY],
    ["两天", 2 * DAY],
    ["one week", 7 * DAY],
  ])("%j is %i ms", (text, ms) => {
    expect(readDuration(text)).toBe(ms);
  });

  it.each(["30s", "0d", "367d", "1 month", "1mo", "-1d", "d7", "1h30", "1 2d", "soon", "9999999999999d"])(
    "%j is refused",
    (text) => {
      expect(problemOf(() => readDuration(text)).code).toBe("bad-duration");
    },
  );

  it("with no unit gets a question", () => {
    const { readings } = problemOf(() => readDuration("7"));
    expect(readings.map(({ options }) => readDuration(options.duration))).toEqual([7 * DAY, 7 * HOUR, 7 * MINUTE]);
  });
});

it.each([
  ["on time", 100, 110],
  ["a little late", 101, 110],
  ["after several missed rounds", 132, 140],
  ["when only a moment would be left", 139, 150],
  ["just after it opened", 91, 100],
  ["just before its deadline", 99, 110],
])("a round due at 100 that is closed %s (%i) is followed by one due at %i", (_, now, next) => {
  expect(nextDeadline({ dueAt: 100, duration: 10 }, now)).toBe(next);
});
