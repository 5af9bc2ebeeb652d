import fc from "fast-check";
import { expect, it } from "vitest";
import { compassChange } from "../../commands/compass/controls.js";
import { DOTS, formatCompass, GROUPS, HOURS, USUAL_GROUPS } from "../../src/compass/model/compass.js";
import { fewestPresses } from "../../src/compass/model/solve.js";
import { correctionsFor } from "../../src/compass/model/unsolvable.js";
import { answerCompass, compassResult } from "../../src/compass/operations/answer.js";
import { solveCompass } from "../../src/index.js";
import { runCommand, useControl } from "../support/app.js";
import { anyGroups, anyRings } from "../support/compasses.js";
import { controlsOf, named } from "../support/controls.js";
import { sampleOf } from "../support/sweeps.js";

const offeredBy = (message) =>
  controlsOf(message)
    .flatMap(({ custom_id, options }) => options?.map(({ value }) => value) ?? [custom_id])
    .filter((id) => id.startsWith(compassChange.prefix))
    .map((id) => formatCompass(compassChange.stateOf(id)));

/** One hour, one dot, one direction or one group off, or a group overlooked. */
function misreadingsOf({ rings, groups }) {
  const changesOf = ({ hour, dots, direction }) => [
    ...[2, 10].map((hours) => ({ hour: (hour + hours) % 12 })),
    ...DOTS.filter((other) => Math.abs(other - dots) === 1).map((other) => ({ dots: other })),
    { direction: direction === "cw" ? "ccw" : "cw" },
  ];
  const others = GROUPS.filter((group) => !groups.includes(group));
  return [
    ...rings.flatMap((ring, i) => changesOf(ring).map((to) => ({ groups, rings: rings.with(i, { ...ring, ...to }) }))),
    ...groups.flatMap((_, i) => others.map((other) => ({ rings, groups: groups.with(i, other) }))),
    ...(groups.length > 1 ? [{ rings, groups: groups.slice(0, -1) }] : []),
  ].filter((misread) => !fewestPresses(misread));
}

const solvable = fc
  .record({ rings: anyRings, groups: fc.oneof(fc.constant(USUAL_GROUPS), anyGroups) })
  .filter((compass) => fewestPresses(compass) !== undefined);

it("lists the true compass after any one-step misreading that leaves no solution", () => {
  let checked = 0;
  const property = fc.property(solvable, (truth) => {
    for (const { rings, groups } of misreadingsOf(truth)) {
      expect(compassResult(answerCompass({ rings, groups }), "en").corrections).toContain(formatCompass(truth));
      checked++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(checked).toBeGreaterThan(2000);
});

it("has a control for it in Discord", async () => {
  const property = fc.asyncProperty(solvable, async (truth) => {
    for (const misread of misreadingsOf(truth)) {
      const { message } = await runCommand("compass solve", { puzzle: formatCompass(misread) });
      expect(offeredBy(message)).toContain(formatCompass(truth));
    }
  });
  await fc.assert(property, { seed: 2, numRuns: 15 });
});

it("never has more corrections than a menu holds", { tags: "sweep" }, () => {
  // An anticlockwise ring is a clockwise one in a mirror, and trying every set of groups covers every order of rings.
  const clockwise = HOURS.flatMap((hour) => DOTS.map((dots) => ({ hour, dots, direction: "cw" })));
  const sets = Array.from({ length: 64 }, (_, bits) => GROUPS.filter((_, i) => (bits >> i) & 1));
  const triples = clockwise.flatMap((a, i) =>
    clockwise.slice(i).flatMap((b, j) => clockwise.slice(i + j).map((c) => [a, b, c])),
  );
  // The most are among the rings with one dot, so every sample has those.
  const tried = new Set([
    ...sampleOf(triples, 200),
    ...triples.filter((rings) => rings.every(({ dots }) => dots === 1)),
  ]);
  let most = 0;
  for (const groups of sets.filter(({ length }) => length >= 1 && length <= 3)) {
    for (const rings of tried) {
      if (!fewestPresses({ rings, groups })) most = Math.max(most, correctionsFor({ rings, groups }).length);
    }
  }
  expect(most).toBe(22);
});

it("offers the pointer a step to either side, and Edit", async () => {
  const puzzle = "7/2/cw 5/4/cw 3/1/ccw usual";
  expect((await solveCompass({ puzzle })).corrections).toContain("5/2/cw 5/4/cw 3/1/ccw im,mo,io");
  const { message } = await runCommand("compass solve", { puzzle });
  expect(message.content).toContain("If none matches, check with Edit.");

  const board = (await useControl(named(message, "Edit").custom_id)).message;
  expect(board.content).toContain("• Inner: 5 o'clock, 2 dots, clockwise");
  const marked = controlsOf(board)[0].options.filter(({ emoji }) => emoji);
  expect(marked.map(({ value }) => value)).toEqual(["1/2", "5/2", "7/1", "9/2"]);

  const choices = (await useControl(named(board, "Corrections").custom_id)).message;
  const corrected = await useControl(named(choices, "Inner: 5 o'clock, 2 dots, clockwise").custom_id);
  expect(corrected.message.content).toMatch(/Compass solved.*`5\/2\/cw 5\/4\/cw 3\/1\/ccw/s);
});

it.each(["en", "zh"])("fits the most corrections in one message in %s", async (language) => {
  const longest = { puzzle: "5/1/ccw 3/1/ccw 5/1/ccw usual", private: true, spoiler: true };
  const { message } = await runCommand("compass solve", longest, language);
  const [menu] = controlsOf(message);
  expect(menu.options).toHaveLength(22);
  expect(message.content.length).toBeLessThanOrEqual(1850);
  const picked = await useControl(menu.custom_id, { values: [menu.options.at(-1).value] });
  expect(picked).toMatchObject({
    placement: "update",
    message: { content: expect.stringContaining("Compass solved") },
  });
});
