import { createRequire } from "node:module";
import { Worker as Thread } from "node:worker_threads";
import { sharedNumber, waitForThread } from "../heap.js";
import { type Usage, usageOfThread } from "./deadline.js";
import type { Outcome, Task, TaskResult, Worker } from "./worker.js";

/** In shared memory, since a busy thread reads no messages. */
export interface SharedFlags {
  /** Set to 1 while another user is waiting. */
  readonly hurry: Int32Array;
  /** The thread writes its id here, so that its processor time can be read. */
  readonly threadId: Int32Array;
  readonly hasStarted: Int32Array;
}

/** For searches. A thread takes less memory than a process, and can be told to hurry in the middle of a task. */
export class ThreadWorker implements Worker {
  isLost = false;
  private onResult: ((result: TaskResult) => void) | undefined;
  private readonly flags: SharedFlags = { hurry: sharedNumber(), threadId: sharedNumber(), hasStarted: sharedNumber() };
  private readonly thread = new Thread(createRequire(import.meta.url).resolve("#built/core/workers/thread-main"), {
    workerData: this.flags,
    // The caller's Node flags, such as --input-type, may not suit a worker.
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });

  constructor() {
    waitForThread(this.flags.hasStarted);
    const lose = (error: Error): void => {
      this.isLost = true;
      this.onResult?.({ error });
    };
    this.thread
      .on("message", (result: TaskResult) => this.onResult?.(result))
      .on("error", lose)
      .on("exit", (code) => lose(new Error(`The worker ended with ${code}`)))
      .unref();
  }

  run(task: Task): Promise<Outcome> {
    return new Promise<Outcome>((resolve, reject) => {
      this.onResult = (result) => ("outcome" in result ? resolve(result.outcome) : reject(result.error));
      this.thread.ref();
      this.thread.postMessage(task);
    }).finally(() => {
      Atomics.store(this.flags.hurry, 0, 0);
      // A thread that is being stopped keeps the program alive until it has ended.
      if (!this.isLost) this.thread.unref();
    });
  }

  usage(): Usage | undefined {
    const id = Atomics.load(this.flags.threadId, 0);
    return id === 0 ? undefined : usageOfThread(id);
  }

  hurry(): void {
    Atomics.store(this.flags.hurry, 0, 1);
  }

  async stop(): Promise<void> {
    this.isLost = true;
    await this.thread.terminate();
  }
}
