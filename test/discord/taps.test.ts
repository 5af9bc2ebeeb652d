import { expect, it } from "vitest";
import { range } from "../../src/core/collections.js";
import { reply } from "../../src/discord/answer.js";
import { Taps } from "../../src/discord/taps.js";
import { buttonsOf } from "../../src/sandbox/index.js";
import { finish, simulate, sleep } from "../support/simulation.js";

const rowsWith = (custom_id: string) => [{ type: 1, components: [{ type: 2, custom_id }] }];
const press = (id = "1") => ({ type: 3, data: { custom_id: "a" }, message: { id, components: rowsWith("a") } });
const answer = (placement, id = "b") => reply(placement, { content: "Text", files: [], rows: rowsWith(id) });
const admitted = { end: expect.any(Function) };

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

it.each([
  [3, "green"],
  [3, "red"],
  [2, "green"],
])("loses neither of two fast taps in silence: size %i, red and then %s, at any gap", async (size, colour) => {
  const { newUser, faults, drain } = simulate();
  const alone = newUser();
  const editor = (await finish(alone.command("cube enter", { size }))).message;
  const afterOne = (await finish(alone.press(editor, "red"))).message;
  const afterBoth = (await finish(alone.press(editor, colour))).message;
  faults.slowUplink(1);

  const endings = new Set();
  for (const gapMs of range(12).map((step) => 50 * step)) {
    const user = newUser();
    const { message } = await finish(user.command("cube enter", { size }));
    const seen = buttonsOf(message).find(({ label }) => label === colour).custom_id;
    const second = sleep(gapMs).then(() => user.pressId(message, seen));
    const told = second.then((exchange) => exchange.message.content).catch((error) => error.message);
    const [, words] = await finish(Promise.all([user.press(message, "red"), told]));
    await drain();
    const wasTold = words.includes("didn't count");
    expect(user.current(message).components).toEqual((wasTold ? afterOne : afterBoth).components);
    endings.add(words);
  }
  // The bot turned some down, and Discord the later ones.
  expect([...endings]).toEqual([expect.stringContaining("⚠️"), expect.stringContaining("The message changed")]);
});

it("turns taps away while a form's change is on its way, so that neither replaces the other", async () => {
  const { newUser, faults, drain } = simulate();
  const user = newUser();
  const { message } = await finish(user.command("cube enter", { size: 2 }));
  const form = await finish(user.press(message, "Type faces"));
  faults.failRequests({ path: "/callback", status: 503 });
  faults.failRequests({ method: "PATCH", status: 503, forMs: 10_000 });
  const submitted = user.submit(form, { faces: "RRGG BBRR" });
  await finish(sleep(2000));
  for (const label of ["red", "Type faces"]) {
    expect((await finish(user.press(message, label))).message.content).toContain("didn't count");
  }
  const changed = (await finish(submitted)).message;
  await drain();
  expect([user.current(message), changed.id]).toEqual([changed, message.id]);
  expect((await finish(user.press(message, "red"))).message.id).toBe(message.id);
});

it("takes a second Share for a double tap at first, and a while later for a new one", async () => {
  const user = simulate().newUser();
  const { message } = await finish(user.command("cube turn", { moves: "R", private: true }));
  const shareAfter = async (ms: number) => (await finish(sleep(ms).then(() => user.press(message, "Share")))).message;
  const replies = [await shareAfter(0), await shareAfter(2000), await shareAfter(2000)];
  expect(replies.map(({ ephemeral }) => ephemeral)).toEqual([false, true, false]);
});
