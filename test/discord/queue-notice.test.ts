import { expect, it } from "vitest";
import { TurnwiseError } from "../../src/core/problem.js";
import { SCRAMBLE } from "../support/cubes.js";
import { finish, simulate, sleep } from "../support/simulation.js";

/** What the user sees last while their job moves through these places, 4 s in each. */
async function watch({ world }, user, places) {
  const seen = [];
  for (const place of places) {
    world.place = place;
    await finish(sleep(4100));
    seen.push(user.messages().at(-1).content);
  }
  return seen;
}

it.each([
  [
    "en-US",
    ["⏳ You're number 3 in the queue.", "⏳ You're next in the queue.", "⏳ It's your turn. I'm working on it."],
  ],
  ["zh-CN", ["⏳ 正在排队，你是第 3 位。", "⏳ 正在排队，下一个就是你。", "⏳ 轮到你了，正在处理。"]],
])(
  "shows the place in the queue in %s, only as it changes, until the answer takes its message",
  async (locale, lines) => {
    const simulation = simulate();
    simulation.world.jobMs = 20_000;
    const user = simulation.newUser({ locale });
    const asked = user.command("cube draw", { moves: "R", animate: true });
    expect(await watch(simulation, user, [3, 3, 1, undefined])).toEqual([lines[0], ...lines]);
    const { message } = await finish(asked);
    await finish(sleep(10_000));
    expect([user.messages(), message.attachments.length]).toEqual([[message], 1]);
    expect(simulation.statusesOf("PATCH")).toHaveLength(4);
  },
);

it("says nothing of a queue to someone whose work is only long", async () => {
  const { world, newUser, statusesOf } = simulate();
  world.jobMs = 20_000;
  await finish(newUser().command("cube draw", { moves: "R", animate: true }));
  expect(statusesOf("PATCH")).toHaveLength(1);
});

it("leaves a message that is to be updated as it is, and tells the place privately for the while", async () => {
  const simulation = simulate();
  const user = simulation.newUser();
  const turned = await finish(user.command("cube turn", { moves: `${SCRAMBLE} ${SCRAMBLE}` }));
  const { message } = await finish(user.press(turned.message, "Play"));
  simulation.world.jobMs = 14_000;
  simulation.faults.failRequests({ method: "POST", path: "/webhooks/", status: 503 });
  const asked = user.press(message, "Next");
  expect((await watch(simulation, user, [2, 2, 1])).slice(1)).toEqual([
    expect.stringContaining("2"),
    expect.stringContaining("next"),
  ]);
  expect([user.current(message), user.messages()[2].ephemeral]).toEqual([message, true]);
  expect((await finish(asked)).message.id).toBe(message.id);
  await finish(sleep(1000));
  expect(user.messages()).toHaveLength(2);
});

it("leaves no public notice behind a private refusal", async () => {
  const simulation = simulate();
  const { world, newUser } = simulation;
  world.jobMs = 5000;
  world.error = new TurnwiseError({ code: "busy" });
  const user = newUser();
  const asked = user.command("cube scramble");
  expect(await watch(simulation, user, [2])).toEqual([expect.stringContaining("number 2")]);
  await finish(asked);
  expect(user.messages()).toMatchObject([{ ephemeral: true, content: expect.stringContaining("I'm busy") }]);
});

it("never lands on top of the answer, or costs it, when Discord is slow or failing", async () => {
  const { world, newUser, responder, faults } = simulate();
  Object.assign(world, { jobMs: 8000, place: 2 });
  faults.failRequests({ method: "PATCH", status: 503 });
  const { options } = responder.uplink.rest;
  const { makeRequest } = options;
  options.makeRequest = (url, init) =>
    sleep(String(init.body).includes("⏳") ? 2000 : 0).then(() => makeRequest(url, init));
  const user = newUser();
  const { message } = await finish(user.command("cube draw", { moves: "R", animate: true }));
  await finish(sleep(10_000));
  expect(user.messages()).toEqual([message]);
});
