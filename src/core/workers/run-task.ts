import { type Job, type OnProgress, unwatched } from "../job.js";
import { TurnwiseError } from "../problem.js";
import { ownThreadId } from "./deadline.js";
import type { Outcome, Task } from "./worker.js";

export interface SentTask extends Task {
  /** In shared memory, since a busy thread reads no messages. It turns from 0 to 1. */
  readonly hurry?: Int32Array;
  /** In shared memory too. A thread writes its id here, so that its processor time can be read. */
  readonly threadId?: Int32Array;
}

/** What a worker does with a task. */
export default async function runTask(
  { module, name, input, hurry, threadId }: SentTask,
  onProgress: OnProgress = unwatched,
): Promise<Outcome> {
  if (threadId?.[0] === 0) Atomics.store(threadId, 0, ownThreadId() ?? 0);
  const job = Object.values<Job>(await import(module)).find((exported) => exported.name === name);
  if (!job) throw new Error(`${module} exports no job named ${name}`);
  try {
    return { value: await job.run(input, () => hurry !== undefined && Atomics.load(hurry, 0) === 1, onProgress) };
  } catch (error) {
    if (error instanceof TurnwiseError) return { problem: error.problem };
    throw error;
  }
}
