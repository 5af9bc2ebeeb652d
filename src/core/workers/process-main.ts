/** The program of a `ProcessWorker`. It ends when its parent does. */
import { readSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { unhurried } from "../job.js";
import type { ProcessReply, ProcessTask } from "./process.js";
import { lowerPriority, runTask } from "./worker.js";

/** How far a task may exceed the memory that it asked for: a first task loads modules, and an estimate can be low. */
const LEEWAY_MEGABYTES = 75;
const MEMORY_CHECK_MS = 5;

lowerPriority();
// A terminal and systemd signal the whole group, and the parent may still want this task's answer.
process.on("SIGINT", () => undefined).on("SIGTERM", () => undefined);
process.on("disconnect", end);

process.on("message", async (task: ProcessTask) => {
  const reply = await replyTo(task);
  // The budget takes the reply to mean that the task's memory is free, so garbage is collected first.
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
  const result = await runTask({ ...task, input }, unhurried, (progress) => send({ progress }));
  clearInterval(watch);
  return result;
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
