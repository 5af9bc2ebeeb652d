import { sum } from "../collections.js";
import { Inbox } from "./inbox.js";
import type { PoolPlan } from "./plan.js";
import { ProcessWorker } from "./process.js";
import { Place } from "./queue.js";
import { ThreadWorker } from "./thread.js";
import type { Worker } from "./worker.js";

/**
 * The bot has 450 MB in all. This is what its main thread and the inbox leave, at their fullest, for every worker
 * and job together. `npm run bench -- worst` checks the sum.
 */
export const WORKER_MEGABYTES = 205;

const WORKERS: Record<PoolPlan["runsIn"], new () => Worker> = { thread: ThreadWorker, process: ProcessWorker };

/** A job that is ready to run. */
interface Claim {
  readonly plan: PoolPlan;
  readonly place: Place;
  /** Beyond its worker's own. */
  readonly megabytes: number;
  readonly grant: (worker: Worker) => void;
  readonly fail: (error: unknown) => void;
}

/** A worker, for as long as it takes memory. */
interface Seat {
  readonly plan: PoolPlan;
  readonly worker: Worker;
  claim?: Claim;
  idleTimer?: NodeJS.Timeout;
  leaving?: Promise<void>;
}

const megabytesOf = (seats: readonly Seat[]): number =>
  sum(seats.map(({ plan, claim }) => plan.megabytes + (claim?.megabytes ?? 0)));

/** The memory that pools share. It starts and stops their workers, and gives each to the job whose turn it is. */
export class Budget {
  readonly inbox = new Inbox();
  private readonly seats = new Set<Seat>();
  private readonly claims = new Map<Place, Claim>();

  constructor(private readonly megabytes = WORKER_MEGABYTES) {}

  /** Waits for a worker, and for so much memory beside it. Whatever comes of it, `release` must follow. */
  acquire(plan: PoolPlan, place: Place, megabytes: number): Promise<Worker> {
    return new Promise((grant, fail) => {
      const kept = this.staying().filter((seat) => seat.plan !== plan && this.isKept(seat));
      if (sum(kept.map((seat) => seat.plan.megabytes)) + plan.megabytes + megabytes > this.megabytes)
        throw new RangeError(`A job of the pool ${plan.name} could never fit in the memory budget`);
      this.claims.set(place, { plan, place, megabytes, grant, fail });
      this.dispatch();
    });
  }

  /** A worker whose job did not finish may still be at it, and is stopped. */
  release(place: Place, hasFinished: boolean): void {
    this.claims.delete(place);
    const seat = this.staying().find(({ claim }) => claim?.place === place);
    if (seat && hasFinished) {
      seat.claim = undefined;
      seat.idleTimer = setTimeout(() => this.isKept(seat) || this.dismiss(seat), seat.plan.idleMs).unref();
    } else if (seat) this.dismiss(seat);
    this.dispatch();
  }

  hasWorker(plan: PoolPlan): boolean {
    return this.staying(plan).some(({ worker }) => !worker.isLost);
  }

  async stopWorkers(plan: PoolPlan): Promise<void> {
    await Promise.all([...this.seats].filter((seat) => seat.plan === plan).map((seat) => this.dismiss(seat)));
  }

  private dispatch(): void {
    for (const seat of this.staying()) if (!seat.claim && seat.worker.isLost) this.dismiss(seat);
    const claims = [...this.claims.values()].sort((a, b) => Place.inTurn(a.place, b.place));
    // Behind a job that lacks memory, only those go ahead that can't delay it. Small jobs would otherwise starve it.
    let isHeldUp = false;
    const full = new Set<PoolPlan>();
    for (const claim of claims) {
      if (full.has(claim.plan) || claim.place.signal.aborted) continue;
      const own = this.staying(claim.plan);
      const idle = own.find((seat) => !seat.claim);
      const needed = claim.megabytes + (idle ? 0 : claim.plan.megabytes);
      const mayStart = isHeldUp ? idle && needed === 0 && this.isKept(idle) : idle || own.length < claim.plan.workers;
      if (mayStart && needed <= this.megabytes - megabytesOf([...this.seats])) this.start(claim, idle);
      // A pool's second worker is not worth another pool's only one.
      else if (mayStart && (idle || own.length === 0)) {
        isHeldUp = true;
        this.makeRoom(needed, idle);
      } else full.add(claim.plan);
    }
    this.hurryThoseInTheWay();
  }

  private start(claim: Claim, idle: Seat | undefined): void {
    this.claims.delete(claim.place);
    try {
      const seat = idle ?? { plan: claim.plan, worker: new WORKERS[claim.plan.runsIn]() };
      clearTimeout(seat.idleTimer);
      seat.claim = claim;
      this.seats.add(seat);
      claim.place.hasStarted = true;
      claim.grant(seat.worker);
    } catch (error) {
      claim.fail(error);
    }
  }

  /** Stops idle workers, the smallest first, if that frees enough. */
  private makeRoom(needed: number, except: Seat | undefined): void {
    const shortfall = (): number => megabytesOf(this.staying()) + needed - this.megabytes;
    const spare = this.staying().filter((seat) => !seat.claim && seat !== except && !this.isKept(seat));
    if (megabytesOf(spare) < shortfall()) return;
    for (const seat of spare.sort((a, b) => a.plan.megabytes - b.plan.megabytes)) {
      if (shortfall() > 0) this.dismiss(seat);
    }
  }

  private hurryThoseInTheWay(): void {
    const waiting = [...this.claims.values()].filter(({ place }) => place.user !== undefined);
    for (const { plan, claim, worker } of this.seats) {
      if (claim && waiting.some((other) => other.plan === plan && other.place.user !== claim.place.user))
        worker.hurry?.();
    }
  }

  private dismiss(seat: Seat): Promise<void> {
    clearTimeout(seat.idleTimer);
    seat.leaving ??= seat.worker.stop().then(() => {
      this.seats.delete(seat);
      this.dispatch();
    });
    return seat.leaving;
  }

  private staying(plan?: PoolPlan): Seat[] {
    return [...this.seats].filter((seat) => !seat.leaving && (!plan || seat.plan === plan));
  }

  private isKept(seat: Seat): boolean {
    return this.staying(seat.plan).indexOf(seat) < seat.plan.keptWorkers;
  }
}
