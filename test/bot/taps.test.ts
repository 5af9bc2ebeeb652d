/** @module-tag slow */
import { describe, expect, it } from "vitest";
import { sharedBot } from "../support/bot.js";

const world = sharedBot();
let users = 0;

/** A new user with a command's reply, in a channel of their own. */
async function after(path: string, options = {}) {
  const user = world.standIn.user({ name: `User ${++users}`, context: "dm" });
  const { message } = await user.command(path, options);
  return {
    user,
    message,
    press: async (label: string, on = message) => (await user.press(on, label)).message,
    saying: (words: RegExp) => user.messages().filter(({ content }) => words.test(content)),
  };
}

const DOUBLE_TAP = { ephemeral: true, content: expect.stringContaining("double tap") };

describe("a double tap", () => {
  it("on Share posts once, whether or not the first has been answered", async () => {
    const { press, saying } = await after("cube turn", { moves: "R", private: true });
    const [, second] = await Promise.all([press("Share"), press("Share")]);
    expect([second, await press("Share")]).toMatchObject([DOUBLE_TAP, DOUBLE_TAP]);
    expect(saying(/Shared by/)).toHaveLength(1);
  });

  it.each([false, true])("on the editor's Solve posts once, with private:%s", async (isPrivate) => {
    const { user, message, press, saying } = await after("cube enter", { size: 2, private: isPrivate });
    await user.submit(await user.press(message, "Type faces"), { faces: "RRGG BBRR OOBB GGOO WWWW YYYY" });
    const [, second] = await Promise.all([press("Solve"), press("Solve")]);
    expect(second).toMatchObject(DOUBLE_TAP);
    expect(saying(/solved in 1 move/)).toMatchObject([{ ephemeral: isPrivate }]);
  });

  it("is not a second Share after the message has changed", async () => {
    const { user, message, press } = await after("cube turn", { moves: "R", private: true });
    await press("Share");
    await user.select(message, 0, ["4"]);
    expect((await press("Share")).content).toMatch(/Shared by.*4x4x4/s);
  });
});

describe("two taps from one state of a message", () => {
  it("leave the first standing, and say privately that the second did not count", async () => {
    const { user, message, press } = await after("cube enter");
    const [first, second] = await Promise.all([press("red"), press("green")]);
    expect(second).toMatchObject({ ephemeral: true, content: expect.stringContaining("didn't count") });
    expect(user.current(message)).toEqual(first);
    expect((await press("green")).id).toBe(message.id);
  });
});

it("never bothers a fast run of taps that each follow the last one's answer", async () => {
  const editor = await after("cube enter");
  for (const label of ["red", "red", "Undo", "red", "Undo", "Undo", "red"]) await editor.press(label);
  expect(editor.user.messages()).toHaveLength(1);

  const { user, message, press } = await after("cube turn", { moves: "R U F" });
  for (const size of ["4", "4", "3", "4"]) await user.select(message, 0, [size]);
  const step = await press("Step through");
  for (const label of ["Next", "Back", "Next", "Next", "First", "Next"]) await press(label, step);
  expect(user.messages().map(({ id }) => id)).toEqual([message.id, step.id]);
});
