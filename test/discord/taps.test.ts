import { expect, it } from "vitest";
import { reply } from "../../src/discord/answer.js";
import { Taps } from "../../src/discord/taps.js";

const rowsWith = (custom_id: string) => [{ type: 1, components: [{ type: 2, custom_id }] }];
const press = (id = "1") => ({ type: 3, data: { custom_id: "a" }, message: { id, components: rowsWith("a") } });
const answer = (placement, id = "b") => reply(placement, { content: "Text", files: [], rows: rowsWith(id) });
const admitted = { overwrites: false };

it.each([
  ["public", "doubleTap"],
  ["update", "tapTooSoon"],
])("takes a %s tap again after a failure, and not after a success", (placement, clash) => {
  const taps = new Taps();
  const tap = () => taps.admit(press(), "1", answer(placement));
  tap().end();
  tap().end(answer(placement));
  expect(tap()).toBe(clash);
});

it("takes a tap after an update that left the controls as they were", () => {
  const taps = new Taps();
  taps.admit(press(), "1", answer("update", "a")).end(answer("update", "a"));
  expect(taps.admit(press(), "1", answer("update"))).toMatchObject(admitted);
});

it("lets another user and another message post", () => {
  const taps = new Taps();
  taps.admit(press(), "1", answer("public"));
  expect(taps.admit(press(), "2", answer("public"))).toMatchObject(admitted);
  expect(taps.admit(press("2"), "1", answer("public"))).toMatchObject(admitted);
});

it("forgets the oldest of more than 10,000 taps", () => {
  const taps = new Taps();
  const tap = (id: number) => taps.admit(press(String(id)), "1", answer("update"));
  for (let id = 0; id <= 10_000; id++) tap(id);
  expect([tap(1), tap(0)]).toMatchObject(["tapTooSoon", admitted]);
});
