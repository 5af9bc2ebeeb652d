import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import type { Piscina } from "piscina";
import { type Job, ping } from "./job.js";
import { TurnwiseError } from "./problem.js";
import type { Outcome, Task } from "./worker.js";

/** A pool, as the puzzle that needs it describes it. Pools are apart so that slow work never holds up quick work. */
export interface PoolPlan {
  /** Its label in the metrics. */
  readonly name: string;
  readonly threads: number;
  /** Threads that stay when there is no work; the others exit after `idleMs` and give their memory back. */
  readonly keptThreads: number;
  readonly idleMs: number;
  /** From when a job starts, not from when it was queued. */
  readonly deadlineMs: number;
  /** The jobs that may wait. Someone in a chat is better told "busy" at once than kept for more than a few seconds. */
  readonly queue: number;
  /** Collect garbage after each job. V8 lets large buffers pile up, and the allocator then keeps their memory. */
  readonly sweeps?: boolean;
}

const HEALTH_CHECK_MS = 2000;

/** Worker threads with a bounded queue and a hard deadline. Idle ones do not keep the process alive. */
export class Pool {
  /** Jobs accepted and not yet finished. */
  load = 0;
  private failing = false;
  private piscina: Piscina | undefined;
  private trial: Promise<unknown> | undefined;
  private readonly turn: LimitFunction;

  constructor(readonly plan: PoolPlan) {
    this.turn = pLimit(plan.threads);
  }

  /** False from when a worker is lost until a job succeeds again. */
  get isWorking(): boolean {
    this.failing ||= this.piscina?.threads.length === 0;
    return !this.failing;
  }

  /** Whether jobs can run. After a lost worker, this tries its replacement. A pool that keeps none has none to lose. */
  async isAlive(): Promise<boolean> {
    if (this.plan.keptThreads === 0 || this.isWorking) return true;
    this.trial ??= this.run(ping, undefined)
      .catch(() => undefined)
      .finally(() => {
        this.trial = undefined;
      });
    await Promise.race([this.trial, sleep(HEALTH_CHECK_MS, undefined, { ref: false })]);
    return this.isWorking;
  }

  run<Input, Output>(job: Job<Input, Output>, input: Input): Promise<Output> {
    return this.fetchAndRun(job, async () => input);
  }

  /** Fetches the input only when the job's turn has come, so that waiting jobs hold no memory. */
  async fetchAndRun<Input, Output>(job: Job<Input, Output>, fetch: () => Promise<Input>): Promise<Output> {
    if (this.load >= this.plan.threads + this.plan.queue) throw new TurnwiseError({ code: "busy" });
    this.load++;
    try {
      const outcome = await this.turn(async () => this.execute(job, await fetch()));
      if ("problem" in outcome) throw new TurnwiseError(outcome.problem);
      return outcome.value;
    } finally {
      this.load--;
    }
  }

  private async execute<Input, Output>({ module, name }: Job<Input, Output>, input: Input): Promise<Outcome<Output>> {
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), this.plan.deadlineMs);
    try {
      this.piscina ??= this.start();
      const task: Task = { module, name, input, sweep: this.plan.sweeps };
      const outcome: Outcome<Output> = await this.piscina.run(task, { signal: deadline.signal });
      this.failing = false;
      return outcome;
    } catch (cause) {
      this.failing = true;
      throw Object.assign(new TurnwiseError({ code: deadline.signal.aborted ? "timeout" : "worker-failed" }), {
        cause,
      });
    } finally {
      clearTimeout(timer);
    }
  }

  private start(): Piscina {
    // Loaded here, so that a command with no search does not wait for it.
    const require = createRequire(import.meta.url);
    const piscina: Piscina = new (require("piscina").Piscina)({
      filename: require.resolve("#built/core/worker"),
      minThreads: this.plan.keptThreads,
      maxThreads: this.plan.threads,
      idleTimeout: this.plan.idleMs,
      // The caller's Node flags, such as --input-type, may not suit a worker.
      execArgv: [],
      atomics: "disabled",
      recordTiming: false,
      // Replies come before searches when they compete for a core.
      niceIncrement: 10,
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    // An idle worker that dies is replaced; no job is lost, but the next health check should look.
    piscina.on("error", () => {
      this.failing = true;
    });
    return piscina;
  }
}
