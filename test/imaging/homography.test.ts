import { expect, it } from "vitest";
import { affine, compose, fit, invert, project, stepsAt } from "../../src/imaging/homography.js";

const TILTED = [40, 6, 100, -4, 35, 80, 0.03, -0.02, 1];
const near = ({ x, y }, digits = 6) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });

it("is undone by its inverse", () => {
  expect(project(compose(invert(TILTED), TILTED), 2, -3)).toEqual(near({ x: 2, y: -3 }));
});

it("gives the steps that a small move makes", () => {
  const from = project(TILTED, 1, 2);
  const slopes = [project(TILTED, 1.0001, 2), project(TILTED, 1, 2.0001)].map(({ x, y }) =>
    near({ x: (x - from.x) * 10_000, y: (y - from.y) * 10_000 }, 2),
  );
  expect(stepsAt(TILTED, 1, 2)).toEqual(slopes);
});

it("finds a perspective from a flat guess, unless it is held stiff", () => {
  const guess = affine({ x: 90, y: 90 }, { x: 30, y: 0 }, { x: 0, y: 30 });
  const matches = [0, 1, 2].flatMap((x) =>
    [0, 1, 2].map((y) => ({ from: { x, y }, to: project(TILTED, x, y), weight: 1 })),
  );
  expect(project(fit(guess, matches, 0), 5, 5)).toEqual(near(project(TILTED, 5, 5)));
  expect(fit(guess, matches, 1e12)[6]).toBeCloseTo(0, 6);
});
