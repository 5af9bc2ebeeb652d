import { setImmediate } from "node:timers/promises";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { NodeProcess } from "../../bench/process.js";
import { range } from "../../src/core/collections.js";
import { TurnwiseError } from "../../src/core/problem.js";
import { runJob, servicesWith } from "../../src/core/services.js";
import { ThreadWorker } from "../../src/core/workers/thread.js";
import { explainProblem } from "../../src/puzzles.js";
import { refusalOf } from "../support/cubes.js";
import { double, hang, hoard, nap, spin, stamp, sumBytes, untilHurried } from "../support/jobs.mjs";
import { exists, fakeClock, fetchAndRun, finishingOrder, orCode, PLAN, poolForTest } from "../support/pools.js";

const hanging = () => new Promise(() => undefined);

describe.each(["thread", "process"])("with a %s", (runsIn) => {
  it("stops a job at its deadline, and runs the next on a new worker", { tags: "slow" }, async () => {
    const pool = poolForTest({ runsIn, deadlineMs: 3000 });
    expect((await refusalOf(() => pool.run(spin, undefined))).code).toBe("timeout");
    expect(pool.isWorking).toBe(false);
    expect(await pool.run(double, 2)).toBe(4);
    expect(pool.isWorking).toBe(true);
  });

  it("refuses what its queue has no room for, and finishes the rest", async () => {
    const pool = poolForTest({ runsIn });
    expect(await Promise.all([1, 2, 3].map((number) => orCode(pool.run(double, number))))).toEqual([2, 4, "busy"]);
    expect(pool.load).toBe(0);
  });

  it("reports a job that throws, and carries on", async () => {
    const pool = poolForTest({ runsIn });
    expect(await refusalOf(() => pool.run(sumBytes, 5))).toMatchObject({
      code: "worker-failed",
      cause: { message: expect.stringContaining("reduce") },
    });
    for (const length of [3_000_000, 0, 7]) expect(await pool.run(sumBytes, Buffer.alloc(length, 2))).toBe(2 * length);
  });

  it("closes under a job that never ends, and tells every job so", async () => {
    const pool = poolForTest({ runsIn, queue: 2 });
    await pool.run(double, 1);
    const fetching = fetchAndRun(pool, double, hanging);
    const jobs = [pool.run(spin, undefined), pool.forUser("1").run(double, 1), fetching].map(orCode);
    await pool.close();
    expect(await Promise.all([...jobs, orCode(pool.run(double, 1))])).toEqual(Array(4).fill("restarting"));
    expect(pool.load).toBe(0);
  });
});

describe("a worker process", () => {
  it("is ended when a job takes far more memory than it asked for", async () => {
    const pool = poolForTest({ runsIn: "process" });
    const hoarding = (megabytes) => orCode(fetchAndRun(pool, hoard, async () => ({ input: 100, megabytes })));
    expect(await hoarding(1)).toBe("worker-failed");
    expect(await hoarding(100)).toBe(100);
  });

  it("finishes its job through a signal that was meant for the whole group", async () => {
    const pool = poolForTest({ runsIn: "process" });
    const pid = await pool.run(nap, 0);
    const napping = pool.run(nap, 200);
    process.kill(pid, "SIGTERM");
    expect(await napping).toBe(pid);
  });
});

it("runs a job in the pool of the services that it is handed, or at once where it names none", async () => {
  const pool = poolForTest();
  const running = runJob(double, 2, PLAN, servicesWith([pool]));
  expect(pool.load).toBe(1);
  expect(await running).toBe(4);

  const withNoPools = servicesWith([]);
  expect(runJob(double, 2, undefined, withNoPools)).toBe(4);
  expect(() => runJob(double, 2, PLAN, withNoPools)).toThrow("No puzzle lists the pool test");
});

describe("between users", () => {
  const askerIn = (pool) => (user) => runJob(double, 1, PLAN, servicesWith([pool]).forUser(user));

  it("whoever has asked for least goes first", async () => {
    const ask = askerIn(poolForTest({ queue: 10 }));
    const jobs = { a1: ask("a"), a2: ask("a"), a3: ask("a"), b1: ask("b"), b2: ask("b"), c1: ask("c") };
    expect(await finishingOrder(jobs)).toEqual(["a1", "c1", "b1", "b2", "a2", "a3"]);
    expect(await finishingOrder({ d: ask("d"), a: ask("a"), e: ask("e") })).toEqual(["d", "a", "e"]);
  });

  it("each request knows its place, in the order of service, until its job starts", async () => {
    const services = servicesWith([poolForTest({ name: "other" }), poolForTest({ queue: 10 })]);
    const requests = ["a", "a", "b", "c"].map(services.forUser);
    const places = () => requests.map((request) => request.placeInQueue());
    const none = undefined;
    expect(places()).toEqual([none, none, none, none]);
    const jobs = requests.map((request) => runJob(double, 1, PLAN, request).then(places));
    expect(places()).toEqual([none, 3, 1, 2]);
    expect(await Promise.all(jobs)).toEqual([
      [none, 2, none, 1],
      [none, none, none, none],
      [none, 1, none, none],
      [none, none, none, none],
    ]);
  });

  it("a full queue gives a newcomer the place of whoever has asked for most", async () => {
    const ask = askerIn(poolForTest({ queue: 2 }));
    const jobs = ["a", "a", "a", "b", "c", "d"].map((user) => orCode(ask(user)));
    expect(await Promise.all(jobs)).toEqual([2, "busy", "busy", 2, 2, "busy"]);
  });

  it("a wait has a deadline, which holds neither for a running job nor for a batch", { tags: "slow" }, async () => {
    const pool = poolForTest({ queue: 5, waitMs: 1000 });
    const running = pool.forUser("a").run(nap, 1200);
    const batch = Promise.all(range(3).map((number) => pool.run(double, number)));
    const { problem } = await refusalOf(() => pool.forUser("b").run(double, 1));
    expect(problem).toEqual({ code: "busy", waitedSeconds: 1 });
    expect(await running).toBe(process.pid);
    expect(await batch).toEqual([0, 2, 4]);
    expect(explainProblem({ ...problem, waitedSeconds: 10 }, "en")).toContain("didn't come within 10 seconds");
    expect(explainProblem({ ...problem, waitedSeconds: 10 }, "zh")).toContain("等了 10 秒");
  });

  it("a job is hurried for another user, and not for its own user or in a batch", async () => {
    const pool = poolForTest();
    const pair = async (first, second, ms) =>
      (await Promise.all([pool.run(untilHurried, ms, first), pool.run(double, 1, second)]))[0];
    expect(await pair("a", "b", 30_000)).toBe("hurried");
    expect(await pair("a", "a", 100)).toBe("left alone");
    expect(await pair(undefined, undefined, 100)).toBe("left alone");
  });
});

describe("a job with several inputs", () => {
  const given = (input) => async () => ({ input, megabytes: 0 });

  it("takes one place, and gives each input's output or its own problem", async () => {
    const pool = poolForTest();
    const unreadable = () => Promise.reject(new TurnwiseError({ code: "bad-image" }));
    const outcomes = pool.fetchAndRunEach(double, [given(1), unreadable, ...[3, 4, 5].map(given)], "a");
    expect(await pool.run(double, 7, "b")).toBe(14);
    const expected = [{ value: 2 }, { problem: { code: "bad-image" } }, { value: 6 }, { value: 8 }, { value: 10 }];
    expect(await outcomes).toEqual(expected);
    expect(pool.load).toBe(0);
  });

  it("fetches one ahead, and no more", async () => {
    const pool = poolForTest();
    const fetches = range(4).map(() => vi.fn(given(undefined)));
    orCode(pool.fetchAndRunEach(spin, fetches));
    await setImmediate();
    expect(fetches.map((fetch) => fetch.mock.calls.length)).toEqual([1, 1, 0, 0]);
  });

  it("is finished before the next one starts, even for a user who has since asked for more", async () => {
    const pool = poolForTest({ queue: 10 });
    const stamps = (user) => pool.fetchAndRunEach(stamp, range(6).map(given), user);
    const first = stamps("a");
    await setImmediate();
    const again = stamps("a");
    const all = await Promise.all([first, stamps("b"), stamps("c"), again]);
    expect(all.flat().map(({ value }) => value)).toEqual(range(24));
  });

  it.each(["forUser", "forRequest"])("keeps its request's turn for the job that follows it (%s)", async (front) => {
    const services = servicesWith([poolForTest({ queue: 10 })]);
    const scan = async (user) => {
      const request = front === "forUser" ? services.forUser(user) : services.forRequest();
      await request.pool(PLAN).fetchAndRunEach(stamp, range(6).map(given));
      return request.pool(PLAN).run(stamp, undefined);
    };
    // Only the next request's first input gets in between.
    expect(await Promise.all([..."abcd"].map(scan))).toEqual([7, 14, 21, 27]);
  });

  it("is not fetched while it is far back", async () => {
    const pool = poolForTest({ queue: 10 });
    const fetches = range(10).map(() => vi.fn(given(undefined)));
    for (const [user, fetch] of fetches.entries()) orCode(pool.fetchAndRunEach(hang, [fetch], String(user)));
    await setImmediate();
    expect(fetches.map((fetch) => fetch.mock.calls.length)).toEqual([1, 1, 1, 1, 0, 0, 0, 0, 0, 0]);
  });

  it("fails as a whole for what is no input's fault, and fetches no more", async () => {
    const pool = poolForTest({ deadlineMs: 50 });
    const last = vi.fn(given(undefined));
    expect(await orCode(pool.fetchAndRunEach(spin, [given(undefined), hanging, last]))).toBe("timeout");
    await setImmediate();
    expect(last).not.toHaveBeenCalled();

    const closing = orCode(pool.fetchAndRunEach(double, [hanging, hanging, hanging]));
    await pool.close();
    expect([await closing, pool.load]).toEqual(["restarting", 0]);
  });

  it("is not refused for the time that its own download takes", async () => {
    const clock = fakeClock();
    const pool = poolForTest({ waitMs: 30_000 });
    const late = () => new Promise((resolve) => setTimeout(resolve, 120_000, { input: 2, megabytes: 0 }));
    const outcomes = orCode(pool.fetchAndRunEach(double, [late], "a"));
    await clock.pass(120_000);
    expect(await outcomes).toEqual([{ value: 4 }]);
  });

  it("is refused when its turn to be fetched does not come", async () => {
    const clock = fakeClock();
    const pool = poolForTest({ queue: 10, waitMs: 30_000 });
    for (const user of "abcd") orCode(pool.fetchAndRunEach(hang, [given(1)], user));
    const last = orCode(pool.fetchAndRunEach(double, [given(1)], "e"));
    await clock.pass(30_000);
    expect([await last, pool.load]).toEqual(["busy", 4]);
  });

  it("ends while Discord still takes a reply, though a download never does", async () => {
    const clock = fakeClock();
    const outcomes = orCode(poolForTest().fetchAndRunEach(double, [hanging], "a"));
    await clock.pass(13 * 60_000);
    expect(await outcomes).toBe("timeout");
  });

  it("is passed, and counted by nobody behind it, while its downloads stall", async () => {
    const clock = fakeClock();
    const services = servicesWith([poolForTest({ queue: 10 })]);
    const ask = (user, job, fetches) => {
      const request = services.forUser(user);
      return { request, outcomes: orCode(request.pool(PLAN).fetchAndRunEach(job, fetches)) };
    };
    for (const user of "ab") ask(user, double, [hanging, hanging]);
    const third = ask("c", double, [given(1)]);
    ask("d", hang, [given(1)]);
    const { request } = ask("e", double, [given(1)]);
    expect(request.placeInQueue()).toBe(5);
    await clock.pass(1000);
    expect(await third.outcomes).toEqual([{ value: 2 }]);
    expect(request.placeInQueue()).toBe(1);
  });
});

describe("a health check", () => {
  it("passes while a lost worker's replacement is only slow, and fails once that has failed", {
    tags: "slow",
  }, async () => {
    const pool = poolForTest();
    await orCode(pool.run(sumBytes, 5));
    let fail: (error: Error) => void;
    const run = vi.spyOn(ThreadWorker.prototype, "run").mockReturnValue(new Promise((_, reject) => (fail = reject)));
    onTestFinished(() => run.mockRestore());
    expect([pool.isWorking, await pool.isAlive()]).toEqual([false, true]);
    fail(new Error("No worker"));
    expect(await pool.isAlive()).toBe(false);
    run.mockRestore();
    await expect.poll(() => pool.isAlive()).toBe(true);
  });
});

it("leaves no worker process behind a program that is killed", { tags: "slow" }, async () => {
  const program = new NodeProcess([
    "--input-type=module",
    "--eval",
    `import { Pool } from "${new URL("../../dist/src/core/pool.js", import.meta.url)}";
     import { nap } from "${new URL("../support/jobs.mjs", import.meta.url)}";
     const pool = new Pool(${JSON.stringify({ ...PLAN, runsIn: "process" })});
     console.log(await pool.run(nap, 0));
     await pool.run(nap, 50_000);`,
  ]);
  const pid = Number(await program.printed(/\d+\n/));
  expect(exists(pid)).toBe(true);
  program.child.kill("SIGKILL");
  await expect.poll(() => exists(pid)).toBe(false);
});
