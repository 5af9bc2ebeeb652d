import { getPriority } from "node:os";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { startDeadline } from "../../src/core/workers/deadline.js";
import { ProcessWorker } from "../../src/core/workers/process.js";
import { ThreadWorker } from "../../src/core/workers/thread.js";
import { hang, nap, niceness, spin } from "../support/jobs.mjs";
import { orCode, poolForTest } from "../support/pools.js";

it.each([
  ["has a core to itself", 10, (ms) => ({ processorMs: ms, isRunnable: true })],
  ["has two cores", 10, (ms) => ({ processorMs: 2 * ms, isRunnable: true })],
  ["gets a fiftieth of a core", 500, (ms) => ({ processorMs: ms / 50, isRunnable: true })],
  ["hangs", 10, () => ({ processorMs: 70, isRunnable: false })],
  ["the system tells nothing of", 60, () => undefined],
])("a deadline of 10 s stops a worker that %s after %i s", (_, seconds, usageAfter) => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const onTimeUp = vi.fn();
  startDeadline(10_000, () => usageAfter(Date.now()), onTimeUp);
  vi.advanceTimersByTime(1000 * seconds - 500);
  expect(onTimeUp).not.toHaveBeenCalled();
  vi.advanceTimersByTime(10_000);
  expect(onTimeUp).toHaveBeenCalledOnce();
});

describe.each([
  ["thread", ThreadWorker],
  ["process", ProcessWorker],
])("a %s", (runsIn, Worker) => {
  it("is not stopped for the time that it waits for a core", async () => {
    const usage = vi.spyOn(Worker.prototype, "usage").mockReturnValue({ processorMs: 0, isRunnable: true });
    onTestFinished(() => usage.mockRestore());
    expect(await orCode(poolForTest({ runsIn, deadlineMs: 10 }).run(nap, 100))).toBeTypeOf("number");
  });

  it("is stopped when it hangs without using the processor", async () => {
    expect(await orCode(poolForTest({ runsIn, deadlineMs: 500 }).run(hang, undefined))).toBe("timeout");
  });

  describe.runIf(process.platform === "linux")("on Linux", () => {
    const running = ({ module, name }) => {
      const worker = new Worker();
      onTestFinished(() => worker.stop());
      orCode(worker.run({ module, name, input: undefined, megabytes: 0 }, vi.fn(), vi.fn()));
      return worker;
    };

    it("tells a job that computes from one that hangs", async () => {
      const hung = running(hang);
      await expect.poll(() => hung.usage()?.isRunnable).toBe(false);
      const busy = running(spin);
      await expect.poll(() => busy.usage()?.processorMs - hung.usage().processorMs).toBeGreaterThan(100);
      expect(busy.usage().isRunnable).toBe(true);
    });

    it("gives way to replies, but keeps most of its share of a busy host", async () => {
      const given = await poolForTest({ runsIn }).run(niceness, undefined);
      expect(given).toBeGreaterThan(0);
      expect(given - getPriority()).toBeLessThanOrEqual(2);
    });
  });
});
