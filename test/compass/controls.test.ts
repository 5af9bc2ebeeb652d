import { expect, it } from "vitest";
import { board, compassChange, compassStepper, lampsBoard, lampsGroups } from "../../commands/compass/controls.js";
import { useControl } from "../support/app.js";
import { parseRings } from "../support/screenshots.js";

const rings = parseRings("9/3/ccw 11/1/cw 1/2/cw");
const setup = { rings, spoiler: false, lit: [] };
const steps = { rings, groups: ["im", "mo"], presses: [0, 5], place: { step: 6, button: "last" } };
const onBoard = (action: string, change = {}, control = lampsBoard) =>
  control.idFor({ action, ring: 2, setup: { ...setup, ...change } });

it("takes the ids that the cases below spoil", async () => {
  for (const id of [onBoard("open"), compassStepper.idFor(steps), lampsGroups.idFor({ setup })]) {
    expect(await useControl(id, { values: ["mo"] })).toMatchObject({ kind: "reply" });
  }
});

it.each([
  ["a board with no rings", "1:bd:5#", []],
  ["a board with two rings", onBoard("direction", { rings: rings.slice(1) }, board), []],
  ["a board with a group twice", onBoard("share", { groups: ["i", "i"] }), []],
  ["no pointer", onBoard("pointer"), []],
  ["a pointer between hours", onBoard("pointer"), ["4/2"]],
  ["no groups", onBoard("groups"), []],
  ["four groups", onBoard("groups"), ["i", "m", "o", "im"]],
  ["a group that is none", compassChange.idFor({ ...setup, via: "menu" }), ["imo"]],
  ["a correction with no groups", compassChange.idFor({ ...setup, via: "button", groups: [] }), []],
  ["a correction that is another control", "1:pm:", [onBoard("open")]],
  ["no correction", "1:pm:", []],
  ["a scan with one ring", lampsGroups.idFor({ setup: { ...setup, rings: [rings[0]] } }), ["i"]],
  ["a scan's group twice", lampsGroups.idFor({ setup }), ["i", "i"]],
  ["steps with no groups", compassStepper.idFor({ ...steps, groups: [], presses: [] }), []],
  ["steps with too few counts", compassStepper.idFor({ ...steps, presses: [5] }), []],
  ["steps that solve nothing", compassStepper.idFor({ ...steps, presses: [5, 0] }), []],
  ["a step beyond the last", compassStepper.idFor({ ...steps, place: { step: 7, button: "last" } }), []],
])("doesn't know %s", async (_, id, values) => {
  await expect(useControl(id, { values })).rejects.toMatchObject({ code: "unknown-control" });
});
