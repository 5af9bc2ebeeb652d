import { createRequire } from "node:module";
import type { Piscina } from "piscina";
import { type Usage, usageOfThread } from "./deadline.js";
import type { SentTask } from "./run-task.js";
import { NICENESS, type Outcome, type Task, type Worker } from "./worker.js";

const require = createRequire(import.meta.url);

const sharedNumber = (): Int32Array => new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

export class ThreadWorker implements Worker {
  private hasFailed = false;
  private readonly hurryFlag = sharedNumber();
  private readonly threadId = sharedNumber();

  // Loaded here, so that a command with no search does not wait for it.
  private readonly piscina: Piscina = new (require("piscina").Piscina)({
    filename: require.resolve("#built/core/workers/run-task"),
    minThreads: 1,
    maxThreads: 1,
    // The caller's Node flags, such as --input-type, may not suit a worker.
    execArgv: [],
    atomics: "disabled",
    recordTiming: false,
    niceIncrement: NICENESS,
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  }).on("error", () => {
    this.hasFailed = true;
  });

  get isLost(): boolean {
    return this.hasFailed || this.piscina.threads.length === 0;
  }

  run(task: Task): Promise<Outcome> {
    const sent: SentTask = { ...task, hurry: this.hurryFlag, threadId: this.threadId };
    return this.piscina.run(sent).finally(() => Atomics.store(this.hurryFlag, 0, 0));
  }

  usage(): Usage | undefined {
    const id = Atomics.load(this.threadId, 0);
    return id === 0 ? undefined : usageOfThread(id);
  }

  hurry(): void {
    Atomics.store(this.hurryFlag, 0, 1);
  }

  stop(): Promise<void> {
    return this.piscina.destroy();
  }
}
