import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { type ProgressChart, progressFigure } from "../../src/contest/pictures/progress.js";
import { type StandingsRow, standingsFigure } from "../../src/contest/pictures/standings.js";
import { range } from "../../src/core/collections.js";
import { type Figure, paintFigure, stampsOf } from "../../src/imaging/painting.js";
import { scaleOf } from "../../src/imaging/scale.js";
import { BRIGHT, GOLD } from "../../src/imaging/theme.js";
import { pictureOf, runsOutside } from "../support/figures.js";

const HEADING = { title: "每周魔方比赛 🏆", subtitle: "Round 12" };

async function expectSound(figure: Figure) {
  expect(runsOutside(figure)).toBe(0);
  for (const { x, y } of stampsOf(figure)) expect([x, y].every(Number.isInteger)).toBe(true);
  const png = Buffer.from(paintFigure(figure));
  expect(png.length).toBeLessThan(100_000);
  expect(png.readUInt32BE(png.indexOf("PLTE") - 4) / 3).toBeLessThanOrEqual(256);
  expect((await sharp(png).raw().toBuffer()).length).toBe(3 * figure.width * figure.height);
}

const inColour = (figure: Figure, wanted: number) => stampsOf(figure).filter(({ colour }) => colour === wanted);

describe("the standings", () => {
  const PLAIN = { position: 4, name: "Cuber", result: "12.34", details: ["11.02"], medal: false, isOwn: false };
  const figureOf = (rows: Partial<StandingsRow>[], own?: StandingsRow) =>
    standingsFigure({ ...HEADING, rows: rows.map((row) => ({ ...PLAIN, ...row })), own });
  const LONG = { name: "鬱W😀".repeat(11), result: "8/10 54:03", details: range(5).map(() => "(1:02:33.00+)") };

  it.each([0, 1, 10])("hold %i of the longest rows and the viewer's", async (count) => {
    const rows = range(count).map((index) => ({ ...LONG, position: index + 1, medal: index < 3, isOwn: index === 1 }));
    await expectSound(figureOf(rows, { ...PLAIN, ...LONG, position: 99_999, isOwn: true }));
  });

  it("show every part of a row", () => {
    const changes = [
      {},
      { position: 5 },
      { name: "魔方" },
      { name: "方块" },
      { result: "DNF" },
      { details: [] },
      { isOwn: true },
    ];
    expect(new Set(changes.map((change) => pictureOf(figureOf([change])))).size).toBe(changes.length);
  });

  it("give medals by position, so that a tie shares one", () => {
    const gold = (...rows: Partial<StandingsRow>[]) => inColour(figureOf(rows), GOLD).length;
    const winner = { position: 1, medal: true };
    expect(gold(winner)).toBeGreaterThan(0);
    expect(gold(winner, winner, { position: 3, medal: true })).toBe(2 * gold(winner));
    expect(gold({ position: 1 })).toBe(0);
  });

  it("dim an attempt in brackets", () => {
    const colourOf = (detail: string) => stampsOf(figureOf([{ details: [detail] }])).at(-1).colour;
    expect(colourOf("(11.02)")).toBeLessThan(colourOf("11.02"));
  });

  it("end a long name before the result", () => {
    const figure = figureOf([{ name: "W".repeat(32), result: "1:02.33", position: 1, medal: true }]);
    const ends = inColour(figure, BRIGHT).filter(({ y }) => y > 80);
    expect(Math.max(...ends.map(({ x }) => x)) + 20).toBeLessThan(inColour(figure, GOLD)[1].x);
  });
});

describe("the progress chart", () => {
  const figureOf = (lines: (number | undefined)[][], more: Partial<ProgressChart> = {}) =>
    progressFigure({
      ...HEADING,
      labels: lines[0].map((_, index) => `01-${10 + index}`),
      series: lines.map((values) => ({ name: "平均", values })),
      format: (value) => (value / 100).toFixed(2),
      ...more,
    });
  const YEAR = range(52).map((week) => (week % 9 === 4 ? undefined : 1000 + ((week * week * 37) % 900)));

  it.each([
    ["no round", [[]]],
    ["one point", [[1234], [1100]]],
    ["equal values", [[0, 0, 0]]],
    ["only DNFs", [[undefined, undefined]]],
    ["outliers", [[1500, 1400, 1450, 1420, 1390, 360_000, 1]]],
    ["a year", [YEAR, YEAR.toReversed()]],
  ])("holds %s", async (_, lines) => {
    for (const higherIsBetter of [false, true]) await expectSound(figureOf(lines, { higherIsBetter }));
  });

  it("rings the best, whichever way is better", () => {
    const ring = (higherIsBetter: boolean) => inColour(figureOf([[900, 1200, 1000]], { higherIsBetter }), GOLD).at(-1);
    expect(ring(false).x).toBeLessThan(ring(true).x);
    expect(ring(false).y).toBeGreaterThan(ring(true).y);
    expect(inColour(figureOf([[undefined]]), GOLD)).toEqual([]);
  });

  it.each([
    [
      [1015, 2490],
      [1000, 1500, 2000, 2500],
    ],
    [
      [3, 4],
      [3, 4],
    ],
    [[0], [0, 1]],
    [
      [1500, 1420, 59_000, 1380, 1290],
      [1250, 1300, 1350, 1400, 1450, 1500],
    ],
  ])("has round whole ticks for %j", (values, ticks) => {
    expect(scaleOf([values]).ticks).toEqual(ticks);
  });
});
