import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { poseOnScreen } from "../../../bench/scan-scene.js";
import { HOURS } from "../../../src/compass/model/compass.js";
import { cutsThrough, polar, RING_SHAPES } from "../../../src/compass/scan/geometry.js";
import { viewOf } from "../../../src/compass/scan/pose.js";
import { scanScreenshot } from "../../../src/compass/scan/scan.js";
import { drawScreenshot, parseRings } from "../../support/screenshots.js";

const size = { width: 800, height: 600 };
const pose = poseOnScreen(size.width, size.height);
const rings = parseRings("1/2/ccw 5/1/cw 11/4/cw");
const [INNER, MIDDLE, OUTER] = [0, 1, 2];

const everyValueOf = (...names) => names.flatMap((name) => [`${name}.hour`, `${name}.dots`, `${name}.direction`]);
const onRing = (ring, point) => viewOf(pose, HOURS.indexOf(rings[ring].hour))(point);
const dot = (ring, index) => onRing(ring, RING_SHAPES[ring].dots[index].centre);
const blade = (ring, side) =>
  cutsThrough(RING_SHAPES[ring].blades[side], 16).map(([angle, near, far]) =>
    onRing(ring, polar(angle, (near + far) / 2)),
  );

async function scanCovered(points, colour = "red") {
  const discs = points.map(({ x, y }) => `<circle cx="${x}" cy="${y}" r="${0.06 * pose.radius}" fill="${colour}"/>`);
  const input = Buffer.from(`<svg width="${size.width}" height="${size.height}">${discs.join("")}</svg>`);
  const screenshot = sharp(await drawScreenshot({ rings, ...size }));
  return scanScreenshot(await screenshot.composite([{ input }]).toBuffer());
}

describe("a partly hidden compass", { tags: "slow" }, () => {
  test.each(["red", "black", "white", "#d2d296", "#524e2c"])(
    "has uncertain dots where %s covers the last lit one or the first unlit one",
    async (colour) => {
      expect((await scanCovered([dot(INNER, 1)], colour)).uncertain).toEqual(["inner.dots"]);
      expect((await scanCovered([dot(MIDDLE, 2)], colour)).uncertain).toEqual(["middle.dots"]);
    },
  );

  test("trusts only the hours where two rings are in doubt", async () => {
    const { uncertain } = await scanCovered([dot(INNER, 1), dot(MIDDLE, 2)]);
    expect(uncertain).toEqual(everyValueOf("inner", "middle", "outer").filter((value) => !value.endsWith("hour")));
  });

  test("stays sure where the other marks imply the hidden ones", async () => {
    const reading = await scanCovered([dot(INNER, 0), dot(INNER, 3), ...blade(OUTER, "cw")]);
    expect(reading).toMatchObject({ rings, uncertain: [] });
  });

  test("has an uncertain direction where four dots are lit and both blades are covered", async () => {
    const { uncertain } = await scanCovered([...blade(OUTER, "cw"), ...blade(OUTER, "ccw")]);
    expect(uncertain).toEqual(["outer.direction"]);
  });

  test("trusts neither dots nor direction where both blades look bright", async () => {
    const { uncertain } = await scanCovered(blade(OUTER, "ccw"), "#d2d296");
    expect(uncertain).toEqual(["outer.dots", "outer.direction"]);
  });

  test("takes the hour from the dots where the pointer is covered", async () => {
    const reading = await scanCovered([onRing(MIDDLE, polar(0, RING_SHAPES[MIDDLE].gems[0]))], "black");
    expect(reading).toMatchObject({ rings, uncertain: [] });
  });
});

describe("a doubtful picture", () => {
  test("of a ring halfway through a turn leaves that ring uncertain and the others read", async () => {
    const reading = await scanScreenshot(await drawScreenshot({ rings, overshoot: [0, 0, 30], ...size }));
    expect(reading.uncertain).toEqual(everyValueOf("outer"));
    expect(reading.rings.slice(0, 2)).toEqual(rings.slice(0, 2));
  });

  test("without colour is refused, because no goal shows which way is up", async () => {
    const grey = await sharp(await drawScreenshot({ rings, ...size }))
      .toColourspace("b-w")
      .toBuffer();
    await expect(scanScreenshot(grey)).rejects.toMatchObject({ code: "no-compass" });
  });

  test("of two rings halfway through a turn is refused, since one hour is all that is left", {
    tags: "slow",
  }, async () => {
    const turning = await drawScreenshot({ rings, overshoot: [0, 30, 30], ...size });
    await expect(scanScreenshot(turning)).rejects.toMatchObject({ code: "no-compass" });
  });
});
