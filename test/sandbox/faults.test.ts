import { expect, test, vi } from "vitest";
import { Faults } from "../../src/sandbox/server/faults.js";
import { finish, useFakeClock } from "../support/simulation.js";
import { complaint, intercept, setUp } from "./tiny-bot.js";

const callbackStatuses = (standIn) =>
  standIn.requests.filter(({ path }) => path.endsWith("/callback")).map(({ status }) => status);

test.each([
  [{ status: 429, retryAfter: 0.05 }, [429, 204]],
  [{ status: 503, times: 2 }, [503, 503, 204]],
])("discord.js gets past %j", async (fault, statuses) => {
  const { standIn, user } = await setUp({ deadlineMs: 30_000 });
  standIn.faults.failRequests({ method: "POST", path: "/callback", ...fault });
  expect((await user.command("ping")).message.content).toBe("pong");
  expect(callbackStatuses(standIn)).toEqual(statuses);
  expect(standIn.refusals).toEqual([]);
});

test("a 502 after the effect turns the retry into a second acknowledgement", async () => {
  const { standIn, user } = await setUp();
  standIn.faults.failRequests({ path: /callback$/, status: 502, afterEffect: true });
  await user.command("ping");
  await expect.poll(() => callbackStatuses(standIn)).toEqual([502, 400]);
  expect(standIn.refusals).toMatchObject([{ error: { code: 40060 } }]);
  expect(user.messages()).toHaveLength(1);
});

test.each([
  [10062, 404],
  [40060, 400],
])("error %i comes with status %i, and only for matching requests", async (code, status) => {
  const { standIn, bot, user } = await setUp();
  standIn.faults.failRequests({ method: "PATCH", code: 10008 });
  standIn.faults.failRequests({ path: "/callback", code });
  const { callback } = await intercept(standIn, bot, () => user.command("ping"));
  expect(await callback({ type: 5 })).toMatchObject({ status, body: { code } });
  expect((await callback({ type: 5 })).status).toBe(204);
});

test("refused uploads let text through, until the fault is cleared", async () => {
  const { standIn, bot, user } = await setUp();
  const files = [new File(["a"], "a.txt")];
  standIn.faults.refuseUploads();
  const { callback, webhook } = await intercept(standIn, bot, () => user.command("ping"));
  expect(complaint(await callback({ type: 4, data: { content: "a" } }, files))).toBe(50013);
  expect((await callback({ type: 4, data: { content: "a" } })).status).toBe(204);
  standIn.faults.clear();
  expect((await webhook("POST", "", {}, files)).status).toBe(200);
});

test("a download can fail too", async () => {
  const { standIn, user } = await setUp();
  const [{ url }] = user.say("", [{ name: "a.txt", bytes: Buffer.from("a") }]).attachments;
  standIn.faults.failRequests({ path: "/attachments/", status: 503 });
  expect([(await fetch(url)).status, (await fetch(url)).status]).toEqual([503, 200]);
});

test("an outage fails every matching request until its time is up", () => {
  useFakeClock();
  const faults = new Faults();
  faults.failRequests({ method: "PATCH", status: 503, forMs: 1000 });
  const statuses = () => ["PATCH", "PATCH", "POST"].map((method) => faults.take(method, "/", false)?.refusal.status);
  vi.advanceTimersByTime(999);
  expect(statuses()).toEqual([503, 503, undefined]);
  vi.advanceTimersByTime(1);
  expect(statuses()).toEqual([undefined, undefined, undefined]);
});

test("a slow uplink is shared evenly, and a sender that hangs up leaves its share", async () => {
  useFakeClock();
  const faults = new Faults();
  faults.slowUplink(8);
  const started = Date.now();
  const send = async (bytes, hangUpMs?) => [
    await faults.link.carry(bytes, (hangUp) => hangUpMs && setTimeout(hangUp, hangUpMs)),
    Date.now() - started,
  ];
  expect(await finish(Promise.all([send(100_000), send(1_000_000), send(9_000_000, 500)]))).toEqual([
    [true, 300],
    [true, 1300],
    [false, 500],
  ]);
});
