import { createRequire } from "node:module";
import type { OnProgress, Progress } from "../job.js";
import { type Usage, usageOfProcess } from "./deadline.js";
import { launch } from "./launch.js";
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

  private readonly program = launch(
    createRequire(import.meta.url).resolve("#built/core/workers/process-main"),
    ["--expose-gc", "--no-concurrent-array-buffer-sweeping", "--max-semi-space-size=2", "--heap-growing-percent=30"],
    // With a fixed threshold, glibc hands every large block back as soon as it is freed.
    { ...process.env, MALLOC_ARENA_MAX: "1", MALLOC_MMAP_THRESHOLD_: "131072" },
  );

  private readonly ended = this.program.ended.then((error) => {
    this.isLost = true;
    this.onReply?.({ error });
  });

  constructor() {
    this.program.channel.on("message", (reply: ProcessReply) => this.onReply?.(reply));
  }

  run(task: Task, onSent: () => void, onProgress: OnProgress): Promise<Outcome> {
    const { channel, stdin, hold } = this.program;
    return new Promise<Outcome>((resolve, reject) => {
      this.onReply = (reply) => {
        if ("progress" in reply) onProgress(reply.progress);
        else if ("outcome" in reply) resolve(reply.outcome);
        else reject(reply.error);
      };
      hold(true);
      if (task.input instanceof Uint8Array) {
        channel.send({ ...task, input: undefined, byteCount: task.input.length } satisfies ProcessTask);
        stdin.write(task.input, onSent);
      } else channel.send(task);
    }).finally(() => hold(false));
  }

  usage(): Usage | undefined {
    const { pid } = this.program;
    return pid === undefined ? undefined : usageOfProcess(pid);
  }

  stop(): Promise<void> {
    this.program.hold(true);
    this.program.kill();
    return this.ended;
  }
}
