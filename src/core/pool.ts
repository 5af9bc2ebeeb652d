import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { Receiver } from "./download.js";
import { type Job, type Progress, ping } from "./job.js";
import { PASSING_TROUBLES, TurnwiseError } from "./problem.js";
import { Budget } from "./workers/budget.js";
import { startDeadline } from "./workers/deadline.js";
import { InboxFile } from "./workers/inbox.js";
import { Queue, type Ticket } from "./workers/queue.js";
import type { Outcome, PoolPlan } from "./workers/worker.js";

export type { PoolPlan };

/** A job's input, and the memory that working on it takes beyond the worker's own. */
export interface Fetched<Input> {
  readonly input: Input;
  readonly megabytes: number;
}

/** Gets a job's input. A file that it reads goes into the receiver, which bounds the memory of all such files. */
export type Fetch<Input> = (receiver: Receiver) => Promise<Fetched<Input>>;

/** What an operation sees of a pool. In the bot, it queues the jobs under the name of their user. */
export interface JobRunner {
  run<Input, Output>(job: Job<Input, Output>, input: Input): Promise<Output>;
  /**
   * Runs a job on several inputs, which share one place in the queue and hold no worker while they are fetched. An
   * input that is refused does not fail the others.
   */
  fetchAndRunEach<Input, Output>(job: Job<Input, Output>, fetches: readonly Fetch<Input>[]): Promise<Outcome<Output>[]>;
}

const HEALTH_CHECK_MS = 2000;
/** One input is fetched while another is worked on. */
const PARTS_AT_ONCE = 2;

/** Workers of one kind, with a bounded, fair queue and hard deadlines. */
export class Pool implements JobRunner {
  /** Called with the progress of a job, and with no argument when it ends. */
  onProgress: (progress?: Progress) => void = () => undefined;
  private failing = false;
  private lastProbeFailed = false;
  private hasRun = false;
  private isClosed = false;
  private probe: Promise<unknown> | undefined;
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
   * Whether jobs can run. After a lost worker, this pings its replacement, which passes if it is only slow to start. A
   * pool that keeps no worker always passes.
   */
  async isAlive(): Promise<boolean> {
    if (this.plan.keptWorkers === 0 || this.isWorking) return true;
    this.probe ??= this.run(ping, undefined)
      .catch(({ code }: TurnwiseError) => {
        this.lastProbeFailed ||= code !== "busy";
      })
      .finally(() => {
        this.probe = undefined;
      });
    await Promise.race([this.probe, sleep(HEALTH_CHECK_MS, undefined, { ref: false })]);
    return !this.lastProbeFailed;
  }

  run<Input, Output>(job: Job<Input, Output>, input: Input, user?: string, tickets?: Set<Ticket>): Promise<Output> {
    return this.inQueue(user, tickets, (ticket) => this.execute(job, { input, megabytes: 0 }, ticket, () => undefined));
  }

  fetchAndRunEach<Input, Output>(
    job: Job<Input, Output>,
    fetches: readonly Fetch<Input>[],
    user?: string,
    tickets?: Set<Ticket>,
  ): Promise<Outcome<Output>[]> {
    return this.inQueue(user, tickets, (whole) =>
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
   * A user's jobs take turns with other users', and wait no longer than the plan says. `tickets` collects those of one
   * request, so that its later jobs need not queue again.
   */
  forUser(user: string | undefined, tickets?: Set<Ticket>): JobRunner {
    return {
      run: (job, input) => this.run(job, input, user, tickets),
      fetchAndRunEach: (job, fetches) => this.fetchAndRunEach(job, fetches, user, tickets),
    };
  }

  /** Where the first of these stands among the jobs that wait here, counted from 1. */
  positionOf(tickets: ReadonlySet<Ticket>): number | undefined {
    return this.queue.positionOf(tickets);
  }

  /** Refuses every job, waiting, running or yet to come, with `restarting`. Resolves when the workers are gone. */
  close(): Promise<void> {
    this.isClosed = true;
    this.queue.refuseAll({ code: "restarting" });
    return this.budget.stopWorkers(this.plan);
  }

  private async inQueue<Output>(
    user: string | undefined,
    tickets: Set<Ticket> | undefined,
    work: (ticket: Ticket) => Promise<Output>,
  ): Promise<Output> {
    if (this.isClosed) throw new TurnwiseError({ code: "restarting" });
    const ticket = this.queue.join(user);
    const begun = [...(tickets ?? [])].find(({ hasStarted }) => hasStarted);
    if (begun) ticket.takeTurnOf(begun);
    tickets?.add(ticket);
    try {
      return await work(ticket);
    } finally {
      this.queue.leave(ticket);
    }
  }

  private async fetchAndExecute<Input, Output>(
    job: Job<Input, Output>,
    fetch: Fetch<Input>,
    ticket: Ticket,
  ): Promise<Output> {
    const { inbox } = this.budget;
    const file = new InboxFile(inbox, ticket);
    try {
      const fetched = await file.fill(fetch);
      await inbox.reserveFor(ticket, fetched.megabytes);
      return await this.execute(job, fetched, ticket, () => file.empty());
    } finally {
      file.empty();
      inbox.release(ticket);
    }
  }

  private async execute<Input, Output>(
    { module, name }: Job<Input, Output>,
    { input, megabytes }: Fetched<Input>,
    ticket: Ticket,
    onSent: () => void,
  ): Promise<Output> {
    let cancelDeadline: (() => void) | undefined;
    let outcome: Outcome | undefined;
    try {
      const worker = await ticket.until(this.budget.acquire(this.plan, ticket, megabytes));
      this.hasRun = true;
      cancelDeadline = startDeadline(
        this.plan.deadlineMs,
        () => worker.usage(),
        () => ticket.refuse({ code: "timeout" }),
      );
      outcome = await ticket.until(worker.run({ module, name, input, megabytes }, onSent, this.onProgress));
      this.failing = false;
      this.lastProbeFailed = false;
    } catch (cause) {
      this.failing ||= ticket.hasStarted;
      throw cause instanceof TurnwiseError
        ? cause
        : Object.assign(new TurnwiseError({ code: "worker-failed" }), { cause });
    } finally {
      cancelDeadline?.();
      this.onProgress();
      this.budget.release(ticket, outcome !== undefined);
    }
    if ("problem" in outcome) throw new TurnwiseError(outcome.problem);
    return outcome.value as Output;
  }
}
