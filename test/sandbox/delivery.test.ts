import { Routes, SnowflakeUtil } from "discord.js";
import { expect, test } from "vitest";
import { setUp } from "./tiny-bot.js";

const HOUR = 3_600_000;
const hoursAhead = ({ id }) => Math.round((SnowflakeUtil.timestampFrom(id) - Date.now()) / HOUR) + 0;

test("skews add up in the ids of one stand-in, whose deadlines stay as they are", async () => {
  const { standIn, bot, user } = await setUp();
  const other = await setUp();
  standIn.skew(2 * HOUR);
  const later = await user.command("ping");
  standIn.skew(-5 * HOUR);
  const earlier = await user.command("ping");
  const posted = await bot.client.rest.post(Routes.channelMessages(user.channelId), { body: { content: "Go" } });
  const made = [later, later.message, earlier, posted, user.say("Hello"), await other.user.command("ping")];
  expect(made.map(hoursAhead)).toEqual([2, 2, -3, -3, -3, 0]);
});

test("a repeat has the same payload, and its answer is refused without counting against the bot", async () => {
  const { standIn, bot, user } = await setUp();
  const exchange = await user.command("ping");
  expect(await standIn.redeliver(exchange)).toMatchObject([
    { body: { data: { content: "pong" } }, error: { code: 40060 } },
  ]);
  const [first, second] = bot.seen.map(({ id, token }) => ({ id, token }));
  expect(second).toEqual(first);
  expect([user.messages().length, standIn.refusals]).toEqual([1, []]);
});

test("a repeat that the bot ignores ends at the deadline", async () => {
  const { standIn, bot, user } = await setUp();
  const exchange = await user.command("ping");
  standIn.application.deadlineMs = 50;
  bot.handle = () => undefined;
  expect(await standIn.redeliver(exchange)).toEqual([]);
});
