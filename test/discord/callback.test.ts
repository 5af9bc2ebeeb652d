import { SnowflakeUtil } from "discord.js";
import { expect, it, vi } from "vitest";
import { Callback } from "../../src/discord/callback.js";

it.each([
  ["a fresh interaction", 0, 2],
  ["one whose 3 s were spent before it arrived", 2900, 1],
  ["one that only a fast clock makes old", 3_600_000, 2],
  ["one that a slow clock puts in the future", -3_600_000, 2],
])("counts the 3 s of %s from the right moment", async (_, ageMs, attempts) => {
  const post = vi.fn().mockRejectedValueOnce(new Error("other side closed"));
  vi.useFakeTimers({ toFake: ["Date"] });
  const id = String(SnowflakeUtil.generate({ timestamp: Date.now() - ageMs }));
  const callback = new Callback({ post }, { id, token: "token" }, console);
  vi.useRealTimers();
  await callback.send({}).catch(() => undefined);
  expect(post).toHaveBeenCalledTimes(attempts);
});
