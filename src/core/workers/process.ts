import { fork } from "node:child_process";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import type { OnProgress, Progress } from "../job.js";
import type { Outcome, Task, Worker } from "./worker.js";

export interface ProcessTask extends Task {
  /** The input is this many bytes on standard input. A message would copy them several times over. */
  readonly byteCount?: number;
}

export type ProcessReply = { outcome: Outcome } | { error: unknown } | { progress: Progress };

/**
 * For work that takes much memory. In a thread, glibc would keep hundreds of megabytes of what it frees, and native
 * code could not be stopped at a deadline.
 */
export class ProcessWorker implements Worker {
  isLost = false;
  private onReply: ((reply: ProcessReply) => void) | undefined;

  private readonly child = fork(createRequire(import.meta.url).resolve("#built/core/workers/process-main"), {
    execArgv: [
      "--expose-gc",
      "--no-concurrent-array-buffer-sweeping",
      "--max-semi-space-size=2",
      "--heap-growing-percent=30",
    ],
    // With a fixed threshold, glibc hands every large block back as soon as it is freed.
    env: { ...process.env, MALLOC_ARENA_MAX: "1", MALLOC_MMAP_THRESHOLD_: "131072" },
    serialization: "advanced",
    stdio: ["pipe", "ignore", "ignore", "ipc"],
  });

  private readonly kill = (): boolean => this.child.kill("SIGKILL");

  private readonly ended = new Promise<void>((resolve) => {
    const end = (error: Error): void => {
      this.isLost = true;
      process.off("exit", this.kill);
      this.onReply?.({ error });
      resolve();
    };
    this.child.on("error", end).on("exit", (code, signal) => end(new Error(`The worker ended with ${signal ?? code}`)));
  });

  constructor() {
    // In the middle of a task, it would not notice that its parent has gone.
    process.on("exit", this.kill);
    this.child.on("message", (reply: ProcessReply) => this.onReply?.(reply));
    // A broken pipe means that the process has ended, which is reported above.
    (this.child.stdin as Socket).on("error", () => undefined).unref();
    this.child.channel?.unref();
  }

  run(task: Task, onSent: () => void, onProgress: OnProgress): Promise<Outcome> {
    const { child } = this;
    return new Promise<Outcome>((resolve, reject) => {
      this.onReply = (reply) => {
        if ("progress" in reply) onProgress(reply.progress);
        else if ("outcome" in reply) resolve(reply.outcome);
        else reject(reply.error);
      };
      child.ref();
      if (task.input instanceof Uint8Array) {
        child.send({ ...task, input: undefined, byteCount: task.input.length } satisfies ProcessTask);
        child.stdin?.write(task.input, onSent);
      } else child.send(task);
    }).finally(() => child.unref());
  }

  stop(): Promise<void> {
    this.child.ref();
    this.kill();
    return this.ended;
  }
}
