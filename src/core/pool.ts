import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { Receiver } from "./download.js";
import { type Job, type Progress, ping } from "./job.js";
import { PASSING_TROUBLES, TurnwiseError } from "./problem.js";
import { Budget } from "./workers/budget.js";
import { startDeadline } from "./workers/deadline.js";
import { Tray } from "./workers/inbox.js";
import { type Place, Queue } from "./workers/queue.js";
import type { Outcome, PoolPlan, Task } from "./workers/worker.js";

export type { PoolPlan };

/** A job's input, and the memory that working on it takes beyond the worker's own. */
export interface Fetched<Input> {
  readonly input: Input;
  readonly megabytes: number;
}

/** Gets a job's input. A file that it reads goes into the receiver, which bounds the memory of all such files. */
export type Fetch<Input> = (receiver: Receiver) => Promise<Fetched<Input>>;

/** A pool, as one user has it. */
export interface JobRunner {
  run<Input, Output>(job: Job<Input, Output>, input: Input): Promise<Output>;
  /** The inputs share one place in the queue, and hold no worker while fetched. One that is refused spoils no other. */
  fetchAndRunEach<Input, Output>(job: Job<Input, Output>, fetches: readonly Fetch<Input>[]): Promise<Outcome<Output>[]>;
}

const HEALTH_CHECK_MS = 2000;
/** One input is fetched while another is worked on. */
const PARTS_AT_ONCE = 2;

/** Workers of one kind, with a bounded, fair queue and hard deadlines. */
export class Pool implements JobRunner {
  /** Hears how far a job has got, and then nothing when it ends. */
  onProgress: (progress?: Progress) => void = () => undefined;
  private failing = false;
  private lastTrialFailed = false;
  private hasRun = false;
  private isClosed = false;
  private trial: Promise<unknown> | undefined;
  private readonly queue: Queue;

  constructor(
    readonly plan: PoolPlan,
    private readonly budget = new Budget(),
  ) {
    this.queue = new Queue(plan);
  }

  /** Jobs accepted and not yet finished. */
  get load(): number {
    return this.queue.size;
  }

  /** False from when a worker is lost until a job succeeds again. */
  get isWorking(): boolean {
    this.failing ||= this.hasRun && this.plan.keptWorkers > 0 && !this.budget.hasWorker(this.plan);
    return !this.failing;
  }

  /**
   * Whether jobs can run. After a lost worker, this tries its replacement. One that is only slow to start has not
   * failed, and a pool that keeps none has none to lose.
   */
  async isAlive(): Promise<boolean> {
    if (this.plan.keptWorkers === 0 || this.isWorking) return true;
    this.trial ??= this.run(ping, undefined)
      .catch(({ code }: TurnwiseError) => {
        this.lastTrialFailed ||= code !== "busy";
      })
      .finally(() => {
        this.trial = undefined;
      });
    await Promise.race([this.trial, sleep(HEALTH_CHECK_MS, undefined, { ref: false })]);
    return !this.lastTrialFailed;
  }

  run<Input, Output>(job: Job<Input, Output>, input: Input, user?: string, places?: Set<Place>): Promise<Output> {
    return this.inQueue(user, places, (place) => this.execute(job, { input, megabytes: 0 }, place, () => undefined));
  }

  fetchAndRunEach<Input, Output>(
    job: Job<Input, Output>,
    fetches: readonly Fetch<Input>[],
    user?: string,
    places?: Set<Place>,
  ): Promise<Outcome<Output>[]> {
    return this.inQueue(user, places, (whole) =>
      pLimit(PARTS_AT_ONCE).map(fetches, async (fetch) => {
        try {
          return { value: await whole.withPart((part) => this.fetchAndExecute(job, fetch, part)) };
        } catch (error) {
          if (error instanceof TurnwiseError && !PASSING_TROUBLES.includes(error.code))
            return { problem: error.problem };
          whole.refuse(error instanceof TurnwiseError ? error.problem : { code: "worker-failed" });
          throw error;
        }
      }),
    );
  }

  /**
   * A user's jobs take turns with other users', and wait no longer than the plan says. `places` collects those of one
   * request, which keeps its turn from one job to the next.
   */
  forUser(user: string | undefined, places?: Set<Place>): JobRunner {
    return {
      run: (job, input) => this.run(job, input, user, places),
      fetchAndRunEach: (job, fetches) => this.fetchAndRunEach(job, fetches, user, places),
    };
  }

  /** Where the first of these stands among the jobs that wait here, counted from 1. */
  positionOf(places: ReadonlySet<Place>): number | undefined {
    return this.queue.positionOf(places);
  }

  /** Refuses every job, waiting, running or yet to come, with `restarting`. Resolves when the workers are gone. */
  close(): Promise<void> {
    this.isClosed = true;
    this.queue.refuseAll({ code: "restarting" });
    return this.budget.stopWorkers(this.plan);
  }

  private async inQueue<Output>(
    user: string | undefined,
    places: Set<Place> | undefined,
    work: (place: Place) => Promise<Output>,
  ): Promise<Output> {
    if (this.isClosed) throw new TurnwiseError({ code: "restarting" });
    const place = this.queue.join(user);
    const begun = [...(places ?? [])].find(({ hasStarted }) => hasStarted);
    if (begun) place.carryOn(begun);
    places?.add(place);
    try {
      return await work(place);
    } finally {
      this.queue.leave(place);
    }
  }

  private async fetchAndExecute<Input, Output>(
    job: Job<Input, Output>,
    fetch: Fetch<Input>,
    place: Place,
  ): Promise<Output> {
    const { inbox } = this.budget;
    const tray = new Tray(inbox, place);
    try {
      const fetched = await tray.fill(fetch);
      await inbox.clearWayFor(place, fetched.megabytes);
      return await this.execute(job, fetched, place, () => tray.empty());
    } finally {
      tray.empty();
      inbox.release(place);
    }
  }

  private async execute<Input, Output>(
    { module, name }: Job<Input, Output>,
    { input, megabytes }: Fetched<Input>,
    place: Place,
    onSent: () => void,
  ): Promise<Output> {
    const outcome = (await this.outcomeOf({ module, name, input, megabytes }, place, onSent)) as Outcome<Output>;
    if ("problem" in outcome) throw new TurnwiseError(outcome.problem);
    return outcome.value;
  }

  private async outcomeOf(task: Task, place: Place, onSent: () => void): Promise<Outcome> {
    let cancelDeadline: (() => void) | undefined;
    let outcome: Outcome | undefined;
    try {
      const worker = await place.until(this.budget.acquire(this.plan, place, task.megabytes));
      this.hasRun = true;
      cancelDeadline = startDeadline(
        this.plan.deadlineMs,
        () => worker.usage(),
        () => place.refuse({ code: "timeout" }),
      );
      outcome = await place.until(worker.run(task, onSent, this.onProgress));
      this.failing = false;
      this.lastTrialFailed = false;
      return outcome;
    } catch (cause) {
      this.failing ||= place.hasStarted;
      throw cause instanceof TurnwiseError
        ? cause
        : Object.assign(new TurnwiseError({ code: "worker-failed" }), { cause });
    } finally {
      cancelDeadline?.();
      this.onProgress();
      this.budget.release(place, outcome !== undefined);
    }
  }
}
