/** The program of a `ThreadWorker`. */

import { parentPort, workerData } from "node:worker_threads";
import { announceStart } from "../heap.js";
import { unwatched } from "../job.js";
import { ownThreadId } from "./deadline.js";
import type { SharedFlags } from "./thread.js";
import { lowerPriority, runTask, type Task } from "./worker.js";

const { hurry, threadId, hasStarted }: SharedFlags = workerData;

announceStart(hasStarted);

// Only Linux gives the id. Elsewhere a lower priority would slow the whole process.
const id = ownThreadId();
if (id !== undefined) {
  Atomics.store(threadId, 0, id);
  lowerPriority(id);
}

parentPort?.on("message", async (task: Task) => {
  parentPort?.postMessage(await runTask(task, () => Atomics.load(hurry, 0) === 1, unwatched));
});
