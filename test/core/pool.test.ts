import { expect, it } from "vitest";
import { Pool } from "../../src/core/pool.js";
import { runJob, servicesWith } from "../../src/core/services.js";
import { refusalOf } from "../support/cubes.js";
import { double, spin } from "../support/jobs.mjs";

const PLAN = { name: "test", threads: 1, keptThreads: 1, idleMs: 1000, deadlineMs: 60_000, queue: 1 };

it("stops a job at its deadline, and runs the next on a new worker", { tags: "slow" }, async () => {
  const pool = new Pool({ ...PLAN, deadlineMs: 3000 });
  expect((await refusalOf(() => pool.run(spin, undefined))).code).toBe("timeout");
  expect(pool.isWorking).toBe(false);
  expect(await pool.run(double, 2)).toBe(4);
  expect(pool.isWorking).toBe(true);
});

it("refuses what its queue has no room for, and finishes the rest", async () => {
  const pool = new Pool(PLAN);
  const jobs = [1, 2, 3].map((number) => pool.run(double, number).catch((error) => error.code));
  expect(await Promise.all(jobs)).toEqual([2, 4, "busy"]);
  expect(pool.load).toBe(0);
});

it("runs a job in the pool of the services that it is handed, or at once where it names none", async () => {
  const pool = new Pool(PLAN);
  const running = runJob(double, 2, PLAN, servicesWith([pool]));
  expect(pool.load).toBe(1);
  expect(await running).toBe(4);

  const withNoPools = servicesWith([]);
  expect(runJob(double, 2, undefined, withNoPools)).toBe(4);
  expect(() => runJob(double, 2, PLAN, withNoPools)).toThrow("No puzzle lists the pool test");
});
