import { describe, expect, it } from "vitest";
import { randomFor } from "../../../bench/photos/chance.js";
import { CHANGES, mirror, vary } from "../../../bench/photos/changes.js";
import { drawnPhotos } from "../../../bench/photos/drawn.js";
import { agrees, judge, loadTrials } from "../../../bench/photos/trials.js";
import { turnCube } from "../../../src/index.js";
import { hasSharedData, sharedPath } from "../../support/shared-data.js";
import { isExhaustive, sampleOf } from "../../support/sweeps.js";

it("judges a state in any grip, and apart from only the stickers named", async () => {
  const [state, held, other] = await Promise.all(
    ["R U F", "R U F x y", "R U F2"].map(async (moves) => (await turnCube({ moves })).state),
  );
  const smudged = `?${held.slice(1)}`;
  expect([agrees(held, state), agrees(smudged, state, [0])]).toEqual([true, true]);
  expect([agrees(other, state), agrees(smudged, state, [1])]).toEqual([false, false]);
});

describe("drawn photos in everyday conditions", { tags: "sweep" }, () => {
  it.each([...(isExhaustive ? [2, 3, 4, 7] : [3]).map((size) => ["faces", size]), ["corners", 2], ["corners", 3]])(
    "are read from the %s of size %i",
    async (view, size) => {
      expect(await judge(await drawnPhotos(view, [size], 1))).toBe("right and sure");
    },
  );
});

describe.skipIf(!hasSharedData)("real photos, shuffled and turned", { tags: "sweep" }, async () => {
  const trials = hasSharedData ? await loadTrials(sharedPath("photos")) : [];
  const standard = trials.filter(({ hasMirroredScheme }) => !hasMirroredScheme);

  it.each(sampleOf(trials, 5))("$name", async (trial) => {
    const isClear = trial.states.length === 1 && !trial.isOverexposed && !trial.hasMirroredScheme;
    const verdict = await judge(await vary(trial, CHANGES["Shuffled and turned"], randomFor(trial.name)));
    expect(verdict).toMatch(isClear ? "right and sure" : /^asked/);
  });

  it.each(sampleOf(standard, 1))("$name, mirrored", async (trial) => {
    const verdict = await judge(await vary(trial, mirror, randomFor(trial.name)));
    // Its pattern is its own mirror image.
    expect(verdict).toMatch(trial.name === "makisekk-06" ? "right and sure" : /^asked$/);
  });
});
