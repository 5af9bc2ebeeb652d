/** Several screenshots of one compass. */

import { describe, expect, it } from "vitest";
import { flat } from "../../bench/costly-pictures.js";
import { scan } from "../../src/compass/operations/scan.js";
import { answerScreenshots } from "../../src/compass/operations/screenshots.js";
import { scanCompass } from "../../src/index.js";
import { refusalOf } from "../support/cubes.js";
import { drawScreenshot, parseRings } from "../support/screenshots.js";
import { hasSharedData, readShared } from "../support/shared-data.js";
import { sampleOf } from "../support/sweeps.js";

/** Its answer with `i m io` is 1, 2 and 2 presses. */
const RINGS = "3/1/cw 5/2/ccw 5/4/cw";
const shot = (selected, rings = RINGS, uncertain = []) => ({ selected, rings: parseRings(rings), uncertain });

function resultOf(readings, typed = undefined) {
  const shots = readings.map((reading, index) => ({ ...reading, number: index + 1 }));
  return scan.result(answerScreenshots({ shots, faults: [] }, typed), "en");
}
const notes = (...parts) => parts.map((part) => expect.stringContaining(part));

describe("the groups", () => {
  it.each(["i m io", "i io m", "m i io", "m io i", "io i m", "io m i"])("are read in the order %s", (order) => {
    const groups = order.split(" ");
    const presses = groups.map((group) => ({ i: 1, m: 2, io: 2 })[group]);
    expect(resultOf(groups.map((group) => shot(group)))).toMatchObject({ groups, presses, uncertain: [], notes: [] });
  });

  it.each([
    [["im"], ["give `groups` as `usual`"]],
    [[undefined], ["three screenshots"]],
    [["io", "mo"], ["give `groups` as `usual`"]],
    [
      ["io", "mo", "io"],
      ["Pictures 1 and 3 show the same group", "`usual`"],
    ],
    [
      ["io", undefined, "im"],
      ["lamps under the compass in picture 2", "`usual`"],
    ],
  ])("are not assumed after %j, and the rings are kept", async (lit, said) => {
    const { problem } = await refusalOf(() => resultOf(lit.map((group) => shot(group))));
    expect(problem).toMatchObject({ code: "missing-option", rings: parseRings(RINGS), notes: notes(...said) });
  });

  it.each([
    [["i", "i"], ["i"], ["same group", "three screenshots"]],
    [["io", "m"], ["io", "m"], ["One lamp is lit"]],
    [
      ["m", "m", "io"],
      ["m", "io"],
      ["same group", "One lamp is lit"],
    ],
    [["m", "i", "io", "o"], ["m", "i", "io", "o"], ["more than three groups"]],
  ])("are asked for after %j", (lit, litGroups, said) => {
    const result = resultOf(lit.map((group) => shot(group)));
    expect(result).toMatchObject({ litGroups, notes: notes(...said) });
    expect(result).not.toHaveProperty("presses");
  });

  it("may be typed, and are then checked against every screenshot", () => {
    const typed = ["i", "m", "io"];
    expect(resultOf([shot("io"), shot("io")], typed)).toMatchObject({ groups: typed, presses: [1, 2, 2], notes: [] });
    const clash = resultOf([shot("io"), shot("o")], typed);
    expect(clash.notes).toEqual(notes("lamps show ○○● outer, which is not among"));
    expect(clash).not.toHaveProperty("presses");
  });
});

describe("the rings", () => {
  it.each(["3/2/cw 5/2/ccw 5/4/cw", "3/1/cw 5/2/ccw 5/4/ccw"])("of another compass are refused: %s", async (other) => {
    const { problem } = await refusalOf(() => resultOf([shot("i"), shot("m"), shot("io", other)]));
    expect(problem).toEqual({ code: "different-compasses", pictures: [1, 3] });
  });

  it("get no answer when one was turned meanwhile, and the groups are kept", () => {
    const result = resultOf([shot("i"), shot("m", "5/1/cw 5/2/ccw 5/4/cw"), shot("io")]);
    expect(result).toMatchObject({
      uncertain: ["inner.hour"],
      litGroups: ["i", "m", "io"],
      notes: notes("turned between pictures 1 and 2"),
    });
    expect(result).not.toHaveProperty("presses");
  });

  it("take dots from whichever screenshot shows them clearly", () => {
    const unclear = (group) => shot(group, "3/4/cw 5/2/ccw 5/4/cw", ["inner.dots"]);
    expect(resultOf([unclear("i"), shot("m"), unclear("io")])).toMatchObject({ uncertain: [], presses: [1, 2, 2] });
    expect(resultOf([unclear("i"), unclear("m")]).uncertain).toEqual(["inner.dots"]);
  });

  it("get no answer while a value is a guess", () => {
    const result = resultOf([shot("i", RINGS, ["inner.dots"])], ["i", "m", "io"]);
    expect(result).toMatchObject({ rings: parseRings(RINGS), notes: notes("so I give no answer") });
    expect(result).not.toHaveProperty("presses");
  });

  it("stay in doubt where a pointer may have been moving", () => {
    const moving = shot("m", RINGS, ["middle.hour", "middle.dots", "middle.direction"]);
    expect(resultOf([shot("i"), moving, shot("io")]).uncertain).toEqual(["middle.hour"]);
  });
});

const draw = (rings, selected) => drawScreenshot({ rings: parseRings(rings), selected, width: 800, height: 600 });
const blank = await flat(8, 8).png().toBuffer();
const heic = Buffer.from("\0\0\0\x10ftypheic\0\0\0\0");

it("needs the groups beside one screenshot, and says what it read", async () => {
  const screenshot = await draw(RINGS, "im");
  const { problem, message } = await refusalOf(() => scanCompass({ screenshot }));
  expect(problem).toMatchObject({ code: "missing-option", options: ["groups"], rings: parseRings(RINGS) });
  expect(message).toMatch(new RegExp(`${RINGS}.*give \`groups\` as \`usual\``, "s"));
  expect((await scanCompass({ screenshot, groups: "usual" })).groups).toEqual(["im", "mo", "io"]);
});

describe("a picture that gives nothing", () => {
  it("is told by its number, and the others are read", async () => {
    const screenshots = [await draw(RINGS, "i"), blank, await draw(RINGS, "io")];
    expect(await scanCompass({ screenshots, groups: "i m io" })).toMatchObject({
      litGroups: ["i", "io"],
      presses: [1, 2, 2],
      notes: notes("Picture 2: I can't find a compass"),
    });
  });

  it.each([
    [[blank, blank], "I can't find a compass in any of the 2 pictures"],
    [[Buffer.from("text"), blank], "I can't find a compass in any of the 2 pictures"],
    [[blank, heic], "Picture 2: I can't open HEIC"],
    [[blank, "absent.png"], "Picture 2: I can't read the file"],
    [[blank, blank, blank, blank], "That is 4 pictures, and I take at most 3"],
  ])("is refused where none is left (%#)", async (screenshot, said) => {
    expect((await refusalOf(() => scanCompass({ screenshot }))).message).toContain(said);
  });
});

const published = hasSharedData ? readShared("compasses.json").puzzles : [];

describe.skipIf(!hasSharedData)("a published puzzle", { tags: "sweep" }, () => {
  it.each(sampleOf(published, 2))("is solved from three screenshots: $puzzle", async ({ puzzle, shortest }) => {
    const [, rings, list] = /(.*) (.*)/.exec(puzzle);
    const groups = list.split(",");
    const result = await scanCompass({ screenshot: await Promise.all(groups.map((group) => draw(rings, group))) });
    expect(result).toMatchObject({ puzzle, groups, uncertain: [], notes: [] });
    expect(shortest).toContainEqual(result.presses);
  });
});
