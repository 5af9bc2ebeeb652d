import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { describe, expect, it, onTestFinished } from "vitest";
import { turnCube } from "../../src/index.js";
import { PLAN } from "../support/pools.js";

const url = (path) => JSON.stringify(new URL(path, import.meta.url));

/** Runs a module in a worker thread. It has the library, a pool of one process, and `tell` for its parent. */
function inThread(code) {
  const module = `
    import { parentPort } from "node:worker_threads";
    import * as library from ${url("../../dist/src/index.js")};
    import { Pool } from ${url("../../dist/src/core/pool.js")};
    import * as jobs from ${url("../support/jobs.mjs")};
    const poolWith = (changes) => new Pool({ ...${JSON.stringify(PLAN)}, runsIn: "process", ...changes });
    const tell = (value) => parentPort.postMessage(value);
    ${code}`;
  const thread = new Worker(new URL(`data:text/javascript,${encodeURIComponent(module)}`), { execArgv: [] });
  onTestFinished(() => thread.terminate());
  return {
    thread,
    told: once(thread, "message").then(([value]) => value),
    ended: new Promise((resolve) => thread.on("exit", resolve)),
  };
}

function statOf(pid) {
  try {
    const [state, parent] = readFileSync(`/proc/${pid}/stat`, "latin1").split(") ").at(-1).split(" ");
    return { state, parent: Number(parent) };
  } catch {
    return undefined;
  }
}

const zombies = () =>
  readdirSync("/proc").filter((pid) => {
    const stat = statOf(pid);
    return stat?.state === "Z" && stat.parent === process.pid;
  });

// Where Node is process 1, nothing could reap a terminated thread's children.
describe.runIf(process.platform === "linux" && process.pid !== 1)("in a worker thread", () => {
  it("the library gives the same results, and lets the thread end", { tags: "slow" }, async () => {
    const { told, ended } = inThread(`
      const { image } = await library.turnCube({ moves: "R U", animate: true });
      const scramble = "Rw U F2 Uw' R D Fw2 L";
      const { solution } = await library.solveCube({ size: 4, scramble });
      const three = await library.solveCube({ scramble: "R U F" });
      tell({ image, four: scramble + " " + solution, three: three.solution });`);
    const { image, four, three } = await told;
    expect(Buffer.from(image).equals((await turnCube({ moves: "R U", animate: true })).image)).toBe(true);
    expect((await turnCube({ size: 4, moves: four })).solved).toBe(true);
    expect(three).toBe("F' U' R'");
    expect([await ended, zombies()]).toEqual([0, []]);
  });

  it.each([
    ["ends by itself", ""],
    ["exits", "process.exit();"],
    ["is terminated while idle", "setInterval(() => undefined, 1000);"],
  ])("no process is left when it %s", async (how, ending) => {
    const { thread, told, ended } = inThread(`tell(await poolWith().run(jobs.nap, 0)); ${ending}`);
    const pid = await told;
    await (how.includes("terminated") ? thread.terminate() : ended);
    await expect.poll(() => statOf(pid), { timeout: 10_000 }).toBeUndefined();
    expect(zombies()).toEqual([]);
  });

  it("no process is left when it is terminated under a job that never ends", async () => {
    const folder = mkdtempSync(join(tmpdir(), "turnwise-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, "pid");
    const { thread } = inThread(`await poolWith().run(jobs.hang, ${JSON.stringify(file)});`);
    await expect.poll(() => readFileSync(file, "utf8")).toMatch(/\d/);
    const pid = readFileSync(file, "utf8");
    expect(statOf(pid)).toBeDefined();
    await thread.terminate();
    await expect.poll(() => statOf(pid), { timeout: 10_000 }).toBeUndefined();
    expect(zombies()).toEqual([]);
  });

  it("a process takes bytes, and is replaced when it dies or overruns", { tags: "slow" }, async () => {
    const { told } = inThread(`
      const pool = poolWith({ deadlineMs: 2000 });
      const run = (job, input) => pool.run(job, input).catch(({ code }) => code);
      const pid = await run(jobs.nap, 0);
      const dying = run(jobs.hang);
      process.kill(pid, "SIGKILL");
      tell([await dying, await run(jobs.hang), await run(jobs.sumBytes, Buffer.alloc(3_000_000, 2))]);`);
    expect(await told).toEqual(["worker-failed", "timeout", 6_000_000]);
  });
});
