import { sum } from "../collections.js";
import { Inbox } from "./inbox.js";
import { ProcessWorker } from "./process.js";
import { Place } from "./queue.js";
import { ThreadWorker } from "./thread.js";
import type { PoolPlan, Worker } from "./worker.js";

/**
 * The bot has 450 MB in all. This is what its main thread and the inbox leave, at their fullest, for every worker
 * and job together. `npm run bench -- worst` checks the sum.
 */
export const WORKER_MEGABYTES = 215;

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
    const full = new Set<PoolPlan>();
    // The pool of the first job that waits for memory. Other pools may not take more meanwhile, or it would starve.
    let heldUp: PoolPlan | undefined;
    for (const claim of this.claimsInTurn()) {
      const { plan, megabytes, place } = claim;
      if (full.has(plan) || place.signal.aborted) continue;
      const own = this.staying(plan);
      const idle = own.find((seat) => !seat.claim);
      const needed = megabytes + (idle ? 0 : plan.megabytes);
      const mayTakeMore = heldUp === undefined || heldUp === plan;
      const mayStart = mayTakeMore ? idle || own.length < plan.workers : idle && this.isKept(idle) && needed === 0;
      if (mayStart && megabytesOf([...this.seats]) + needed <= this.megabytes) this.start(claim, idle);
      else if (mayTakeMore && this.makeRoom(claim, idle ?? own[0])) heldUp = plan;
      else full.add(plan);
    }
    this.hurryThoseInTheWay();
  }

  /**
   * Each pool's are in that pool's order. Between pools, it counts when a job became ready, or a long line of scans
   * would keep the memory from everything that came after its last.
   */
  private claimsInTurn(): Claim[] {
    const turns = [...this.claims.values()].sort((a, b) => a.place.standing.asked - b.place.standing.asked);
    const left = turns.toSorted((a, b) => Place.inTurn(a.place, b.place));
    return turns.flatMap(({ plan }) =>
      left.splice(
        left.findIndex((claim) => claim.plan === plan),
        1,
      ),
    );
  }

  private start(claim: Claim, idle: Seat | undefined): void {
    this.claims.delete(claim.place);
    try {
      const seat = idle ?? { plan: claim.plan, worker: new WORKERS[claim.plan.runsIn]() };
      clearTimeout(seat.idleTimer);
      seat.claim = claim;
      this.seats.add(seat);
      claim.place.start();
      claim.grant(seat.worker);
    } catch (error) {
      claim.fail(error);
    }
  }

  /**
   * Whether other workers have memory that a job needs, in the seat that it would get. Idle ones are then stopped.
   * A job that need only wait for its own pool's worker takes nothing from the others.
   */
  private makeRoom({ plan, megabytes }: Claim, own: Seat | undefined): boolean {
    const crowdsOut = (seats: Iterable<Seat>): boolean =>
      megabytesOf([...seats].filter((seat) => seat !== own)) + plan.megabytes + megabytes > this.megabytes;
    const spare = this.staying().filter((seat) => seat !== own && !seat.claim && !this.isKept(seat));
    for (const seat of spare.sort((a, b) => a.plan.megabytes - b.plan.megabytes)) {
      if (crowdsOut(this.staying())) this.dismiss(seat);
    }
    return crowdsOut(this.seats);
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
