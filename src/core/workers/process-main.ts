/** The program of a `ProcessWorker`. It ends when its parent does. */
import { readSync } from "node:fs";
import { getPriority, setPriority } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { ProcessReply, ProcessTask } from "./process.js";
import runTask from "./run-task.js";
import { NICENESS } from "./worker.js";

/** For the modules that a first task loads, and for error in its estimate, as with a very crowded picture. */
const LEEWAY_MEGABYTES = 75;
const MEMORY_CHECK_MS = 5;

setPriority(Math.max(getPriority(), NICENESS));
// A terminal and systemd signal the whole group, and the parent may still want this task's answer.
process.on("SIGINT", () => undefined).on("SIGTERM", () => undefined);
process.on("disconnect", end);

process.on("message", async (task: ProcessTask) => {
  const reply = await replyTo(task);
  // The reply tells the budget that the task's memory is free.
  await setImmediate();
  globalThis.gc?.();
  send(reply);
});

function send(reply: ProcessReply): void {
  if (process.connected) process.send?.(reply);
  else end();
}

async function replyTo({ byteCount, ...task }: ProcessTask): Promise<ProcessReply> {
  const input = byteCount === undefined ? task.input : readInput(byteCount);
  const watch = task.megabytes > 0 ? endOnGrowingBy(task.megabytes + LEEWAY_MEGABYTES) : undefined;
  try {
    return { outcome: await runTask({ ...task, input }, (progress) => send({ progress })) };
  } catch (error) {
    return { error };
  } finally {
    clearInterval(watch);
  }
}

/** A crafted file can cost a decoder far more than its header shows. */
function endOnGrowingBy(megabytes: number): NodeJS.Timeout {
  const mostBytes = process.memoryUsage.rss() + 1e6 * megabytes;
  return setInterval(() => {
    if (process.memoryUsage.rss() > mostBytes) end();
  }, MEMORY_CHECK_MS);
}

/** `process.exit` would wait for native code that is under way. */
function end(): void {
  process.kill(process.pid, "SIGKILL");
}

function readInput(byteCount: number): Uint8Array {
  const bytes = Buffer.allocUnsafeSlow(byteCount);
  for (let filled = 0; filled < byteCount; ) {
    const count = readSync(0, bytes, filled, byteCount - filled, null);
    if (count === 0) end();
    filled += count;
  }
  return bytes;
}
