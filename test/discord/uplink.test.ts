/** @module-tag slow */
import { describe, expect, it } from "vitest";
import { range } from "../../src/core/collections.js";
import { SCRAMBLE } from "../support/cubes.js";
import { finish, simulate, sleep } from "../support/simulation.js";

const namesIn = ({ message }) => message.attachments.map(({ name }) => name.split(".").at(-1));

/** So many users, each about to press Play on twenty moves. */
async function players(count: number, megabits: number, options = {}) {
  const simulation = simulate();
  const presses = [];
  for (const user of range(count).map(() => simulation.newUser(options))) {
    const { message } = await finish(user.command("cube turn", { moves: SCRAMBLE }));
    presses.push(Object.assign(() => user.press(message, "Play"), { user }));
  }
  simulation.faults.slowUplink(megabits);
  return { ...simulation, presses, playAll: () => Promise.all(presses.map((press) => press())) };
}

describe("a large file", () => {
  it.each([3, Infinity])("follows a deferral at %d Mbit/s, and so does its shared copy", async (megabits) => {
    const { presses, logged } = await players(1, megabits);
    const played = await finish(presses[0]());
    const shared = await finish(presses[0].user.press(played.message, "Share"));
    expect(played.message.attachments[0].bytes.length).toBeGreaterThan(1_000_000);
    expect([played, shared]).toMatchObject([
      { callbacks: [5], message: { ephemeral: true } },
      { callbacks: [5], message: { ephemeral: false, content: expect.stringContaining("Shared by") } },
    ]);
    expect(shared.message.attachments[0].bytes.equals(played.message.attachments[0].bytes)).toBe(true);
    expect(logged).toEqual([]);
  });

  it("follows a deferred update where it replaces another", async () => {
    const { newUser, faults } = simulate();
    const user = newUser();
    const { message } = await finish(user.command("cube turn", { moves: `${SCRAMBLE} ${SCRAMBLE}` }));
    faults.slowUplink(3);
    const first = await finish(user.press(message, "Play"));
    const next = await finish(user.press(first.message, "Next"));
    expect([next.callbacks, next.message.id, namesIn(next)]).toEqual([[6], first.message.id, ["gif"]]);
  });

  it.each([3, 1])("takes its turn: all of eight arrive at %d Mbit/s, each sent once", async (megabits) => {
    const { playAll, statusesOf, logged } = await players(8, megabits);
    const played = await finish(playAll());
    expect(played.map(namesIn)).toEqual(Array(8).fill(["gif"]));
    expect([statusesOf("PATCH"), logged]).toEqual([Array(8).fill(200), []]);
    // Had they shared the link, all would have come at the end.
    const turns = played.map(({ settledMs }) => Math.round(settledMs / played[0].settledMs));
    expect(turns).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  });

  it.each([
    { status: 503, forMs: 30_000 },
    { status: 503, forMs: 200_000 },
    { socket: "hang", forMs: 30_000 },
  ])("outlasts %j on a slow link, eight at once", async (outage) => {
    const { playAll, faults } = await players(8, 3);
    faults.failRequests({ path: "/webhooks/", ...outage });
    expect((await finish(playAll())).map(namesIn)).toEqual(Array(8).fill(["gif"]));
  });

  it.each([
    [3, 1_200_000],
    [1, 180_000],
  ])("is passed by small replies, which need no deferral: %d Mbit/s, %d bytes each", async (megabits, bytes) => {
    const { playAll, newUser, world } = await players(8, megabits);
    world.output = new Uint8Array(bytes);
    const played = playAll();
    await finish(sleep(1000));
    const turns = await finish(Promise.all(range(5).map(() => newUser().command("cube turn", { moves: "R" }))));
    expect(turns.map((turn) => [turn.callbacks, namesIn(turn)])).toEqual(Array(5).fill([[4], ["png"]]));
    await finish(played);
  });

  it.each([
    ["the link is too slow for all", 8, 0.3, 4],
    ["it is too slow for any", 3, 0.1, 0],
    ["too many are waiting", 30, 3, 20],
  ])("gives way to its text and the true reason where %s", async (_, count, megabits, least) => {
    const { playAll } = await players(count, megabits);
    const played = await finish(playAll());
    const without = played.filter((each) => namesIn(each).length === 0);
    expect(count - without.length).toBeGreaterThanOrEqual(least);
    expect(without.length).toBeGreaterThan(0);
    for (const { message } of without) {
      expect(message.content).toContain(SCRAMBLE);
      expect(message.content).toMatch(/couldn't attach the animation: .*(is too slow|kept timing out)/);
    }
  });

  it("that is over a server's limit says so", async () => {
    const { playAll } = await players(1, Infinity, { attachmentSizeLimit: 100_000 });
    expect((await finish(playAll()))[0].message.content).toContain("animation: Discord's size limit here");
  });

  it.each([1_200_000, 90_000])("of %d bytes gives way to its text when the bot has to stop", async (bytes) => {
    const { playAll, responder, world } = await players(3, 0.04);
    world.output = new Uint8Array(bytes);
    const played = playAll();
    await finish(sleep(15_000));
    responder.interrupt();
    for (const { message, settledMs } of await finish(played)) {
      expect(message.content).toMatch(/20 moves.*animation: I'm restarting/s);
      expect(settledMs).toBeLessThan(16_000);
    }
  });
});

describe("small pictures", () => {
  it.each([
    [200, 3],
    [40, 0.5],
    [1, 0.02],
  ])("all arrive when %d are asked for at once at %d Mbit/s", async (count, megabits) => {
    const { newUser, faults, drain, outcomes } = simulate();
    faults.slowUplink(megabits);
    const users = range(count).map(() => newUser());
    const turns = await finish(Promise.all(users.map((user) => user.command("cube turn", { moves: SCRAMBLE }))));
    await drain();
    expect(turns.map(namesIn)).toEqual(Array(count).fill(["png"]));
    expect([outcomes, users[0].messages().length]).toEqual([Array(count).fill("ok"), count]);
  });

  it("need no deferral on a fast link that is far from Discord", async () => {
    const { newUser, responder } = simulate();
    const { options } = responder.uplink.rest;
    const { makeRequest } = options;
    options.makeRequest = (...request) => sleep(250).then(() => makeRequest(...request));
    const turns = range(300).map((index) =>
      sleep(10 * index).then(() => newUser().command("cube turn", { moves: "R" })),
    );
    const steady = (await finish(Promise.all(turns))).slice(100);
    expect(steady.map(({ callbacks }) => callbacks)).toEqual(Array(200).fill([4]));
  });
});
